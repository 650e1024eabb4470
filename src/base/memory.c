#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>

void *memory_zeroed(size_t count, size_t size)
{
    void *block = calloc(count > 0 ? count : 1, size);
    if (block == NULL) {
        abort();
    }
    return block;
}

void *memory_resize(void *block, size_t count, size_t size)
{
    void *resized = count <= SIZE_MAX / size ? realloc(block, count > 0 ? count * size : 1) : NULL;
    if (resized == NULL) {
        abort();
    }
    return resized;
}
