#include "base/arena.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Under AddressSanitizer the bytes that are not handed out are fenced off, or an overrun inside
 * a block would go unseen. */
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define ARENA_FENCED
#endif
#endif
#if defined(ARENA_FENCED) || defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
#define FENCE(bytes, size) __asan_poison_memory_region(bytes, size)
#define UNFENCE(bytes, size) __asan_unpoison_memory_region(bytes, size)
#else
#define FENCE(bytes, size) ((void)(size))
#define UNFENCE(bytes, size) ((void)0)
#endif

enum {
    ALIGNMENT = 32,                 /* one AVX2 register */
    FIRST_BLOCK = 1024,             /* every stroke's shape has an arena, and most are small */
    LARGEST_BLOCK = 4 * 1024 * 1024 /* doubling stops here, which bounds the unused tail */
};

struct ArenaBlock {
    ArenaBlock *next;
    size_t size;
    alignas(ALIGNMENT) unsigned char bytes[];
};

static size_t aligned(size_t bytes)
{
    return (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

/* Moves on to a block that holds `needed` bytes. A kept block that is too small is replaced. */
static void advance(Arena *arena, size_t needed)
{
    ArenaBlock **link = arena->current != NULL ? &arena->current->next : &arena->first;
    ArenaBlock *kept = *link;
    if (kept == NULL || kept->size < needed) {
        size_t size = arena->current != NULL ? 2 * arena->current->size : FIRST_BLOCK;
        size = size < LARGEST_BLOCK ? size : LARGEST_BLOCK;
        size = size > needed ? size : aligned(needed + needed / 4);
        ArenaBlock *block = aligned_alloc(ALIGNMENT, sizeof(ArenaBlock) + size);
        if (block == NULL) {
            abort();
        }
        block->next = kept != NULL ? kept->next : NULL;
        block->size = size;
        FENCE(block->bytes, size);
        free(kept);
        *link = block;
    }
    arena->current = *link;
    arena->used = 0;
}

void *arena_take(Arena *arena, size_t count, size_t size)
{
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > SIZE_MAX / 2) {
        abort();
    }
    const size_t needed = aligned(bytes);
    if (arena->current == NULL || arena->current->size - arena->used < needed) {
        advance(arena, needed);
    }
    void *piece = arena->current->bytes + arena->used;
    arena->used += needed;
    UNFENCE(piece, bytes);
    return piece;
}

void *arena_zeroed(Arena *arena, size_t count, size_t size)
{
    return memset(arena_take(arena, count, size), 0, count * size);
}

void *arena_copy(Arena *arena, const void *values, size_t count, size_t size)
{
    void *copy = arena_take(arena, count, size);
    return count > 0 ? memcpy(copy, values, count * size) : copy;
}

char *arena_text(Arena *arena, const char *text)
{
    return text != NULL ? arena_copy(arena, text, strlen(text) + 1, 1) : NULL;
}

char *arena_format(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    const size_t size = length > 0 ? (size_t)length + 1 : 1;
    char *text = arena_zeroed(arena, size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

void arena_rewind(Arena *arena, Arena mark)
{
    if (arena->current == NULL) {
        return;
    }
    size_t from = mark.used;
    for (ArenaBlock *block = mark.current != NULL ? mark.current : arena->first; block != NULL;
         block = block->next) {
        if (block == arena->current) {
            FENCE(block->bytes + from, arena->used - from);
            break;
        }
        FENCE(block->bytes + from, block->size - from);
        from = 0;
    }
    arena->current = mark.current;
    arena->used = mark.used;
}

void arena_reset(Arena *arena)
{
    arena_rewind(arena, (Arena){0});
}

size_t arena_bytes(const Arena *arena)
{
    size_t bytes = 0;
    for (const ArenaBlock *block = arena->first; block != NULL; block = block->next) {
        bytes += block->size;
    }
    return bytes;
}

void arena_free(Arena *arena)
{
    for (ArenaBlock *block = arena->first, *next = NULL; block != NULL; block = next) {
        next = block->next;
        free(block);
    }
    *arena = (Arena){0};
}
