/*
 * Arithmetic modulo a prime of 160 bits, with Montgomery's R = 2^160. p =
 *   65356*2^144 + 1
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the atmega128. To write it again, add --out DIR to:
 *   ecckit gen '65356*2^144+1' --target avr --optimize size
 *
 * Constant time: the instructions run, and their cycles, depend on no operand. Power analysis is not covered.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 */
#ifndef OPF160_H
#define OPF160_H

#include <stdint.h>

#define OPF160_BITS 160
#define OPF160_MONTGOMERY 1
#define OPF160_BYTES 20
#define OPF160_WORDS 20
#define OPF160_CONSTANT_TIME 1

typedef uint8_t opf160_word;

/* Least significant byte first. Any number under 2^160 is an element, so a result may be p or more. */
typedef opf160_word opf160_t[OPF160_WORDS];

#ifdef __cplusplus
extern "C" {
#endif

/* r = a + b mod p. r may be a or b. */
void opf160_add(opf160_t r, const opf160_t a, const opf160_t b);

/* r = a - b mod p. r may be a or b. */
void opf160_sub(opf160_t r, const opf160_t a, const opf160_t b);

/* r = a * b / R mod p: the product, in Montgomery form. r may be a or b. */
void opf160_mul(opf160_t r, const opf160_t a, const opf160_t b);

/* r = a * a / R mod p. r may be a. */
void opf160_sqr(opf160_t r, const opf160_t a);

/* r = a * c mod p, for an ordinary number c. r may be a. */
void opf160_mul_small(opf160_t r, const opf160_t a, uint16_t c);

/* r = R * R / a mod p: the inverse, in Montgomery form. 0 gives 0. r may be a. */
void opf160_inv(opf160_t r, const opf160_t a);

/* r = a * R mod p: from an integer to Montgomery form. r may be a. */
void opf160_encode(opf160_t r, const opf160_t a);

/* r = a / R mod p, fully reduced: from Montgomery form to an integer. r may be a. */
void opf160_decode(opf160_t r, const opf160_t a);

/* s = a, fully reduced, most significant byte first. It doesn't decode. s may be a. */
void opf160_to_bytes(uint8_t s[OPF160_BYTES], const opf160_t a);

/* r = s and returns 0; if s is not under p, r = 0 and returns 1. It doesn't encode. r may be s. */
int opf160_from_bytes(opf160_t r, const uint8_t s[OPF160_BYTES]);

/* returns 1 if a = b mod p, else 0. */
int opf160_equal(const opf160_t a, const opf160_t b);

/* r = -a mod p. r may be a. */
void opf160_neg(opf160_t r, const opf160_t a);

/* r = a / 2 mod p. r may be a. */
void opf160_half(opf160_t r, const opf160_t a);

/* r = a square root of a and returns 0; if a has none, r = 0 and returns 1. r may be a. */
int opf160_sqrt(opf160_t r, const opf160_t a);

/* returns 1 if a = 0 mod p, else 0. */
int opf160_is_zero(const opf160_t a);

/* r = a if pick is 0, else b. r may be a or b. */
void opf160_select(opf160_t r, const opf160_t a, const opf160_t b, int pick);

/* As mul, but p is u * 2^(32 * words - 16) + 1 and R is 2^(32 * words), for a u of 16 bits and 2 to 64 words. */
void opf160_mul_any(uint8_t *r, const uint8_t *a, const uint8_t *b, uint16_t u, uint8_t words);

/* As sqr, but p is u * 2^(32 * words - 16) + 1 and R is 2^(32 * words), for a u of 16 bits and 2 to 64 words. */
void opf160_sqr_any(uint8_t *r, const uint8_t *a, uint16_t u, uint8_t words);

/* As add, but p is u * 2^(32 * words - 16) + 1 and R is 2^(32 * words), for a u of 16 bits and 2 to 64 words. */
void opf160_add_any(uint8_t *r, const uint8_t *a, const uint8_t *b, uint16_t u, uint8_t words);

/* As sub, but p is u * 2^(32 * words - 16) + 1 and R is 2^(32 * words), for a u of 16 bits and 2 to 64 words. */
void opf160_sub_any(uint8_t *r, const uint8_t *a, const uint8_t *b, uint16_t u, uint8_t words);

#ifdef __cplusplus
}
#endif

#endif
