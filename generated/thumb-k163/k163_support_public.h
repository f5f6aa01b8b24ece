/*
 * The elliptic curve K-163: y^2 + xy = x^3 + ax^2 + b over GF(2^163).
 * K-163: its order has 163 bits, which is too weak for new designs.
 * NIST has deprecated binary curves (SP 800-186): use them where a protocol or its peers demand it.
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the cortex-m0plus. To write it again, add --out DIR to:
 *   ecckit gen K-163 --target thumb
 *
 * VARIABLE TIME: the running time leaks the scalar. Use it for verifying, and for keys that are used once.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 * Build with -Os: the deepest function then takes 1864 bytes of stack at most, and otherwise up to 2080.
 */
#ifndef K163_SUPPORT_PUBLIC_H
#define K163_SUPPORT_PUBLIC_H

#include <stddef.h>
#include <stdint.h>

#include "k163_support_public_fe.h"

#define K163_SUPPORT_PUBLIC_SCALAR_BYTES 21 /* a private key, or any number mod n */
#define K163_SUPPORT_PUBLIC_COORD_BYTES 21 /* a coordinate, or a shared secret */
#define K163_SUPPORT_PUBLIC_POINT_BYTES 42 /* x then y */
#define K163_SUPPORT_PUBLIC_PUBLIC_KEY_BYTES 43 /* 4, x and y */
#define K163_SUPPORT_PUBLIC_COMPRESSED_BYTES 22 /* 2 or 3, and x */
#define K163_SUPPORT_PUBLIC_SIGNATURE_BYTES 42 /* r then s */
#define K163_SUPPORT_PUBLIC_DER_MAX_BYTES 48 /* the longest signature in DER */
#define K163_SUPPORT_PUBLIC_SEED_BYTES 29 /* for keygen */
#define K163_SUPPORT_PUBLIC_RANDOM_BYTES 21 /* for blinding */
#define K163_SUPPORT_PUBLIC_CONSTANT_TIME 0

/* The length of the signature that to_der wrote at der. */
#define K163_SUPPORT_PUBLIC_DER_LENGTH(der) ((der)[1] == 0x81 ? 3u + (der)[2] : 2u + (der)[1])

/* These bytes and then what public_key gives are a SubjectPublicKeyInfo in DER, which OpenSSL reads. */
#define K163_SUPPORT_PUBLIC_SPKI_PREFIX \
    0x30, 0x40, 0x30, 0x10, 0x06, 0x07, 0x2a, 0x86, 0x48, 0xce, 0x3d, 0x02, 0x01, 0x06, 0x05, 0x2b, 0x81, 0x04, \
    0x00, 0x01, 0x03, 0x2c, 0x00

#define K163_SUPPORT_PUBLIC_ERR_SCALAR 1 /* a scalar is out of range, or a seed is not random */
#define K163_SUPPORT_PUBLIC_ERR_ENCODING 2 /* a wrong tag or length, in SEC 1 or DER */
#define K163_SUPPORT_PUBLIC_ERR_POINT 3 /* a point is unreduced, off the curve or outside the subgroup */
#define K163_SUPPORT_PUBLIC_ERR_INFINITY 4 /* the result is the point at infinity */
#define K163_SUPPORT_PUBLIC_ERR_SIGNATURE 5 /* the signature is not valid */
#define K163_SUPPORT_PUBLIC_ERR_SELF_TEST 6 /* a known answer came out wrong */
#define K163_SUPPORT_PUBLIC_ERR_MEMORY 7 /* too little stack is left above the program's variables, so nothing was computed */

#ifdef __GNUC__
#define K163_SUPPORT_PUBLIC_CHECK_RESULT __attribute__((warn_unused_result))
#else
#define K163_SUPPORT_PUBLIC_CHECK_RESULT
#endif

#ifdef __cplusplus
extern "C" {
#endif

/*
 * Numbers are big-endian. A private key k is from 1 to n - 1. Every point is checked, and must have order n. `pub` and
 * `peer` are SEC 1 encodings, compressed or not. `random` is NULL, or fresh bytes for blinding and for the nonce; no
 * value of it changes a point or a shared secret.
 * A function with a result returns 0, or an error with its output zeroed. Byte strings need no alignment, and an output
 * may overlap any input, though a state may not. A function that takes a secret wipes the stack that it used.
 */

/* returns 0 if sig is pub's ECDSA signature of hash. Sizes: sig K163_SUPPORT_PUBLIC_SIGNATURE_BYTES. */
K163_SUPPORT_PUBLIC_CHECK_RESULT int k163_support_public_verify(const uint8_t *pub, size_t pub_len, const uint8_t *hash, size_t hash_len, const uint8_t *sig);

#ifdef __cplusplus
}
#endif

#endif
