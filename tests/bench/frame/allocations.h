/* Counts calls to the allocator, by standing in front of glibc's. */
#pragma once

#include <stddef.h>

/* So far, from any thread or library. */
size_t allocations_made(void);
