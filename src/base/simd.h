/* SIMD: a few numbers side by side in one register, each in its own "lane", all worked on by one
 * instruction. An inner loop (a "kernel") is written once over the types here, and compiles to
 * AVX2, SSE2, NEON or WebAssembly's simd128, or to plain arithmetic on anything else.
 *
 * The types are gcc's and clang's vector extensions. So + - * / & | << >> work lane by lane, either
 * side may be a plain number, v[i] is one lane, and a cast keeps the bits. A comparison gives a
 * mask: a SimdInt that is -1 in the lanes where it holds, and 0 in the others. This header adds
 * only what the operators cannot say.
 *
 * A vector is as wide as the processor's registers, because compilers make poor code of wider ones.
 * So a kernel steps by SIMD_LANES, and these types never appear in a header that others include.
 * See simd_dispatch.h for how a file gets its second, AVX2 copy.
 *
 * Every lane gets the same bits on every processor, except from the functions named `simd_fast_*`.
 * Pictures may use those. A simulation, which must replay exactly, may not. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "base/simd_dispatch.h"

/* SIMD_X86 names an Intel intrinsic of the right width. */
#if defined(SIMD_AVX2_COPY)
#include <immintrin.h>
#define SIMD_LANES 8
#define SIMD_X86(name) _mm256_##name
typedef __m256i SimdX86Int;
#elif defined(__SSE2__)
#include <emmintrin.h>
#define SIMD_LANES 4
#define SIMD_X86(name) _mm_##name
typedef __m128i SimdX86Int;
#elif defined(__aarch64__)
#include <arm_neon.h>
#define SIMD_LANES 4
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#define SIMD_LANES 4
#else
#define SIMD_LANES 4
#endif

typedef float SimdFloat __attribute__((vector_size(4 * SIMD_LANES)));
typedef int32_t SimdInt __attribute__((vector_size(4 * SIMD_LANES)));
typedef uint32_t SimdUint __attribute__((vector_size(4 * SIMD_LANES)));

/* Twice as many lanes, of half the size. */
typedef uint16_t SimdUint16 __attribute__((vector_size(4 * SIMD_LANES)));

/* ---- Making, loading and storing. Memory need not be aligned. ---- */

/* The value in every lane. Unlike adding zero, subtracting it changes no float, so it is free. */
static inline SimdFloat simd_splat(float value)
{
    return value - (SimdFloat){0};
}

static inline SimdUint simd_splat_uint(uint32_t value)
{
    return value + (SimdUint){0};
}

/* With memcpy, gcc would move floats as integers, and spend an instruction on changing back. */
typedef float SimdFloatInMemory __attribute__((vector_size(4 * SIMD_LANES), aligned(4), may_alias));

static inline SimdFloat simd_load(const float *values)
{
    return *(const SimdFloatInMemory *)values;
}

static inline void simd_store(float *values, SimdFloat vector)
{
    *(SimdFloatInMemory *)values = vector;
}

/* `first`, `first` + 1, and so on. */
static inline SimdFloat simd_count_from(int first)
{
    static const float LANE_NUMBERS[] = {0, 1, 2, 3, 4, 5, 6, 7};
    return simd_load(LANE_NUMBERS) + (float)first;
}

/* These two stop at the end of an array that has `left` values left. Lanes beyond it load as 0. */
static inline SimdUint simd_load_uint(const uint32_t *values, int left)
{
    SimdUint vector = {0};
    if (left >= SIMD_LANES) {
        memcpy(&vector, values, sizeof vector);
        return vector;
    }
    uint32_t padded[SIMD_LANES] = {0};
    memcpy(padded, values, (size_t)left * sizeof *values);
    memcpy(&vector, padded, sizeof vector);
    return vector;
}

static inline void simd_store_uint(uint32_t *values, int left, SimdUint vector)
{
    if (left >= SIMD_LANES) {
        memcpy(values, &vector, sizeof vector);
        return;
    }
    for (int i = 0; i < left; i++) {
        values[i] = vector[i];
    }
}

