/*
 * Arithmetic modulo a prime of 256 bits, with Montgomery's R = 2^256. p =
 *   2^256 - 2^224 + 2^192 + 2^96 - 1
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the cortex-m0plus. To write it again, add --out DIR to:
 *   ecckit gen P-256 --target thumb --max-flash 4096 --only verify
 *
 * Constant time: the instructions run, and their cycles, depend on no operand. Power analysis is not covered.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 */
#ifndef P256_FE_H
#define P256_FE_H

#include <stdint.h>

#define P256_FE_BITS 256
#define P256_FE_MONTGOMERY 1
#define P256_FE_BYTES 32
#define P256_FE_WORDS 8
#define P256_FE_CONSTANT_TIME 1

typedef uint32_t p256_fe_word;

/* Least significant byte first. Any number under 2^256 is an element, so a result may be p or more. */
typedef p256_fe_word p256_fe_t[P256_FE_WORDS];

#ifdef __cplusplus
extern "C" {
#endif

/* r = a + b mod p. r may be a or b. */
void p256_fe_add(p256_fe_t r, const p256_fe_t a, const p256_fe_t b);

/* r = a - b mod p. r may be a or b. */
void p256_fe_sub(p256_fe_t r, const p256_fe_t a, const p256_fe_t b);

/* r = a * b / R mod p: the product, in Montgomery form. r may be a or b. */
void p256_fe_mul(p256_fe_t r, const p256_fe_t a, const p256_fe_t b);

/* r = a * a / R mod p. r may be a. */
void p256_fe_sqr(p256_fe_t r, const p256_fe_t a);

/* r = a * R mod p: from an integer to Montgomery form. r may be a. */
void p256_fe_encode(p256_fe_t r, const p256_fe_t a);

/* r = a / R mod p, fully reduced: from Montgomery form to an integer. r may be a. */
void p256_fe_decode(p256_fe_t r, const p256_fe_t a);

/* returns 1 if a = b mod p, else 0. */
int p256_fe_equal(const p256_fe_t a, const p256_fe_t b);

#ifdef __cplusplus
}
#endif

#endif
