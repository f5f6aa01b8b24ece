/*
 * Arithmetic in GF(2^128), modulo f =
 *   x^128 + x^7 + x^2 + x + 1
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the msp430g2553. To write it again, add --out DIR to:
 *   ecckit gen 'x^128+x^7+x^2+x+1' --target msp430 --mcu msp430g2553 --only update
 *
 * Constant time: the instructions run, and their cycles, depend on no operand. Power analysis is not covered.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 */
#ifndef GHASH_H
#define GHASH_H

#include <stddef.h>
#include <stdint.h>

#define GHASH_DEGREE 128
#define GHASH_BYTES 16
#define GHASH_WORDS 8
#define GHASH_WIDE_WORDS 16
#define GHASH_PREPARED_BYTES 16
#define GHASH_CONSTANT_TIME 1

typedef uint16_t ghash_word;

/* Least significant byte first; bit i is the coefficient of x^i. Inputs must be reduced, and outputs are. */
typedef ghash_word ghash_t[GHASH_WORDS];

/* A polynomial of twice the size, in the same order. */
typedef ghash_word ghash_wide_t[GHASH_WIDE_WORDS];

/*
 * Opaque, and as secret as the element that it came from. It may be copied, but belongs to this build of the code.
 * Secrets may index it, so keep it in RAM like the stack's, and not in flash or FRAM, which may be cached.
 */
typedef ghash_word ghash_prepared_t[GHASH_PREPARED_BYTES / 2];

#ifdef __cplusplus
extern "C" {
#endif

/* r = a * b mod f. r may be a or b. */
void ghash_mul(ghash_t r, const ghash_t a, const ghash_t b);

/* p = b, in the form that mul_prepared takes. p must not overlap an input. */
void ghash_prepare(ghash_prepared_t p, const ghash_t b);

/* r = a * b mod f, where p was prepared from b. r may be a. */
void ghash_mul_prepared(ghash_t r, const ghash_t a, const ghash_prepared_t p);

/* y = the hash y with data folded in under the key h, padding a short last block with zeros. y must not overlap an input. */
void ghash_update(uint8_t y[16], const uint8_t h[16], const uint8_t *data, size_t len);

#ifdef __cplusplus
}
#endif

#endif