/* `table[index]` for each lane. Single loads beat a gather instruction on most processors. */
static inline SimdUint simd_gather(const uint32_t *table, SimdInt indices)
{
    int32_t at[SIMD_LANES];
    memcpy(at, &indices, sizeof at);
    return (SimdUint)
    {
        table[at[0]], table[at[1]], table[at[2]], table[at[3]],
#if SIMD_LANES == 8
            table[at[4]], table[at[5]], table[at[6]], table[at[7]]
#endif
    };
}

/* The same, but quicker if the indices lie just above the first. `last` is the greatest index that
 * may be read. */
static inline SimdUint simd_gather_near(const uint32_t *table, SimdInt indices,
                                        int last __attribute__((unused)))
{
#if defined(SIMD_AVX2_COPY)
    const int first = indices[0];
    const __m256i offsets = (__m256i)(indices - first);
    if (first + 7 <= last && _mm256_testz_si256(offsets, _mm256_set1_epi32(~7))) {
        return (SimdUint)_mm256_permutevar8x32_epi32(
            (__m256i)simd_load_uint(table + first, SIMD_LANES), offsets);
    }
#endif
    return simd_gather(table, indices);
}

/* ---- Masks, which stand in for `if`. ---- */

/* `mask ? yes : no`, lane by lane. */
static inline SimdFloat simd_select(SimdInt mask, SimdFloat yes, SimdFloat no)
{
#if defined(SIMD_AVX2_COPY)
    return _mm256_blendv_ps(no, yes, (SimdFloat)mask);
#else
    return (SimdFloat)((mask & (SimdInt)yes) | (~mask & (SimdInt)no));
#endif
}

/* `mask ? value : 0`. */
static inline SimdFloat simd_keep(SimdInt mask, SimdFloat value)
{
    return (SimdFloat)(mask & (SimdInt)value);
}

/* Whether the mask holds in every lane. */
static inline bool simd_all(SimdInt mask)
{
#if defined(SIMD_X86)
    return SIMD_X86(movemask_ps)((SimdFloat)mask) == (1 << SIMD_LANES) - 1;
#elif defined(__aarch64__)
    return vminvq_u32((uint32x4_t)mask) != 0;
#elif defined(__wasm_simd128__)
    return wasm_i32x4_all_true((v128_t)mask);
#else
    return (mask[0] & mask[1] & mask[2] & mask[3]) != 0;
#endif
}

/* ---- Arithmetic. ---- */

/* Both give `b` if either is NaN. */
static inline SimdFloat simd_min(SimdFloat a, SimdFloat b)
{
#if defined(SIMD_X86)
    return SIMD_X86(min_ps)(a, b);
#elif defined(__wasm_simd128__)
    return (SimdFloat)wasm_f32x4_pmin((v128_t)b, (v128_t)a);
#else
    return simd_select(a < b, a, b);
#endif
}

static inline SimdFloat simd_max(SimdFloat a, SimdFloat b)
{
#if defined(SIMD_X86)
    return SIMD_X86(max_ps)(a, b);
#elif defined(__wasm_simd128__)
    return (SimdFloat)wasm_f32x4_pmax((v128_t)b, (v128_t)a);
#else
    return simd_select(a > b, a, b);
#endif
}

static inline SimdFloat simd_clamp(SimdFloat value, float low, float high)
{
    return simd_min(simd_max(value, simd_splat(low)), simd_splat(high));
}

/* The least of all the lanes. */
static inline float simd_least_lane(SimdFloat value)
{
#if defined(SIMD_AVX2_COPY)
    value = simd_min(value, _mm256_permute2f128_ps(value, value, 1));
#endif
    const float first = value[0] < value[1] ? value[0] : value[1];
    const float second = value[2] < value[3] ? value[2] : value[3];
    return first < second ? first : second;
}

