/*
 * Arithmetic modulo a prime of 256 bits, with Montgomery's R = 2^256. p =
 *   65490*2^240 + 1
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the cortex-m0plus. To write it again, add --out DIR to:
 *   ecckit gen mont256 --target thumb --only keygen,public_key,ecdh
 *
 * Constant time: the instructions run, and their cycles, depend on no operand. Power analysis is not covered.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 */
#ifndef MONT256_FE_H
#define MONT256_FE_H

#include <stdint.h>

#define MONT256_FE_BITS 256
#define MONT256_FE_MONTGOMERY 1
#define MONT256_FE_BYTES 32
#define MONT256_FE_WORDS 8
#define MONT256_FE_CONSTANT_TIME 1

typedef uint32_t mont256_fe_word;

/* Least significant byte first. Any number under 2^256 is an element, so a result may be p or more. */
typedef mont256_fe_word mont256_fe_t[MONT256_FE_WORDS];

#ifdef __cplusplus
extern "C" {
#endif

/* r = a + b mod p. r may be a or b. */
void mont256_fe_add(mont256_fe_t r, const mont256_fe_t a, const mont256_fe_t b);

/* r = a - b mod p. r may be a or b. */
void mont256_fe_sub(mont256_fe_t r, const mont256_fe_t a, const mont256_fe_t b);

/* r = a * b / R mod p: the product, in Montgomery form. r may be a or b. */
void mont256_fe_mul(mont256_fe_t r, const mont256_fe_t a, const mont256_fe_t b);

/* r = a * a / R mod p. r may be a. */
void mont256_fe_sqr(mont256_fe_t r, const mont256_fe_t a);

/* r = a * c mod p, for an ordinary number c. r may be a. */
void mont256_fe_mul_small(mont256_fe_t r, const mont256_fe_t a, uint16_t c);

/* r = R * R / a mod p: the inverse, in Montgomery form. 0 gives 0. r may be a. */
void mont256_fe_inv(mont256_fe_t r, const mont256_fe_t a);

/* r = a * R mod p: from an integer to Montgomery form. r may be a. */
void mont256_fe_encode(mont256_fe_t r, const mont256_fe_t a);

/* r = a / R mod p, fully reduced: from Montgomery form to an integer. r may be a. */
void mont256_fe_decode(mont256_fe_t r, const mont256_fe_t a);

/* s = a, fully reduced, most significant byte first. It doesn't decode. s may be a. */
void mont256_fe_to_bytes(uint8_t s[MONT256_FE_BYTES], const mont256_fe_t a);

/* r = s and returns 0; if s is not under p, r = 0 and returns 1. It doesn't encode. r may be s. */
int mont256_fe_from_bytes(mont256_fe_t r, const uint8_t s[MONT256_FE_BYTES]);

/* returns 1 if a = b mod p, else 0. */
int mont256_fe_equal(const mont256_fe_t a, const mont256_fe_t b);

#ifdef __cplusplus
}
#endif

#endif
