/*
 * Arithmetic in GF(2^163), modulo f =
 *   x^163 + x^7 + x^6 + x^3 + 1
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the cortex-m0plus. To write it again, add --out DIR to:
 *   ecckit gen K-163 --target thumb
 *
 * VARIABLE TIME: the functions marked so leak their operands through their running time. Keep secrets out of them.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 */
#ifndef K163_SUPPORT_PUBLIC_FE_H
#define K163_SUPPORT_PUBLIC_FE_H

#include <stdint.h>

#define K163_SUPPORT_PUBLIC_FE_DEGREE 163
#define K163_SUPPORT_PUBLIC_FE_BYTES 21
#define K163_SUPPORT_PUBLIC_FE_WORDS 6
#define K163_SUPPORT_PUBLIC_FE_WIDE_WORDS 12
#define K163_SUPPORT_PUBLIC_FE_CONSTANT_TIME 0

typedef uint32_t k163_support_public_fe_word;

/* Least significant byte first; bit i is the coefficient of x^i. Inputs must be reduced, and outputs are. */
typedef k163_support_public_fe_word k163_support_public_fe_t[K163_SUPPORT_PUBLIC_FE_WORDS];

/* A polynomial of twice the size, in the same order. */
typedef k163_support_public_fe_word k163_support_public_fe_wide_t[K163_SUPPORT_PUBLIC_FE_WIDE_WORDS];

#ifdef __cplusplus
extern "C" {
#endif

/* r = a + b. r may be a or b. */
void k163_support_public_fe_add(k163_support_public_fe_t r, const k163_support_public_fe_t a, const k163_support_public_fe_t b);

/* r = a * b mod f. r may be a or b. */
void k163_support_public_fe_mul(k163_support_public_fe_t r, const k163_support_public_fe_t a, const k163_support_public_fe_t b);

/* r = a^2 mod f. r may be a. */
void k163_support_public_fe_sqr(k163_support_public_fe_t r, const k163_support_public_fe_t a);

/* r = 1 / a mod f, and 0 gives 0. r may be a. VARIABLE TIME. */
void k163_support_public_fe_inv(k163_support_public_fe_t r, const k163_support_public_fe_t a);

/* s = a, most significant byte first. s may be a. */
void k163_support_public_fe_to_bytes(uint8_t s[K163_SUPPORT_PUBLIC_FE_BYTES], const k163_support_public_fe_t a);

/* r = s and returns 0; if s is not reduced, r = 0 and returns 1. r may be s. */
int k163_support_public_fe_from_bytes(k163_support_public_fe_t r, const uint8_t s[K163_SUPPORT_PUBLIC_FE_BYTES]);

#ifdef __cplusplus
}
#endif

#endif
