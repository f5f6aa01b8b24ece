/*
 * Arithmetic in GF(2^233), modulo f =
 *   x^233 + x^74 + 1
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the atmega128. To write it again, add --out DIR to:
 *   ecckit gen 'x^233+x^74+1' --target avr --timing variable
 *
 * VARIABLE TIME: the functions marked so leak their operands through their running time. Keep secrets out of them.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 */
#ifndef GF2_233_74_H
#define GF2_233_74_H

#include <stdint.h>

#define GF2_233_74_DEGREE 233
#define GF2_233_74_BYTES 30
#define GF2_233_74_WORDS 30
#define GF2_233_74_WIDE_WORDS 60
#define GF2_233_74_PREPARED_BYTES 72
#define GF2_233_74_CONSTANT_TIME 0

typedef uint8_t gf2_233_74_word;

/* Least significant byte first; bit i is the coefficient of x^i. Inputs must be reduced, and outputs are. */
typedef gf2_233_74_word gf2_233_74_t[GF2_233_74_WORDS];

/* A polynomial of twice the size, in the same order. */
typedef gf2_233_74_word gf2_233_74_wide_t[GF2_233_74_WIDE_WORDS];

/*
 * Opaque, and as secret as the element that it came from. It may be copied, but belongs to this build of the code.
 * Secrets may index it, so keep it in RAM like the stack's, and not in flash or FRAM, which may be cached.
 */
typedef gf2_233_74_word gf2_233_74_prepared_t[GF2_233_74_PREPARED_BYTES];

#ifdef __cplusplus
extern "C" {
#endif

/* r = a + b. r may be a or b. */
void gf2_233_74_add(gf2_233_74_t r, const gf2_233_74_t a, const gf2_233_74_t b);

/* r = a * b mod f. r may be a or b. VARIABLE TIME. */
void gf2_233_74_mul(gf2_233_74_t r, const gf2_233_74_t a, const gf2_233_74_t b);

/* r = a^2 mod f. r may be a. */
void gf2_233_74_sqr(gf2_233_74_t r, const gf2_233_74_t a);

/* r = 1 / a mod f, and 0 gives 0. r may be a. VARIABLE TIME. */
void gf2_233_74_inv(gf2_233_74_t r, const gf2_233_74_t a);

/* r = a * b, not reduced. r must not overlap an input. VARIABLE TIME. */
void gf2_233_74_mul_wide(gf2_233_74_wide_t r, const gf2_233_74_t a, const gf2_233_74_t b);

/* r = a + b, not reduced. r may be a or b. */
void gf2_233_74_add_wide(gf2_233_74_wide_t r, const gf2_233_74_wide_t a, const gf2_233_74_wide_t b);

/* r = a mod f, for any bits in a. r may be a. */
void gf2_233_74_reduce(gf2_233_74_t r, const gf2_233_74_wide_t a);

/* p = b, in the form that mul_prepared takes. p must not overlap an input. */
void gf2_233_74_prepare(gf2_233_74_prepared_t p, const gf2_233_74_t b);

/* r = a * b mod f, where p was prepared from b. r may be a. VARIABLE TIME. */
void gf2_233_74_mul_prepared(gf2_233_74_t r, const gf2_233_74_t a, const gf2_233_74_prepared_t p);

/* s = a, most significant byte first. s may be a. */
void gf2_233_74_to_bytes(uint8_t s[GF2_233_74_BYTES], const gf2_233_74_t a);

/* r = s and returns 0; if s is not reduced, r = 0 and returns 1. r may be s. */
int gf2_233_74_from_bytes(gf2_233_74_t r, const uint8_t s[GF2_233_74_BYTES]);

/* returns 1 if a = b, else 0. */
int gf2_233_74_equal(const gf2_233_74_t a, const gf2_233_74_t b);

/* r = a if pick is 0, else b. r may be a or b. */
void gf2_233_74_select(gf2_233_74_t r, const gf2_233_74_t a, const gf2_233_74_t b, int pick);

#ifdef __cplusplus
}
#endif

#endif
