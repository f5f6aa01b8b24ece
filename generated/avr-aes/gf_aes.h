/*
 * Arithmetic in GF(2^8), modulo f =
 *   x^8 + x^4 + x^3 + x + 1
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the atmega128. To write it again, add --out DIR to:
 *   ecckit gen 'x^8+x^4+x^3+x+1' --target avr
 *
 * Constant time: the instructions run, and their cycles, depend on no operand. Power analysis is not covered.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 */
#ifndef GF_AES_H
#define GF_AES_H

#include <stddef.h>
#include <stdint.h>

#define GF_AES_DEGREE 8
#define GF_AES_BYTES 1
#define GF_AES_WORDS 1
#define GF_AES_WIDE_WORDS 2
#define GF_AES_PREPARED_BYTES 1
#define GF_AES_CONSTANT_TIME 1

typedef uint8_t gf_aes_word;

/* Least significant byte first; bit i is the coefficient of x^i. Inputs must be reduced, and outputs are. */
typedef gf_aes_word gf_aes_t[GF_AES_WORDS];

/* A polynomial of twice the size, in the same order. */
typedef gf_aes_word gf_aes_wide_t[GF_AES_WIDE_WORDS];

/*
 * Opaque, and as secret as the element that it came from. It may be copied, but belongs to this build of the code.
 * Secrets may index it, so keep it in RAM like the stack's, and not in flash or FRAM, which may be cached.
 */
typedef gf_aes_word gf_aes_prepared_t[GF_AES_PREPARED_BYTES];

#ifdef __cplusplus
extern "C" {
#endif

/* r = a + b. r may be a or b. */
void gf_aes_add(gf_aes_t r, const gf_aes_t a, const gf_aes_t b);

/* r = a * b mod f. r may be a or b. */
void gf_aes_mul(gf_aes_t r, const gf_aes_t a, const gf_aes_t b);

/* r = a^2 mod f. r may be a. */
void gf_aes_sqr(gf_aes_t r, const gf_aes_t a);

/* r = 1 / a mod f, and 0 gives 0. r may be a. */
void gf_aes_inv(gf_aes_t r, const gf_aes_t a);

/* r = a * b, not reduced. r must not overlap an input. */
void gf_aes_mul_wide(gf_aes_wide_t r, const gf_aes_t a, const gf_aes_t b);

/* r = a + b, not reduced. r may be a or b. */
void gf_aes_add_wide(gf_aes_wide_t r, const gf_aes_wide_t a, const gf_aes_wide_t b);

/* r = a mod f, for any bits in a. r may be a. */
void gf_aes_reduce(gf_aes_t r, const gf_aes_wide_t a);

/* p = b, in the form that mul_prepared takes. p must not overlap an input. */
void gf_aes_prepare(gf_aes_prepared_t p, const gf_aes_t b);

/* r = a * b mod f, where p was prepared from b. r may be a. */
void gf_aes_mul_prepared(gf_aes_t r, const gf_aes_t a, const gf_aes_prepared_t p);

/* s = a, most significant byte first. s may be a. */
void gf_aes_to_bytes(uint8_t s[GF_AES_BYTES], const gf_aes_t a);

/* r = s and returns 0; if s is not reduced, r = 0 and returns 1. r may be s. */
int gf_aes_from_bytes(gf_aes_t r, const uint8_t s[GF_AES_BYTES]);

/* returns 1 if a = b, else 0. */
int gf_aes_equal(const gf_aes_t a, const gf_aes_t b);

/* r = a if pick is 0, else b. r may be a or b. */
void gf_aes_select(gf_aes_t r, const gf_aes_t a, const gf_aes_t b, int pick);

/* r[i] = c * a[i], for each i under len, ignoring the factors' bits beyond an element. r may be a. */
void gf_aes_scale(uint8_t *r, const uint8_t *a, uint8_t c, size_t len);

/* r[i] = r[i] + c * a[i], for each i under len, ignoring the factors' bits beyond an element. r may be a. */
void gf_aes_scale_add(uint8_t *r, const uint8_t *a, uint8_t c, size_t len);

#ifdef __cplusplus
}
#endif

#endif