static inline SimdInt simd_max_int(SimdInt a, SimdInt b)
{
#if defined(SIMD_AVX2_COPY)
    return (SimdInt)_mm256_max_epi32((__m256i)a, (__m256i)b);
#else
    return ((a > b) & a) | (~(a > b) & b);
#endif
}

static inline SimdFloat simd_abs(SimdFloat value)
{
    return (SimdFloat)((SimdInt)value & INT32_MAX);
}

static inline SimdFloat simd_sqrt(SimdFloat value)
{
#if defined(SIMD_X86)
    return SIMD_X86(sqrt_ps)(value);
#elif defined(__aarch64__)
    return vsqrtq_f32(value);
#elif defined(__wasm_simd128__)
    return (SimdFloat)wasm_f32x4_sqrt((v128_t)value);
#else
    return (SimdFloat){sqrtf(value[0]), sqrtf(value[1]), sqrtf(value[2]), sqrtf(value[3])};
#endif
}

/* Rounds towards zero. The result must fit. */
static inline SimdInt simd_to_int(SimdFloat value)
{
    return __builtin_convertvector(value, SimdInt);
}

static inline SimdFloat simd_to_float(SimdInt value)
{
    return __builtin_convertvector(value, SimdFloat);
}

/* ---- Arithmetic whose last bits depend on the processor. ---- */

/* a * b + c, in one instruction and with one rounding where there is one. */
static inline SimdFloat simd_fast_mul_add(SimdFloat a, SimdFloat b, SimdFloat c)
{
#if defined(SIMD_AVX2_COPY)
    return _mm256_fmadd_ps(a, b, c);
#elif defined(__aarch64__)
    return vfmaq_f32(c, a, b);
#else
    return a * b + c;
#endif
}

/* 1 / value, to within 0.04%. */
static inline SimdFloat simd_fast_reciprocal(SimdFloat value)
{
#if defined(SIMD_X86)
    return SIMD_X86(rcp_ps)(value);
#else
    return 1 / value;
#endif
}

/* 1 / sqrt(value), to within 0.04%. */
static inline SimdFloat simd_fast_inverse_sqrt(SimdFloat value)
{
#if defined(SIMD_X86)
    return SIMD_X86(rsqrt_ps)(value);
#else
    return 1 / simd_sqrt(value);
#endif
}

/* As simd_to_int, for a colour's level: at most 256, and a negative one may come out as -1.
 * WebAssembly's conversion guards against overflow, which costs x86 seven instructions. Adding
 * 1.5 * 2^23 instead leaves the nearest whole number in the float's low bits. */
static inline SimdInt simd_fast_to_level(SimdFloat value)
{
#if defined(__wasm_simd128__)
    const float nearly_half = 0.5F - 0x1p-15F;
    return (SimdInt)(value - nearly_half + 0x1.8p23F) - (SimdInt)simd_splat(0x1.8p23F);
#else
    return simd_to_int(value);
#endif
}

/* ---- Rearranging. ---- */

static inline SimdUint simd_clamp_to_byte(SimdInt value)
{
    return (SimdUint)(((value & (value > 0)) | (value > 255)) & 255);
}

