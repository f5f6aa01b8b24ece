/*
 * Arithmetic in GF(2^233), modulo f =
 *   x^233 + x^74 + 1
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the host. To write it again, add --out DIR to:
 *   ecckit gen 'x^233+x^74+1' --target c
 *
 * Constant time: no branch and no address depends on an operand, as checked with gcc and clang. Not covered: other
 * compilers, power analysis, and instructions whose own time varies, such as multiplication on some cores.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 */

/* Portable C99. It needs no library, and assumes neither a byte order nor an int of more than 16 bits. */

#include <stddef.h>

#include "gf2_233_74.h"

/* A word's top bit. avr-gcc would shift by 31 with an instruction that it skips or not, by that bit. */
#ifdef __AVR__
#define TOP_BIT(x) ((uint32_t)(*(volatile uint8_t *)&(uint8_t){(uint8_t)((x) >> 24)} >> 7))
#else
#define TOP_BIT(x) ((x) >> 31)
#endif

/* Inlined and unrolled, these functions would take many times their stated stack on a core with few registers. */
#ifdef __GNUC__
#define NOINLINE __attribute__((noinline))
#else
#define NOINLINE
#endif

/*
 * r = a + b. r may be a or b.
 * Bounds: r, a and b have a degree under 233.
 * wordwise: unrolled.
 * At -Os, at most 486 bytes of code and 216 of stack, by estimate.
 */
void gf2_233_74_add(gf2_233_74_t r, const gf2_233_74_t a, const gf2_233_74_t b)
{
    const uint32_t w3 = a[1] ^ b[1];
    r[0] = a[0] ^ b[0];
    r[1] = w3;
    const uint32_t w4 = a[3] ^ b[3];
    r[2] = a[2] ^ b[2];
    r[3] = w4;
    const uint32_t w5 = a[5] ^ b[5];
    r[4] = a[4] ^ b[4];
    r[5] = w5;
    const uint32_t w6 = a[7] ^ b[7];
    r[6] = a[6] ^ b[6];
    r[7] = w6;
}

/*
 * result = a * b without carries, in a time that depends on neither.
 * Bounds: the result has 63 bits.
 */
