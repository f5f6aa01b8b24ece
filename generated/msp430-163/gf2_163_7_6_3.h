/*
 * Arithmetic in GF(2^163), modulo f =
 *   x^163 + x^7 + x^6 + x^3 + 1
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the msp430f1611. To write it again, add --out DIR to:
 *   ecckit gen 'x^163+x^7+x^6+x^3+1' --target msp430
 *
 * Constant time: the instructions run, and their cycles, depend on no operand. Power analysis is not covered.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 */
#ifndef GF2_163_7_6_3_H
#define GF2_163_7_6_3_H

#include <stdint.h>

#define GF2_163_7_6_3_DEGREE 163
#define GF2_163_7_6_3_BYTES 21
#define GF2_163_7_6_3_WORDS 11
#define GF2_163_7_6_3_WIDE_WORDS 22
#define GF2_163_7_6_3_PREPARED_BYTES 352
#define GF2_163_7_6_3_CONSTANT_TIME 1

typedef uint16_t gf2_163_7_6_3_word;

/* Least significant byte first; bit i is the coefficient of x^i. Inputs must be reduced, and outputs are. */
typedef gf2_163_7_6_3_word gf2_163_7_6_3_t[GF2_163_7_6_3_WORDS];

/* A polynomial of twice the size, in the same order. */
typedef gf2_163_7_6_3_word gf2_163_7_6_3_wide_t[GF2_163_7_6_3_WIDE_WORDS];

/*
 * Opaque, and as secret as the element that it came from. It may be copied, but belongs to this build of the code.
 * Secrets may index it, so keep it in RAM like the stack's, and not in flash or FRAM, which may be cached.
 */
typedef gf2_163_7_6_3_word gf2_163_7_6_3_prepared_t[GF2_163_7_6_3_PREPARED_BYTES / 2];

#ifdef __cplusplus
extern "C" {
#endif

/* r = a + b. r may be a or b. */
void gf2_163_7_6_3_add(gf2_163_7_6_3_t r, const gf2_163_7_6_3_t a, const gf2_163_7_6_3_t b);

/* r = a * b mod f. r may be a or b. */
void gf2_163_7_6_3_mul(gf2_163_7_6_3_t r, const gf2_163_7_6_3_t a, const gf2_163_7_6_3_t b);

/* r = a^2 mod f. r may be a. */
void gf2_163_7_6_3_sqr(gf2_163_7_6_3_t r, const gf2_163_7_6_3_t a);

/* r = 1 / a mod f, and 0 gives 0. r may be a. */
void gf2_163_7_6_3_inv(gf2_163_7_6_3_t r, const gf2_163_7_6_3_t a);

/* r = a * b, not reduced. r must not overlap an input. */
void gf2_163_7_6_3_mul_wide(gf2_163_7_6_3_wide_t r, const gf2_163_7_6_3_t a, const gf2_163_7_6_3_t b);

/* r = a + b, not reduced. r may be a or b. */
void gf2_163_7_6_3_add_wide(gf2_163_7_6_3_wide_t r, const gf2_163_7_6_3_wide_t a, const gf2_163_7_6_3_wide_t b);

/* r = a mod f, for any bits in a. r may be a. */
void gf2_163_7_6_3_reduce(gf2_163_7_6_3_t r, const gf2_163_7_6_3_wide_t a);

/* p = b, in the form that mul_prepared takes. p must not overlap an input. */
void gf2_163_7_6_3_prepare(gf2_163_7_6_3_prepared_t p, const gf2_163_7_6_3_t b);

/* r = a * b mod f, where p was prepared from b. r may be a. */
void gf2_163_7_6_3_mul_prepared(gf2_163_7_6_3_t r, const gf2_163_7_6_3_t a, const gf2_163_7_6_3_prepared_t p);

/* s = a, most significant byte first. s may be a. */
void gf2_163_7_6_3_to_bytes(uint8_t s[GF2_163_7_6_3_BYTES], const gf2_163_7_6_3_t a);

/* r = s and returns 0; if s is not reduced, r = 0 and returns 1. r may be s. */
int gf2_163_7_6_3_from_bytes(gf2_163_7_6_3_t r, const uint8_t s[GF2_163_7_6_3_BYTES]);

/* returns 1 if a = b, else 0. */
int gf2_163_7_6_3_equal(const gf2_163_7_6_3_t a, const gf2_163_7_6_3_t b);

/* r = a if pick is 0, else b. r may be a or b. */
void gf2_163_7_6_3_select(gf2_163_7_6_3_t r, const gf2_163_7_6_3_t a, const gf2_163_7_6_3_t b, int pick);

#ifdef __cplusplus
}
#endif

#endif
