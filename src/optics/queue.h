/* A priority queue in an arena, smallest key first. A zeroed Queue is empty. */
#pragma once

#include "base/array.h"

typedef struct {
    double key;
    const void *value;
} QueueEntry;

typedef ARRAY(QueueEntry) Queue;

void queue_push(Arena *arena, Queue *queue, double key, const void *value);

/* The queue must not be empty. Its next entry is always `items[0]`. */
const void *queue_pop(Queue *queue);
