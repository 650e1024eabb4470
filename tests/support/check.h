/* cmocka, with the headers that it needs first, and assertions on doubles. */
#pragma once

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

/* Fails with a printf-style message. Unlike cmocka's own assertions it is known not to return,
 * so the static analyser does not follow a failed test any further. */
#define require(condition, ...)                                                                    \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            print_error(__VA_ARGS__);                                                              \
            print_error("\n");                                                                     \
            fail();                                                                                \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

/* NaN is near nothing. */
#define assert_near(actual, expected, tolerance)                                                   \
    require(fabs((double)(actual) - (double)(expected)) <= (tolerance),                            \
            "%s is %.12g, not %.12g within %g", #actual, (double)(actual), (double)(expected),     \
            (double)(tolerance))

#define assert_at_most(actual, limit)                                                              \
    require((double)(actual) <= (double)(limit), "%s is %.12g, above %.12g", #actual,              \
            (double)(actual), (double)(limit))

#define assert_contains(text, part)                                                                \
    require(strstr(text, part) != NULL, "\"%s\" is not in \"%s\"", part, text)

/* The head of a test that takes nothing from cmocka. */
#define TEST(name) static void name(void **state __attribute__((unused)))
