#include "base/simd_dispatch.h"

#include <stdatomic.h>

static atomic_bool avx2_allowed = true;

bool simd_uses_avx2(void)
{
#if defined(SIMD_HAS_AVX2_COPIES)
    return avx2_allowed && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
#else
    return false;
#endif
}

void simd_allow_avx2(bool allowed)
{
    avx2_allowed = allowed;
}
