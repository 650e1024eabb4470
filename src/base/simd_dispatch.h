/* Run-time dispatch: choosing, as the program runs, the kernels that suit the processor.
 *
 * Not every x86-64 processor has AVX2. So there, each file named `*_kernels.c` is compiled twice
 * (see src/CMakeLists.txt): for the baseline, and with SIMD_AVX2_COPY defined. All in such a file
 * is static, but for what it names with SIMD_NAME, which is usually a table of its functions:
 *
 *     extern const Kernels KERNELS_BASELINE, KERNELS_AVX2;     in the header
 *     const Kernels SIMD_NAME(KERNELS) = {add, mix};           in the file
 *     const Kernels *kernels = SIMD_CHOOSE(KERNELS);           in the caller
 */
#pragma once

#include <stdbool.h>

/* Whether this build has AVX2 copies, the processor can run them, and they are allowed. */
bool simd_uses_avx2(void);

/* For tests and benchmarks. Whatever has chosen its kernels already keeps them. */
void simd_allow_avx2(bool allowed);

#if defined(SIMD_AVX2_COPY)
#define SIMD_NAME(name) name##_AVX2
#else
#define SIMD_NAME(name) name##_BASELINE
#endif

#if defined(SIMD_HAS_AVX2_COPIES)
#define SIMD_CHOOSE(name) (simd_uses_avx2() ? &name##_AVX2 : &name##_BASELINE)
#else
#define SIMD_CHOOSE(name) (&name##_BASELINE)
#endif
