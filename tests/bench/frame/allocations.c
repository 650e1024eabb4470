#include "bench/frame/allocations.h"

#include <stdatomic.h>

#define STANDS_IN_FOR(name) __asm__(name) __attribute__((visibility("default")))

void *glibc_malloc(size_t size) __asm__("__libc_malloc");
void *glibc_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *glibc_realloc(void *block, size_t size) __asm__("__libc_realloc");
void *glibc_memalign(size_t alignment, size_t size) __asm__("__libc_memalign");

void *counted_malloc(size_t size) STANDS_IN_FOR("malloc");
void *counted_calloc(size_t count, size_t size) STANDS_IN_FOR("calloc");
void *counted_realloc(void *block, size_t size) STANDS_IN_FOR("realloc");
void *counted_aligned_alloc(size_t alignment, size_t size) STANDS_IN_FOR("aligned_alloc");

static atomic_size_t made;

void *counted_malloc(size_t size)
{
    made++;
    return glibc_malloc(size);
}

void *counted_calloc(size_t count, size_t size)
{
    made++;
    return glibc_calloc(count, size);
}

void *counted_realloc(void *block, size_t size)
{
    made++;
    return glibc_realloc(block, size);
}

void *counted_aligned_alloc(size_t alignment, size_t size)
{
    made++;
    return glibc_memalign(alignment, size);
}

size_t allocations_made(void)
{
    return made;
}
