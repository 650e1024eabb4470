/* Heap memory that is always there. Chipmunk cannot survive a failed allocation, so nothing here
 * pretends to: running out aborts, and the limits in scene/limits.h keep any input far from it.
 * Release with free(). */
#pragma once

#include <stddef.h>

/* `count` zeroed values of `Type`. */
#define MEMORY_NEW(Type, count) ((Type *)memory_zeroed(count, sizeof(Type)))

__attribute__((returns_nonnull)) void *memory_zeroed(size_t count, size_t size);

/* As realloc. */
__attribute__((returns_nonnull)) void *memory_resize(void *block, size_t count, size_t size);