static uint64_t gf2_233_74_carryless(uint32_t a, uint32_t b)
{
#if defined(__x86_64__) || defined(__i686__) || defined(__SSE2__) || defined(_M_X64) || defined(_M_IX86) || \
    defined(__aarch64__) || defined(_M_ARM64) || (defined(__riscv_zkt) && defined(__riscv_mul)) || \
    (defined(__ARM_FEATURE_DSP) && defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M')
    const uint64_t a0 = a & UINT32_C(0x11111111);
    const uint64_t a1 = a & UINT32_C(0x22222222);
    const uint64_t a2 = a & UINT32_C(0x44444444);
    const uint64_t a3 = a & UINT32_C(0x88888888);
    const uint64_t b0 = b & UINT32_C(0x11111111);
    const uint64_t b1 = b & UINT32_C(0x22222222);
    const uint64_t b2 = b & UINT32_C(0x44444444);
    const uint64_t b3 = b & UINT32_C(0x88888888);
    const uint64_t r0 = ((a0 * b0) ^ (a1 * b3) ^ (a2 * b2) ^ (a3 * b1)) & UINT64_C(0x1111111111111111);
    const uint64_t r1 = ((a0 * b1) ^ (a1 * b0) ^ (a2 * b3) ^ (a3 * b2)) & UINT64_C(0x2222222222222222);
    const uint64_t r2 = ((a0 * b2) ^ (a1 * b1) ^ (a2 * b0) ^ (a3 * b3)) & UINT64_C(0x4444444444444444);
    const uint64_t r3 = ((a0 * b3) ^ (a1 * b2) ^ (a2 * b1) ^ (a3 * b0)) & UINT64_C(0x8888888888888888);
    return r0 | r1 | r2 | r3;
#elif defined(__ARM_ARCH_PROFILE) || defined(__AVR_HAVE_MUL__)
    /* Only 32-bit products are safe here: Karatsuba over halves, of which every third bit sums at most six ones. */
    uint32_t parts[3], middle;
    for (unsigned i = 0; i < 3; i++) {
        const uint16_t a0 = (uint16_t)(a & 0x9249u), a1 = (uint16_t)(a & 0x2492u), a2 = (uint16_t)(a & 0x4924u);
        const uint16_t b0 = (uint16_t)(b & 0x9249u), b1 = (uint16_t)(b & 0x2492u), b2 = (uint16_t)(b & 0x4924u);
        const uint32_t r0 = ((uint32_t)a0 * b0) ^ ((uint32_t)a1 * b2) ^ ((uint32_t)a2 * b1);
        const uint32_t r1 = ((uint32_t)a0 * b1) ^ ((uint32_t)a1 * b0) ^ ((uint32_t)a2 * b2);
        const uint32_t r2 = ((uint32_t)a0 * b2) ^ ((uint32_t)a1 * b1) ^ ((uint32_t)a2 * b0);
        parts[i] = (r0 & UINT32_C(0x49249249)) | (r1 & UINT32_C(0x92492492)) | (r2 & UINT32_C(0x24924924));
        /* The lower half is the low one, then the high one, and then their sum. */
        a = (a >> 16 | a << 16) ^ (a & UINT32_C(0xffff0000));
        b = (b >> 16 | b << 16) ^ (b & UINT32_C(0xffff0000));
    }
    middle = parts[0] ^ parts[1] ^ parts[2];
    return (uint64_t)(parts[1] ^ middle >> 16) << 32 | (parts[0] ^ middle << 16);
#else
    /* No product is known to be safe here. Each step adds a or 0, and the bit that leaves the sum goes into b. */
    uint32_t high = 0;
    for (unsigned i = 0; i < 32; i++) {
        volatile uint32_t hidden = b & 1;
        high ^= a & (0 - hidden);
        b = b >> 1 | high << 31;
        high >>= 1;
    }
    return (uint64_t)high << 32 | b;
#endif
}

/*
 * r = a * b mod f. r may be a or b.
 * Bounds: r, a and b have a degree under 233.
 * holes: 2x2x2-way Karatsuba over integer multiplication with holes; reduction by shifts of 1-word blocks.
 * At -Os, at most 6084 bytes of code and 1288 of stack, by estimate.
 */
void gf2_233_74_mul(gf2_233_74_t r, const gf2_233_74_t a, const gf2_233_74_t b)
{
    const uint64_t w3 = gf2_233_74_carryless(a[0], b[0]);
    const uint32_t w4 = (uint32_t)w3;
    const uint64_t w5 = gf2_233_74_carryless(a[1], b[1]);
    const uint32_t w6 = (uint32_t)(w5 >> 32);
    /* sum the diagonal products */
    const uint32_t w7 = (uint32_t)w5 ^ ((uint32_t)(w3 >> 32));
    const uint64_t w8 = gf2_233_74_carryless(a[0] ^ a[1], b[0] ^ b[1]);
    const uint64_t w9 = gf2_233_74_carryless(a[2], b[2]);
    const uint32_t w10 = (uint32_t)w9;
    const uint64_t w11 = gf2_233_74_carryless(a[3], b[3]);
    const uint32_t w12 = (uint32_t)(w11 >> 32);
    /* sum the diagonal products */
    const uint32_t w13 = (uint32_t)w11 ^ ((uint32_t)(w9 >> 32));
    const uint64_t w14 = gf2_233_74_carryless(a[2] ^ a[3], b[2] ^ b[3]);
    /* sum the diagonal products */
    const uint32_t w15 = ((uint32_t)(w14 >> 32)) ^ w13 ^ w12;
    const uint32_t w16 = (uint32_t)w14 ^ w13 ^ w10 ^ w6;
    const uint32_t w17 = w10 ^ ((uint32_t)(w8 >> 32)) ^ w7 ^ w6;
    const uint32_t w18 = (uint32_t)w8 ^ w7 ^ w4;
    const uint64_t w19 = gf2_233_74_carryless(a[0] ^ a[2], b[0] ^ b[2]);
    const uint32_t w20 = (uint32_t)w19;
    const uint64_t w21 = gf2_233_74_carryless(a[1] ^ a[3], b[1] ^ b[3]);
    const uint32_t w22 = (uint32_t)(w21 >> 32);
    /* sum the diagonal products */
    const uint32_t w23 = (uint32_t)w21 ^ ((uint32_t)(w19 >> 32));
    const uint64_t w24 = gf2_233_74_carryless(a[0] ^ a[1] ^ a[2] ^ a[3], b[0] ^ b[1] ^ b[2] ^ b[3]);
    const uint64_t w25 = gf2_233_74_carryless(a[4], b[4]);
    const uint32_t w26 = (uint32_t)w25;
    const uint64_t w27 = gf2_233_74_carryless(a[5], b[5]);
    const uint32_t w28 = (uint32_t)(w27 >> 32);
    /* sum the diagonal products */
    const uint32_t w29 = (uint32_t)w27 ^ ((uint32_t)(w25 >> 32));
    const uint64_t w30 = gf2_233_74_carryless(a[4] ^ a[5], b[4] ^ b[5]);
    const uint64_t w31 = gf2_233_74_carryless(a[6], b[6]);
    const uint32_t w32 = (uint32_t)w31;
    const uint64_t w33 = gf2_233_74_carryless(a[7], b[7]);
    /* sum the diagonal products */
    const uint32_t w34 = (uint32_t)w33 ^ ((uint32_t)(w31 >> 32));
    const uint64_t w35 = gf2_233_74_carryless(a[6] ^ a[7], b[6] ^ b[7]);
    /* sum the diagonal products */
    const uint32_t w36 = ((uint32_t)(w35 >> 32)) ^ w34;
    const uint32_t w37 = (uint32_t)w35 ^ w34 ^ w32 ^ w28;
    const uint32_t w38 = w32 ^ ((uint32_t)(w30 >> 32)) ^ w29 ^ w28;
    const uint32_t w39 = (uint32_t)w30 ^ w29 ^ w26;
    const uint64_t w40 = gf2_233_74_carryless(a[4] ^ a[6], b[4] ^ b[6]);
    const uint32_t w41 = (uint32_t)w40;
    const uint64_t w42 = gf2_233_74_carryless(a[5] ^ a[7], b[5] ^ b[7]);
    const uint32_t w43 = (uint32_t)(w42 >> 32);
    /* sum the diagonal products */
    const uint32_t w44 = (uint32_t)w42 ^ ((uint32_t)(w40 >> 32));
    const uint64_t w45 = gf2_233_74_carryless(a[4] ^ a[5] ^ a[6] ^ a[7], b[4] ^ b[5] ^ b[6] ^ b[7]);
    /* reduce the sum of the diagonal products, which is used more than once */
    const uint32_t w46 = (uint32_t)w24 ^ w23 ^ w20 ^ w18 ^ w16 ^ (w36 >> 9);
    const uint32_t w47 = w43 ^ w37;
    const uint32_t w48 = w39 ^ w22 ^ w16 ^ w12 ^ (w36 << 1) ^ TOP_BIT(w47);
    const uint32_t w49 = w20 ^ w17 ^ w4 ^ (w36 << 23) ^ (w47 >> 9);
    const uint32_t w50 = w26 ^ ((uint32_t)(w24 >> 32)) ^ w23 ^ w22;
    const uint32_t w51 = ((uint32_t)(w45 >> 32)) ^ w44 ^ w43 ^ w38;
    const uint32_t w52 = w51 ^ w36;
    const uint32_t w53 = w50 ^ w17 ^ w15 ^ (w47 << 1) ^ TOP_BIT(w52);
    const uint32_t w54 = w18 ^ (w47 << 23) ^ (w52 >> 9);
    const uint32_t w55 = w46 ^ (w52 << 1);
    const uint32_t w56 = w4 ^ (w52 << 23);
    /* sum the diagonal products */
    const uint32_t w57 = (uint32_t)w45 ^ w44 ^ w41 ^ w39 ^ w37 ^ w12;
    const uint32_t w58 = w41 ^ w38 ^ w26 ^ w15;
    const uint64_t w59 = gf2_233_74_carryless(a[0] ^ a[4], b[0] ^ b[4]);
    const uint32_t w60 = (uint32_t)w59;
    const uint64_t w61 = gf2_233_74_carryless(a[1] ^ a[5], b[1] ^ b[5]);
    const uint32_t w62 = (uint32_t)(w61 >> 32);
    /* sum the diagonal products */
    const uint32_t w63 = (uint32_t)w61 ^ ((uint32_t)(w59 >> 32));
    const uint64_t w64 = gf2_233_74_carryless(a[0] ^ a[1] ^ a[4] ^ a[5], b[0] ^ b[1] ^ b[4] ^ b[5]);
    const uint64_t w65 = gf2_233_74_carryless(a[2] ^ a[6], b[2] ^ b[6]);
    const uint32_t w66 = (uint32_t)w65;
    const uint64_t w67 = gf2_233_74_carryless(a[3] ^ a[7], b[3] ^ b[7]);
    const uint32_t w68 = (uint32_t)(w67 >> 32);
    /* sum the diagonal products */
    const uint32_t w69 = (uint32_t)w67 ^ ((uint32_t)(w65 >> 32));
    const uint64_t w70 = gf2_233_74_carryless(a[2] ^ a[3] ^ a[6] ^ a[7], b[2] ^ b[3] ^ b[6] ^ b[7]);
    /* sum the diagonal products */
    const uint32_t w71 = ((uint32_t)(w70 >> 32)) ^ w69 ^ w68;
    const uint32_t w72 = (uint32_t)w70 ^ w69 ^ w66 ^ w62;
    const uint32_t w73 = w66 ^ ((uint32_t)(w64 >> 32)) ^ w63 ^ w62;
    const uint32_t w74 = (uint32_t)w64 ^ w63 ^ w60;
    const uint64_t w75 = gf2_233_74_carryless(a[0] ^ a[2] ^ a[4] ^ a[6], b[0] ^ b[2] ^ b[4] ^ b[6]);
    const uint32_t w76 = (uint32_t)w75;
    const uint64_t w77 = gf2_233_74_carryless(a[1] ^ a[3] ^ a[5] ^ a[7], b[1] ^ b[3] ^ b[5] ^ b[7]);
    const uint32_t w78 = (uint32_t)(w77 >> 32);
    /* sum the diagonal products */
    const uint32_t w79 = (uint32_t)w77 ^ ((uint32_t)(w75 >> 32));
    const uint32_t w80 = a[0] ^ a[1] ^ a[2] ^ a[3] ^ a[4] ^ a[5] ^ a[6];
    const uint32_t w81 = b[0] ^ b[1] ^ b[2] ^ b[3] ^ b[4] ^ b[5] ^ b[6];
    const uint64_t w82 = gf2_233_74_carryless(w80 ^ a[7], w81 ^ b[7]);
    /* reduce: shifts of 1-word blocks */
    const uint32_t w83 = w68 ^ w57;
    const uint32_t w84 = (uint32_t)w82 ^ w79 ^ w76 ^ w74 ^ w72 ^ w57;
    const uint32_t w85 = w84 ^ w55 ^ TOP_BIT(w83);
    const uint32_t w86 = w76 ^ w73 ^ w60 ^ w58 ^ w49 ^ (w83 << 1);
    const uint32_t w87 = w71 ^ w58;
    const uint32_t w88 = (uint32_t)(w82 >> 32);
    const uint32_t w89 = w60 ^ w56 ^ w53 ^ (w83 >> 9);
    const uint32_t w90 = w55 ^ (w83 << 23) ^ (w87 >> 9);
    const uint32_t w91 = w74 ^ w54 ^ w48 ^ (w87 << 1);
    const uint32_t w92 = w49 ^ (w87 << 23);
    r[6] = w86 ^ TOP_BIT(w87);
    const uint32_t w93 = w78 ^ w72 ^ w68 ^ w48;
    const uint32_t w94 = w92 ^ (w93 >> 9);
    const uint32_t w95 = w89 ^ (w93 << 1);
    const uint32_t w96 = w54 ^ (w93 << 23);
    r[5] = w91 ^ TOP_BIT(w93);
    const uint32_t w97 = w88 ^ w79 ^ w78 ^ w73 ^ w71 ^ w53;
    const uint32_t w98 = w96 ^ (w97 >> 9);
    const uint32_t w99 = w90 ^ (w97 << 1);
    const uint32_t w100 = w56 ^ (w97 << 23);
    r[4] = w95 ^ TOP_BIT(w97);
    const uint32_t w101 = w85 & UINT32_C(0xfffffe00);
    /* store the result */
    const uint32_t w102 = w85 ^ w101;
    const uint32_t w103 = w99 ^ TOP_BIT(w101);
    const uint32_t w104 = w94 ^ (w101 << 1);
    r[0] = w100 ^ (w101 >> 9);
    r[1] = w98;
    r[2] = w104;
    r[3] = w103;
    r[7] = w102;
}

/*
 * r = a^2 mod f. r may be a.
 * Bounds: r and a have a degree under 233.
 * lane-square: two lanes, folded in 1-word blocks.
 * At -Os, at most 2096 bytes of code and 744 of stack, by estimate.
 */
void gf2_233_74_sqr(gf2_233_74_t r, const gf2_233_74_t a)
{
    /* fold the operand's top half into the two lanes */
    const uint32_t w2 = a[7];
    const uint32_t w3 = a[6];
    const uint32_t w4 = (w2 << 16) ^ (w3 >> 16);
    const uint32_t w5 = (w2 << 11) ^ (w3 >> 21) ^ (w3 << 16);
    const uint32_t w6 = a[3];
    const uint32_t w7 = w6 & UINT32_C(0xffe00000);
    const uint32_t w8 = w6 ^ w7;
    const uint32_t w9 = w5 & UINT32_C(0xfff00000);
    const uint32_t w10 = a[5];
    const uint32_t w11 = w5 ^ w9 ^ (w10 >> 16);
    const uint32_t w12 = a[4];
    const uint32_t w13 = (w3 << 11) ^ (w10 >> 21) ^ (w10 << 16) ^ (w12 >> 16);
    const uint32_t w14 = a[2] ^ (w4 >> 15);
    const uint32_t w15 = (w10 << 11) ^ (w12 >> 21) ^ (w12 << 16) ^ (w7 >> 16);
    const uint32_t w16 = (w12 << 11) ^ (w7 >> 21);
    const uint32_t w17 = a[1] ^ (w4 >> 20) ^ (w4 << 17) ^ (w9 >> 15);
    const uint32_t w18 = a[0] ^ (w4 << 12) ^ (w9 >> 20);
    /* interleave the lanes */
    const uint32_t w19 = ((w8 >> 1) ^ w11) & UINT32_C(0x55555555);
    const uint32_t w20 = w11 ^ w19;
    const uint32_t w21 = w8 ^ (w19 << 1);
    const uint32_t w22 = ((w21 >> 2) ^ w20) & UINT32_C(0x33333333);
    const uint32_t w23 = w20 ^ w22;
    const uint32_t w24 = w21 ^ (w22 << 2);
    const uint32_t w25 = ((w24 >> 4) ^ w23) & UINT32_C(0x0f0f0f0f);
    const uint32_t w26 = w23 ^ w25;
    const uint32_t w27 = w24 ^ (w25 << 4);
    const uint32_t w28 = ((w27 >> 8) ^ w26) & UINT32_C(0x00ff00ff);
    const uint32_t w29 = w26 ^ w28;
    const uint32_t w30 = w27 ^ (w28 << 8);
    const uint32_t w31 = ((w30 >> 16) ^ w29) & UINT32_C(0x0000ffff);
    const uint32_t w32 = w29 ^ w31;
    r[6] = w30 ^ (w31 << 16);
    r[7] = w32;
    const uint32_t w33 = ((w14 >> 1) ^ w13) & UINT32_C(0x55555555);
    const uint32_t w34 = w13 ^ w33;
    const uint32_t w35 = w14 ^ (w33 << 1);
    const uint32_t w36 = ((w35 >> 2) ^ w34) & UINT32_C(0x33333333);
    const uint32_t w37 = w34 ^ w36;
    const uint32_t w38 = w35 ^ (w36 << 2);
    const uint32_t w39 = ((w38 >> 4) ^ w37) & UINT32_C(0x0f0f0f0f);
    const uint32_t w40 = w37 ^ w39;
    const uint32_t w41 = w38 ^ (w39 << 4);
    const uint32_t w42 = ((w41 >> 8) ^ w40) & UINT32_C(0x00ff00ff);
    const uint32_t w43 = w40 ^ w42;
    const uint32_t w44 = w41 ^ (w42 << 8);
    const uint32_t w45 = ((w44 >> 16) ^ w43) & UINT32_C(0x0000ffff);
    const uint32_t w46 = w43 ^ w45;
    r[4] = w44 ^ (w45 << 16);
    r[5] = w46;
    const uint32_t w47 = ((w17 >> 1) ^ w15) & UINT32_C(0x55555555);
    const uint32_t w48 = w15 ^ w47;
    const uint32_t w49 = w17 ^ (w47 << 1);
    const uint32_t w50 = ((w49 >> 2) ^ w48) & UINT32_C(0x33333333);
    const uint32_t w51 = w48 ^ w50;
    const uint32_t w52 = w49 ^ (w50 << 2);
    const uint32_t w53 = ((w52 >> 4) ^ w51) & UINT32_C(0x0f0f0f0f);
    const uint32_t w54 = w51 ^ w53;
    const uint32_t w55 = w52 ^ (w53 << 4);
    const uint32_t w56 = ((w55 >> 8) ^ w54) & UINT32_C(0x00ff00ff);
    const uint32_t w57 = w54 ^ w56;
    const uint32_t w58 = w55 ^ (w56 << 8);
    const uint32_t w59 = ((w58 >> 16) ^ w57) & UINT32_C(0x0000ffff);
    const uint32_t w60 = w57 ^ w59;
    r[2] = w58 ^ (w59 << 16);
    r[3] = w60;
    const uint32_t w61 = ((w18 >> 1) ^ w16) & UINT32_C(0x55555555);
    const uint32_t w62 = w16 ^ w61;
    const uint32_t w63 = w18 ^ (w61 << 1);
    const uint32_t w64 = ((w63 >> 2) ^ w62) & UINT32_C(0x33333333);
    const uint32_t w65 = w62 ^ w64;
    const uint32_t w66 = w63 ^ (w64 << 2);
    const uint32_t w67 = ((w66 >> 4) ^ w65) & UINT32_C(0x0f0f0f0f);
    const uint32_t w68 = w65 ^ w67;
    const uint32_t w69 = w66 ^ (w67 << 4);
    const uint32_t w70 = ((w69 >> 8) ^ w68) & UINT32_C(0x00ff00ff);
    const uint32_t w71 = w68 ^ w70;
    const uint32_t w72 = w69 ^ (w70 << 8);
    const uint32_t w73 = ((w72 >> 16) ^ w71) & UINT32_C(0x0000ffff);
    const uint32_t w74 = w71 ^ w73;
    r[0] = w72 ^ (w73 << 16);
    r[1] = w74;
}

/*
 * r = 1 / a mod f, and 0 gives 0. r may be a.
 * Bounds: r and a have a degree under 233.
 * itoh-tsujii: a chain of sqr and mul.
 * At -Os, at most 9526 bytes of code and 1512 of stack, by estimate.
 * B(k) = a^(2^k - 1). The frame holds B(k) and its squares.
 */
void gf2_233_74_inv(gf2_233_74_t r, const gf2_233_74_t a)
{
    uint32_t t0[8];
    uint32_t t1[8];
    /* B(2) = B(1)^(2^1) * B(1) */
    gf2_233_74_sqr(t1, a);
    gf2_233_74_mul(t0, t1, a);
    /* B(3) = B(2)^2 * a */
    gf2_233_74_sqr(t0, t0);
    gf2_233_74_mul(t0, t0, a);
    /* B(6) = B(3)^(2^3) * B(3) */
    gf2_233_74_sqr(t1, t0);
    uint32_t v2 = 2;
    do {
        gf2_233_74_sqr(t1, t1);
    } while (--v2);
    gf2_233_74_mul(t0, t1, t0);
    /* B(7) = B(6)^2 * a */
    gf2_233_74_sqr(t0, t0);
    gf2_233_74_mul(t0, t0, a);
    /* B(14) = B(7)^(2^7) * B(7) */
    gf2_233_74_sqr(t1, t0);
    uint32_t v3 = 6;
    do {
        gf2_233_74_sqr(t1, t1);
    } while (--v3);
    gf2_233_74_mul(t0, t1, t0);
    /* B(28) = B(14)^(2^14) * B(14) */
    gf2_233_74_sqr(t1, t0);
    uint32_t v4 = 13;
    do {
        gf2_233_74_sqr(t1, t1);
    } while (--v4);
    gf2_233_74_mul(t0, t1, t0);
    /* B(29) = B(28)^2 * a */
    gf2_233_74_sqr(t0, t0);
    gf2_233_74_mul(t0, t0, a);
    /* B(58) = B(29)^(2^29) * B(29) */
    gf2_233_74_sqr(t1, t0);
    uint32_t v5 = 28;
    do {
        gf2_233_74_sqr(t1, t1);
    } while (--v5);
    gf2_233_74_mul(t0, t1, t0);
    /* B(116) = B(58)^(2^58) * B(58) */
    gf2_233_74_sqr(t1, t0);
    uint32_t v6 = 0x39u;
    do {
        gf2_233_74_sqr(t1, t1);
    } while (--v6);
    gf2_233_74_mul(t0, t1, t0);
    /* B(232) = B(116)^(2^116) * B(116) */
    gf2_233_74_sqr(t1, t0);
    uint32_t v7 = 0x73u;
    do {
        gf2_233_74_sqr(t1, t1);
    } while (--v7);
    gf2_233_74_mul(t0, t1, t0);
    /* r = B(232)^2 */
    gf2_233_74_sqr(r, t0);
}

/*
 * r = a * b, not reduced. r must not overlap an input.
 * Bounds: r has twice an element's words; a and b have a degree under 233.
 * holes: 2x2x2-way Karatsuba over integer multiplication with holes.
 * At -Os, at most 5532 bytes of code and 1080 of stack, by estimate.
 */
void gf2_233_74_mul_wide(gf2_233_74_wide_t r, const gf2_233_74_t a, const gf2_233_74_t b)
{
    const uint64_t w3 = gf2_233_74_carryless(a[0], b[0]);
    const uint32_t w4 = (uint32_t)w3;
    const uint64_t w5 = gf2_233_74_carryless(a[1], b[1]);
    const uint32_t w6 = (uint32_t)(w5 >> 32);
    /* sum the diagonal products */
    const uint32_t w7 = (uint32_t)w5 ^ ((uint32_t)(w3 >> 32));
    const uint64_t w8 = gf2_233_74_carryless(a[0] ^ a[1], b[0] ^ b[1]);
    const uint64_t w9 = gf2_233_74_carryless(a[2], b[2]);
    const uint32_t w10 = (uint32_t)w9;
    const uint64_t w11 = gf2_233_74_carryless(a[3], b[3]);
    const uint32_t w12 = (uint32_t)(w11 >> 32);
    /* sum the diagonal products */
    const uint32_t w13 = (uint32_t)w11 ^ ((uint32_t)(w9 >> 32));
    const uint64_t w14 = gf2_233_74_carryless(a[2] ^ a[3], b[2] ^ b[3]);
    /* sum the diagonal products */
    const uint32_t w15 = ((uint32_t)(w14 >> 32)) ^ w13 ^ w12;
    const uint32_t w16 = (uint32_t)w14 ^ w13 ^ w10 ^ w6;
    const uint32_t w17 = w10 ^ ((uint32_t)(w8 >> 32)) ^ w7 ^ w6;
    const uint32_t w18 = (uint32_t)w8 ^ w7 ^ w4;
    const uint64_t w19 = gf2_233_74_carryless(a[0] ^ a[2], b[0] ^ b[2]);
    const uint32_t w20 = (uint32_t)w19;
    const uint64_t w21 = gf2_233_74_carryless(a[1] ^ a[3], b[1] ^ b[3]);
    const uint32_t w22 = (uint32_t)(w21 >> 32);
    /* sum the diagonal products */
    const uint32_t w23 = (uint32_t)w21 ^ ((uint32_t)(w19 >> 32));
    const uint64_t w24 = gf2_233_74_carryless(a[0] ^ a[1] ^ a[2] ^ a[3], b[0] ^ b[1] ^ b[2] ^ b[3]);
    const uint64_t w25 = gf2_233_74_carryless(a[4], b[4]);
    const uint32_t w26 = (uint32_t)w25;
    const uint64_t w27 = gf2_233_74_carryless(a[5], b[5]);
    const uint32_t w28 = (uint32_t)(w27 >> 32);
    /* sum the diagonal products */
    const uint32_t w29 = (uint32_t)w27 ^ ((uint32_t)(w25 >> 32));
    const uint64_t w30 = gf2_233_74_carryless(a[4] ^ a[5], b[4] ^ b[5]);
    const uint64_t w31 = gf2_233_74_carryless(a[6], b[6]);
    const uint32_t w32 = (uint32_t)w31;
    const uint64_t w33 = gf2_233_74_carryless(a[7], b[7]);
    /* sum the diagonal products */
    const uint32_t w34 = (uint32_t)w33 ^ ((uint32_t)(w31 >> 32));
    const uint64_t w35 = gf2_233_74_carryless(a[6] ^ a[7], b[6] ^ b[7]);
    /* sum the diagonal products */
    const uint32_t w36 = ((uint32_t)(w35 >> 32)) ^ w34;
    const uint32_t w37 = (uint32_t)w35 ^ w34 ^ w32 ^ w28;
    const uint32_t w38 = w32 ^ ((uint32_t)(w30 >> 32)) ^ w29 ^ w28;
    const uint32_t w39 = (uint32_t)w30 ^ w29 ^ w26;
    const uint64_t w40 = gf2_233_74_carryless(a[4] ^ a[6], b[4] ^ b[6]);
    const uint32_t w41 = (uint32_t)w40;
    const uint64_t w42 = gf2_233_74_carryless(a[5] ^ a[7], b[5] ^ b[7]);
    const uint32_t w43 = (uint32_t)(w42 >> 32);
    /* sum the diagonal products */
    const uint32_t w44 = (uint32_t)w42 ^ ((uint32_t)(w40 >> 32));
    const uint64_t w45 = gf2_233_74_carryless(a[4] ^ a[5] ^ a[6] ^ a[7], b[4] ^ b[5] ^ b[6] ^ b[7]);
    /* sum the diagonal products */
    const uint32_t w46 = ((uint32_t)(w45 >> 32)) ^ w44 ^ w43 ^ w38;
    const uint32_t w47 = w46 ^ w36;
    const uint32_t w48 = (uint32_t)w45 ^ w44 ^ w41 ^ w39 ^ w37 ^ w12;
    const uint32_t w49 = w43 ^ w37;
    const uint32_t w50 = w41 ^ w38 ^ w26 ^ w15;
    const uint32_t w51 = w39 ^ w22 ^ w16 ^ w12;
    const uint32_t w52 = w26 ^ ((uint32_t)(w24 >> 32)) ^ w23 ^ w22;
    const uint32_t w53 = w52 ^ w17 ^ w15;
    const uint32_t w54 = (uint32_t)w24 ^ w23 ^ w20 ^ w18 ^ w16;
    const uint32_t w55 = w20 ^ w17 ^ w4;
    const uint64_t w56 = gf2_233_74_carryless(a[0] ^ a[4], b[0] ^ b[4]);
    const uint32_t w57 = (uint32_t)w56;
    const uint64_t w58 = gf2_233_74_carryless(a[1] ^ a[5], b[1] ^ b[5]);
    const uint32_t w59 = (uint32_t)(w58 >> 32);
    /* sum the diagonal products */
    const uint32_t w60 = (uint32_t)w58 ^ ((uint32_t)(w56 >> 32));
    const uint64_t w61 = gf2_233_74_carryless(a[0] ^ a[1] ^ a[4] ^ a[5], b[0] ^ b[1] ^ b[4] ^ b[5]);
    const uint64_t w62 = gf2_233_74_carryless(a[2] ^ a[6], b[2] ^ b[6]);
    const uint32_t w63 = (uint32_t)w62;
    const uint64_t w64 = gf2_233_74_carryless(a[3] ^ a[7], b[3] ^ b[7]);
    const uint32_t w65 = (uint32_t)(w64 >> 32);
    /* sum the diagonal products */
    const uint32_t w66 = (uint32_t)w64 ^ ((uint32_t)(w62 >> 32));
    const uint64_t w67 = gf2_233_74_carryless(a[2] ^ a[3] ^ a[6] ^ a[7], b[2] ^ b[3] ^ b[6] ^ b[7]);
    /* sum the diagonal products */
    const uint32_t w68 = ((uint32_t)(w67 >> 32)) ^ w66 ^ w65;
    const uint32_t w69 = (uint32_t)w67 ^ w66 ^ w63 ^ w59;
    const uint32_t w70 = w63 ^ ((uint32_t)(w61 >> 32)) ^ w60 ^ w59;
    const uint32_t w71 = (uint32_t)w61 ^ w60 ^ w57;
    const uint64_t w72 = gf2_233_74_carryless(a[0] ^ a[2] ^ a[4] ^ a[6], b[0] ^ b[2] ^ b[4] ^ b[6]);
    const uint32_t w73 = (uint32_t)w72;
    const uint64_t w74 = gf2_233_74_carryless(a[1] ^ a[3] ^ a[5] ^ a[7], b[1] ^ b[3] ^ b[5] ^ b[7]);
    const uint32_t w75 = (uint32_t)(w74 >> 32);
    /* sum the diagonal products */
    const uint32_t w76 = (uint32_t)w74 ^ ((uint32_t)(w72 >> 32));
    const uint32_t w77 = a[0] ^ a[1] ^ a[2] ^ a[3] ^ a[4] ^ a[5] ^ a[6];
    const uint32_t w78 = b[0] ^ b[1] ^ b[2] ^ b[3] ^ b[4] ^ b[5] ^ b[6];
    const uint64_t w79 = gf2_233_74_carryless(w77 ^ a[7], w78 ^ b[7]);
    /* store the product */
    const uint32_t w80 = ((uint32_t)(w79 >> 32)) ^ w76 ^ w75 ^ w70;
    const uint32_t w81 = (uint32_t)w79;
    r[8] = w80 ^ w68 ^ w53 ^ w47;
    r[7] = w81 ^ w76 ^ w73 ^ w71 ^ w69 ^ w54 ^ w48;
    r[9] = w75 ^ w69 ^ w65 ^ w51 ^ w49;
    r[6] = w73 ^ w70 ^ w57 ^ w55 ^ w50;
    r[5] = w71 ^ w51 ^ w18;
    r[10] = w68 ^ w50 ^ w36;
    r[11] = w65 ^ w48;
    r[4] = w57 ^ w53 ^ w4;
    r[2] = w55;
    r[3] = w54;
    r[13] = w49;
    r[12] = w47;
    r[14] = w36;
    r[1] = w18;
    r[0] = w4;
    *(volatile uint32_t *)&r[15] = 0;
}

/*
 * r = a + b, not reduced. r may be a or b.
 * Bounds: r, a and b have twice an element's words.
 * wordwise: unrolled.
 * At -Os, at most 862 bytes of code and 280 of stack, by estimate.
 */
void gf2_233_74_add_wide(gf2_233_74_wide_t r, const gf2_233_74_wide_t a, const gf2_233_74_wide_t b)
{
    const uint32_t w3 = a[1] ^ b[1];
    r[0] = a[0] ^ b[0];
    r[1] = w3;
    const uint32_t w4 = a[3] ^ b[3];
    r[2] = a[2] ^ b[2];
    r[3] = w4;
    const uint32_t w5 = a[5] ^ b[5];
    r[4] = a[4] ^ b[4];
    r[5] = w5;
    const uint32_t w6 = a[7] ^ b[7];
    r[6] = a[6] ^ b[6];
    r[7] = w6;
    const uint32_t w7 = a[9] ^ b[9];
    r[8] = a[8] ^ b[8];
    r[9] = w7;
    const uint32_t w8 = a[11] ^ b[11];
    r[10] = a[10] ^ b[10];
    r[11] = w8;
    const uint32_t w9 = a[13] ^ b[13];
    r[12] = a[12] ^ b[12];
    r[13] = w9;
    const uint32_t w10 = a[15] ^ b[15];
    r[14] = a[14] ^ b[14];
    r[15] = w10;
}

/*
 * r = a mod f, for any bits in a. r may be a.
 * Bounds: a has twice an element's words; r has a degree under 233.
 * fold: shifts of 1-word blocks.
 * At -Os, at most 1190 bytes of code and 420 of stack, by estimate.
 */
void gf2_233_74_reduce(gf2_233_74_t r, const gf2_233_74_wide_t a)
{
    /* reduce: shifts of 1-word blocks */
    const uint32_t w2 = a[15];
    const uint32_t w3 = a[11] ^ TOP_BIT(w2);
    const uint32_t w4 = a[14];
    const uint32_t w5 = a[10] ^ (w2 << 1) ^ TOP_BIT(w4);
    const uint32_t w6 = a[13];
    const uint32_t w7 = a[9] ^ (w4 << 1) ^ TOP_BIT(w6);
    const uint32_t w8 = a[12];
    const uint32_t w9 = a[8] ^ (w2 >> 9) ^ (w6 << 1) ^ TOP_BIT(w8);
    const uint32_t w10 = a[7] ^ (w2 << 23) ^ (w4 >> 9) ^ (w8 << 1);
    const uint32_t w11 = w10 ^ TOP_BIT(w3);
    const uint32_t w12 = a[6] ^ (w4 << 23) ^ (w6 >> 9) ^ (w3 << 1);
    const uint32_t w13 = a[5] ^ (w6 << 23) ^ (w8 >> 9) ^ (w5 << 1);
    const uint32_t w14 = a[4] ^ (w8 << 23) ^ (w3 >> 9);
    const uint32_t w15 = a[3] ^ (w3 << 23) ^ (w5 >> 9);
    const uint32_t w16 = a[2] ^ (w5 << 23);
    r[6] = w12 ^ TOP_BIT(w5);
    const uint32_t w17 = w16 ^ (w7 >> 9);
    const uint32_t w18 = w14 ^ (w7 << 1);
    const uint32_t w19 = a[1] ^ (w7 << 23);
    r[5] = w13 ^ TOP_BIT(w7);
    const uint32_t w20 = w19 ^ (w9 >> 9);
    const uint32_t w21 = w15 ^ (w9 << 1);
    const uint32_t w22 = a[0] ^ (w9 << 23);
    r[4] = w18 ^ TOP_BIT(w9);
    const uint32_t w23 = w11 & UINT32_C(0xfffffe00);
    /* store the result */
    const uint32_t w24 = w11 ^ w23;
    const uint32_t w25 = w21 ^ TOP_BIT(w23);
    const uint32_t w26 = w17 ^ (w23 << 1);
    r[0] = w22 ^ (w23 >> 9);
    r[1] = w20;
    r[2] = w26;
    r[3] = w25;
    r[7] = w24;
}

/*
 * p = b, in the form that mul_prepared takes. p must not overlap an input.
 * Bounds: p has the form that prepare gives; b has a degree under 233.
 * wordwise: mul, on a copy of the operand.
 * At -Os, at most 228 bytes of code and 148 of stack, by estimate.
 */
void gf2_233_74_prepare(gf2_233_74_prepared_t p, const gf2_233_74_t b)
{
    size_t v2 = 0;
    size_t v3 = 0;
    uint32_t v4 = 8;
    do {
        *(volatile uint32_t *)&p[v2] = b[v3];
        v2 += 1;
        v3 += 1;
    } while (--v4);
}

/*
 * r = a * b mod f, where p was prepared from b. r may be a.
 * Bounds: p has the form that prepare gives; r and a have a degree under 233.
 * wordwise: mul, on a copy of the operand.
 * At -Os, at most 6226 bytes of code and 1424 of stack, by estimate.
 */
void gf2_233_74_mul_prepared(gf2_233_74_t r, const gf2_233_74_t a, const gf2_233_74_prepared_t p)
{
    gf2_233_74_mul(r, a, p);
}

/*
 * s = a, most significant byte first. s may be a.
 * Bounds: s has 30 bytes; a has a degree under 233.
 * wordwise: a loop.
 * At -Os, at most 462 bytes of code and 216 of stack, by estimate.
 */
void gf2_233_74_to_bytes(uint8_t s[GF2_233_74_BYTES], const gf2_233_74_t a)
{
    uint32_t t0[8];
    /* s may be a, so work from a copy */
    size_t v2 = 0;
    size_t v3 = 0;
    uint32_t v4 = 8;
    do {
        *(volatile uint32_t *)&t0[v2] = a[v3];
        v2 += 1;
        v3 += 1;
    } while (--v4);
    const uint32_t w5 = t0[7];
    s[1] = (uint8_t)w5;
    s[0] = (uint8_t)(w5 >> 8);
    size_t v6 = 0;
    size_t v7 = 0;
    uint32_t v8 = 7;
    do {
        const uint32_t w9 = t0[v6 + 6];
        *(volatile uint8_t *)&s[v7 + 5] = (uint8_t)w9;
        const uint32_t w10 = w9 >> 8;
        s[v7 + 4] = (uint8_t)w10;
        const uint32_t w11 = w10 >> 8;
        s[v7 + 3] = (uint8_t)w11;
        s[v7 + 2] = (uint8_t)(w11 >> 8);
        v6 -= 1;
        v7 += 4;
    } while (--v8);
}

/*
 * r = s and returns 0; if s is not reduced, r = 0 and returns 1. r may be s.
 * Bounds: s has 30 bytes; r has a degree under 233.
 * wordwise: a loop.
 * At -Os, at most 606 bytes of code and 248 of stack, by estimate.
 */
int gf2_233_74_from_bytes(gf2_233_74_t r, const uint8_t s[GF2_233_74_BYTES])
{
    uint32_t t0[8];
    volatile uint32_t zero = 0; /* hides from the compiler that a mask could be a branch */
    /* r may be s, so gather the words in the frame */
    const uint32_t w2 = (uint32_t)s[1] ^ ((uint32_t)s[0] << 8);
    t0[7] = w2;
    const uint32_t w3 = 0 - ((w2 & UINT32_C(0xfffffe00)) ^ zero);
    const uint32_t w4 = (0 - TOP_BIT(w3)) ^ zero;
    size_t v5 = 0;
    size_t v6 = 0;
    uint32_t v7 = 7;
    do {
        const uint32_t w8 = (uint32_t)s[v6 + 5] ^ ((uint32_t)s[v6 + 4] << 8);
        const uint32_t w9 = w8 ^ ((uint32_t)s[v6 + 3] << 16) ^ ((uint32_t)s[v6 + 2] << 24);
        t0[v5 + 6] = w9;
        v5 -= 1;
        v6 += 4;
    } while (--v7);
    /* store them, or zeros if the value is not reduced */
    uint32_t v10 = w4 ^ UINT32_C(0xffffffff);
    size_t v11 = 0;
    size_t v12 = 0;
    uint32_t v13 = 8;
    do {
        r[v12] = t0[v11] & v10;
        v11 += 1;
        v12 += 1;
    } while (--v13);
    return (int)(v10 + 1);
}

/*
 * returns 1 if a = b, else 0.
 * Bounds: a and b have a degree under 233.
 * wordwise: a loop.
 * At -Os, at most 336 bytes of code and 184 of stack, by estimate.
 */
int gf2_233_74_equal(const gf2_233_74_t a, const gf2_233_74_t b)
{
    volatile uint32_t zero = 0; /* hides from the compiler that a mask could be a branch */
    uint32_t v2 = 0;
    size_t v3 = 0;
    size_t v4 = 0;
    uint32_t v5 = 8;
    do {
        v2 = (a[v3] ^ b[v4]) | v2;
        v3 += 1;
        v4 += 1;
    } while (--v5);
    const uint32_t w6 = (0 - TOP_BIT(((0 - (v2 ^ zero)) | v2))) ^ zero;
    return (int)(w6 + 1);
}

/*
 * The result's low word = a - b - c. Its high word is 1 if that wrapped around.
 * Bounds: c is 0 or 1.
 */
static inline uint64_t gf2_233_74_subtract_words(uint32_t a, uint32_t b, uint32_t c)
{
#if defined(__x86_64__) || defined(__i686__) || defined(__SSE2__) || defined(_M_X64) || defined(_M_IX86) || \
    defined(__aarch64__) || defined(_M_ARM64) || (defined(__riscv_zkt) && defined(__riscv_mul)) || \
    (defined(__ARM_FEATURE_DSP) && defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M') || \
    defined(__ARM_ARCH_PROFILE) || defined(__AVR_HAVE_MUL__)
    return ((uint64_t)a + (uint32_t)~b + (c ^ 1)) ^ UINT64_C(0x100000000);
#else
    /* A compiler may find the carry by a comparison and a branch, as clang does on MSP430. The top bits tell it too. */
    const uint32_t low = a - b - c;
    volatile uint8_t carries = (uint8_t)(((~a & b) | ((~a | b) & low)) >> 24);
    return (uint64_t)(carries >> 7) << 32 | low;
#endif
}

/*
 * r = a if pick is 0, else b. r may be a or b.
 * Bounds: pick has any value; r, a and b have a degree under 233.
 * loops: a few words in each round.
 * At -Os, at most 300 bytes of code and 220 of stack, by estimate.
 */
NOINLINE void gf2_233_74_select(gf2_233_74_t r, const gf2_233_74_t a, const gf2_233_74_t b, int pick)
{
    volatile uint32_t zero = 0; /* hides from the compiler that a mask could be a branch */
    const uint64_t w4 = gf2_233_74_subtract_words(0, (uint32_t)pick, 0);
    const uint32_t w5 = (0 - (((uint32_t)(w4 >> 32)) >> 0 & 1)) ^ zero;
    /* r = a + ((a + b) & mask), without carries */
    size_t v6 = 0;
    size_t v7 = 0;
    size_t v8 = 0;
    uint32_t v9 = 8;
    do {
        const uint32_t w10 = a[v7];
        v7 += 1;
        const uint32_t w11 = b[v8];
        v8 += 1;
        r[v6] = ((w11 ^ w10) & w5) ^ w10;
        v6 += 1;
    } while (--v9);
}
