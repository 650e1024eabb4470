/* Memory that is handed out piece by piece and given back all at once: scratch for one frame, or
 * the home of a scene and everything that it points to. A zeroed Arena is empty and ready. One
 * thread at a time may use it. */
#pragma once

#include <stddef.h>

typedef struct ArenaBlock ArenaBlock;

typedef struct {
    ArenaBlock *first;
    ArenaBlock *current;
    size_t used; /* bytes of the current block */
} Arena;

/* `count` zeroed values of `Type`. */
#define ARENA_NEW(arena, Type, count) ((Type *)arena_zeroed(arena, count, sizeof(Type)))

/* `count` values of `Type`, not cleared. */
#define ARENA_TAKE(arena, Type, count) ((Type *)arena_take(arena, count, sizeof(Type)))

/* A copy of `count` values. */
#define ARENA_COPY(arena, values, count) arena_copy(arena, values, count, sizeof *(values))

/* All are aligned to 32 bytes. */
__attribute__((returns_nonnull)) void *arena_take(Arena *arena, size_t count, size_t size);
__attribute__((returns_nonnull)) void *arena_zeroed(Arena *arena, size_t count, size_t size);
__attribute__((returns_nonnull)) void *arena_copy(Arena *arena, const void *values, size_t count,
                                                  size_t size);

/* A copy of `text`, or NULL for NULL. */
char *arena_text(Arena *arena, const char *text);

__attribute__((format(printf, 2, 3), returns_nonnull)) char *arena_format(Arena *arena,
                                                                          const char *format, ...);

/* Gives back all that was taken since `mark`, which is an earlier copy of the Arena itself. */
void arena_rewind(Arena *arena, Arena mark);

/* Gives everything back but keeps the blocks, so that the same work again allocates nothing. */
void arena_reset(Arena *arena);

/* The memory that it holds, in use or not. */
size_t arena_bytes(const Arena *arena);

void arena_free(Arena *arena);
