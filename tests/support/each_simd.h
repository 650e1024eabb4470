/* Runs a test of kernels once for each instruction set that they are compiled for. */
#pragma once

#include "base/simd_dispatch.h"
#include "support/check.h"

/* The head of such a test. Its AVX2 run is skipped where there is no AVX2. */
#define SIMD_TEST(name)                                                                            \
    static void name(void);                                                                        \
    TEST(name##_on_the_baseline)                                                                   \
    {                                                                                              \
        simd_allow_avx2(false);                                                                    \
        name();                                                                                    \
        simd_allow_avx2(true);                                                                     \
    }                                                                                              \
    TEST(name##_with_avx2)                                                                         \
    {                                                                                              \
        simd_allow_avx2(true);                                                                     \
        if (!simd_uses_avx2()) {                                                                   \
            skip();                                                                                \
        }                                                                                          \
        name();                                                                                    \
    }                                                                                              \
    static void name(void)

/* Its two entries in a list of tests. */
#define simd_unit_tests(name)                                                                      \
    cmocka_unit_test(name##_on_the_baseline), cmocka_unit_test(name##_with_avx2)