/* Holds each value to 0 to 255, and joins the four into one lane, with `a` as its highest byte. */
static inline SimdUint simd_pack_bytes(SimdInt a, SimdInt b, SimdInt c, SimdInt d)
{
#if defined(SIMD_X86)
    /* Narrowing clamps for free, but leaves the bytes as dddd bbbb cccc aaaa. */
    const SimdX86Int planes =
        SIMD_X86(packus_epi16)(SIMD_X86(packs_epi32)((SimdX86Int)d, (SimdX86Int)b),
                               SIMD_X86(packs_epi32)((SimdX86Int)c, (SimdX86Int)a));
#endif
#if defined(SIMD_AVX2_COPY)
    const __m128i order = _mm_setr_epi8(0, 8, 4, 12, 1, 9, 5, 13, 2, 10, 6, 14, 3, 11, 7, 15);
    return (SimdUint)_mm256_shuffle_epi8(planes, _mm256_broadcastsi128_si256(order));
#elif defined(SIMD_X86)
    const __m128i pairs = _mm_unpacklo_epi8(planes, _mm_srli_si128(planes, 8));
    return (SimdUint)_mm_unpacklo_epi16(pairs, _mm_srli_si128(pairs, 8));
#elif defined(__wasm_simd128__)
    const v128_t planes = wasm_u8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4((v128_t)d, (v128_t)b),
                                                  wasm_i16x8_narrow_i32x4((v128_t)c, (v128_t)a));
    return (SimdUint)wasm_i8x16_shuffle(planes, planes, 0, 8, 4, 12, 1, 9, 5, 13, 2, 10, 6, 14, 3,
                                        11, 7, 15);
#else
    return simd_clamp_to_byte(a) << 24 | simd_clamp_to_byte(b) << 16 | simd_clamp_to_byte(c) << 8 |
           simd_clamp_to_byte(d);
#endif
}

/* Picks four lanes, of which `a` has 0 to 3 and `b` has 4 to 7. Eight lanes are two such groups. */
#if defined(SIMD_AVX2_COPY)
#define SIMD_LANE(i) ((i) + (i) / 4 * 4)
#define SIMD_ORDER(i, j, k, l)                                                                     \
    SIMD_LANE(i), SIMD_LANE(j), SIMD_LANE(k), SIMD_LANE(l), SIMD_LANE(i) + 4, SIMD_LANE(j) + 4,    \
        SIMD_LANE(k) + 4, SIMD_LANE(l) + 4
#else
#define SIMD_ORDER(i, j, k, l) i, j, k, l
#endif
#if defined(__clang__)
#define SIMD_SHUFFLE(a, b, i, j, k, l) __builtin_shufflevector(a, b, SIMD_ORDER(i, j, k, l))
#else
#define SIMD_SHUFFLE(a, b, i, j, k, l) __builtin_shuffle(a, b, (SimdInt){SIMD_ORDER(i, j, k, l)})
#endif

/* Writes row `y` from the first four lanes, and row `y` + 4 from any others. */
static inline void simd_store_row(uint32_t *rows, ptrdiff_t stride, int y, SimdUint vector)
{
#if defined(SIMD_AVX2_COPY)
    _mm256_storeu2_m128i((__m128i *)(rows + (y + 4) * stride), (__m128i *)(rows + y * stride),
                         (__m256i)vector);
#else
    simd_store_uint(rows + y * stride, SIMD_LANES, vector);
#endif
}

/* Writes four vectors as four columns of a table, whose rows are `stride` values apart. */
static inline void simd_store_transposed(uint32_t *rows, ptrdiff_t stride, SimdUint a, SimdUint b,
                                         SimdUint c, SimdUint d)
{
    const SimdUint upper_left = SIMD_SHUFFLE(a, b, 0, 4, 1, 5);
    const SimdUint upper_right = SIMD_SHUFFLE(c, d, 0, 4, 1, 5);
    const SimdUint lower_left = SIMD_SHUFFLE(a, b, 2, 6, 3, 7);
    const SimdUint lower_right = SIMD_SHUFFLE(c, d, 2, 6, 3, 7);
    simd_store_row(rows, stride, 0, SIMD_SHUFFLE(upper_left, upper_right, 0, 1, 4, 5));
    simd_store_row(rows, stride, 1, SIMD_SHUFFLE(upper_left, upper_right, 2, 3, 6, 7));
    simd_store_row(rows, stride, 2, SIMD_SHUFFLE(lower_left, lower_right, 0, 1, 4, 5));
    simd_store_row(rows, stride, 3, SIMD_SHUFFLE(lower_left, lower_right, 2, 3, 6, 7));
}
