/* What libFuzzer calls, and how a target tells it that a promise was broken. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void expect(bool holds, const char *promise, const char *detail)
{
    if (!holds) {
        fprintf(stderr, "broken: %s\n%s\n", promise, detail);
        abort();
    }
}
