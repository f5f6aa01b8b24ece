/*
 * Arithmetic modulo a prime of 255 bits, on plain numbers. p =
 *   2^255 - 19
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the cortex-m0plus. To write it again, add --out DIR to:
 *   ecckit gen '2^255-19' --target thumb
 *
 * Constant time: the instructions run, and their cycles, depend on no operand. Power analysis is not covered.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 */
#ifndef FP_255_19_H
#define FP_255_19_H

#include <stdint.h>

#define FP_255_19_BITS 255
#define FP_255_19_MONTGOMERY 0
#define FP_255_19_BYTES 32
#define FP_255_19_WORDS 8
#define FP_255_19_CONSTANT_TIME 1

typedef uint32_t fp_255_19_word;

/* Least significant byte first. Any number under 2^255 is an element, so a result may be p or more. */
typedef fp_255_19_word fp_255_19_t[FP_255_19_WORDS];

#ifdef __cplusplus
extern "C" {
#endif

/* r = a + b mod p. r may be a or b. */
void fp_255_19_add(fp_255_19_t r, const fp_255_19_t a, const fp_255_19_t b);

/* r = a - b mod p. r may be a or b. */
void fp_255_19_sub(fp_255_19_t r, const fp_255_19_t a, const fp_255_19_t b);

/* r = a * b mod p. r may be a or b. */
void fp_255_19_mul(fp_255_19_t r, const fp_255_19_t a, const fp_255_19_t b);

/* r = a * a mod p. r may be a. */
void fp_255_19_sqr(fp_255_19_t r, const fp_255_19_t a);

/* r = a * c mod p, for an ordinary number c. r may be a. */
void fp_255_19_mul_small(fp_255_19_t r, const fp_255_19_t a, uint16_t c);

/* r = 1 / a mod p, and 0 gives 0. r may be a. */
void fp_255_19_inv(fp_255_19_t r, const fp_255_19_t a);

/* r = a: from an integer to an element. r may be a. */
void fp_255_19_encode(fp_255_19_t r, const fp_255_19_t a);

/* r = a mod p, fully reduced: from an element to an integer. r may be a. */
void fp_255_19_decode(fp_255_19_t r, const fp_255_19_t a);

/* s = a, fully reduced, most significant byte first. It doesn't decode. s may be a. */
void fp_255_19_to_bytes(uint8_t s[FP_255_19_BYTES], const fp_255_19_t a);

/* r = s and returns 0; if s is not under p, r = 0 and returns 1. It doesn't encode. r may be s. */
int fp_255_19_from_bytes(fp_255_19_t r, const uint8_t s[FP_255_19_BYTES]);

/* returns 1 if a = b mod p, else 0. */
int fp_255_19_equal(const fp_255_19_t a, const fp_255_19_t b);

/* r = -a mod p. r may be a. */
void fp_255_19_neg(fp_255_19_t r, const fp_255_19_t a);

/* r = a / 2 mod p. r may be a. */
void fp_255_19_half(fp_255_19_t r, const fp_255_19_t a);

/* r = a square root of a and returns 0; if a has none, r = 0 and returns 1. r may be a. */
int fp_255_19_sqrt(fp_255_19_t r, const fp_255_19_t a);

/* returns 1 if a = 0 mod p, else 0. */
int fp_255_19_is_zero(const fp_255_19_t a);

/* r = a if pick is 0, else b. r may be a or b. */
void fp_255_19_select(fp_255_19_t r, const fp_255_19_t a, const fp_255_19_t b, int pick);

#ifdef __cplusplus
}
#endif

#endif
