/* A failure as one line for a person: "FILE: place: cause". The code that finds the fault states
 * the cause, and each caller on the way out puts what it knows in front. */
#pragma once

#include <stdbool.h>

#include "base/array.h"

typedef struct {
    char message[1024];
} Error;

/* Lines of the same form, about things that were passed over. They live in an arena. */
typedef ARRAY(const char *) Warnings;

/* These two are false, so that `return FAIL(error, ...)` ends a function that returns success.
 * FAIL sets the message; FAIL_AT puts a place and ": " before the one that is there. */
#define FAIL(error, ...) (error_set(error, __VA_ARGS__), false)
#define FAIL_AT(error, ...) (error_prefix(error, __VA_ARGS__), false)

__attribute__((format(printf, 2, 3))) void error_set(Error *error, const char *format, ...);
__attribute__((format(printf, 2, 3))) void error_prefix(Error *error, const char *format, ...);
