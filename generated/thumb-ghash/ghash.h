/*
 * Arithmetic in GF(2^128), modulo f =
 *   x^128 + x^7 + x^2 + x + 1
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the cortex-m0plus. To write it again, add --out DIR to:
 *   ecckit gen 'x^128+x^7+x^2+x+1' --target thumb --only update
 *
 * Constant time: the instructions run, and their cycles, depend on no operand. Power analysis is not covered.
 * Secrets index RAM, so no data cache may cover the stack or the operands, as one may on a Cortex-M7.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 */
#ifndef GHASH_H
#define GHASH_H

#include <stddef.h>
#include <stdint.h>

#define GHASH_DEGREE 128
#define GHASH_BYTES 16
#define GHASH_WORDS 4
#define GHASH_WIDE_WORDS 8
#define GHASH_CONSTANT_TIME 1

typedef uint32_t ghash_word;

/* Least significant byte first; bit i is the coefficient of x^i. Inputs must be reduced, and outputs are. */
typedef ghash_word ghash_t[GHASH_WORDS];

/* A polynomial of twice the size, in the same order. */
typedef ghash_word ghash_wide_t[GHASH_WIDE_WORDS];

#ifdef __cplusplus
extern "C" {
#endif

/* y = the hash y with data folded in under the key h, padding a short last block with zeros. y must not overlap an input. */
void ghash_update(uint8_t y[16], const uint8_t h[16], const uint8_t *data, size_t len);

#ifdef __cplusplus
}
#endif

#endif
