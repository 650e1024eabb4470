#include "optics/queue.h"

void queue_push(Arena *arena, Queue *queue, double key, const void *value)
{
    const QueueEntry entry = {key, value};
    size_t hole = queue->count;
    ARENA_PUSH(arena, *queue, entry);
    for (; hole > 0 && queue->items[(hole - 1) / 2].key > key; hole = (hole - 1) / 2) {
        queue->items[hole] = queue->items[(hole - 1) / 2];
    }
    queue->items[hole] = entry;
}

const void *queue_pop(Queue *queue)
{
    QueueEntry *heap = queue->items;
    const void *first = heap[0].value;
    const QueueEntry last = heap[--queue->count];
    size_t hole = 0;
    for (size_t child = 1; child < queue->count; child = 2 * hole + 1) {
        child += child + 1 < queue->count && heap[child + 1].key < heap[child].key;
        if (heap[child].key >= last.key) {
            break;
        }
        heap[hole] = heap[child];
        hole = child;
    }
    heap[hole] = last;
    return first;
}
