/*
 * The elliptic curve P-256: y^2 = x^3 + ax + b over GF(2^256-2^224+2^192+2^96-1).
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the cortex-m0plus. To write it again, add --out DIR to:
 *   ecckit gen P-256 --target thumb --max-flash 4096 --only verify
 *
 * Constant time: the instructions run depend on no secret, but for whether it is refused and how many nonces RFC 6979
 * passes over. A compiler can undo that: `ecckit verify` checks it with its own. Power analysis is not covered.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 * Build with -Os: the deepest function then takes 824 bytes of stack at most, and otherwise up to 1400.
 */
#ifndef P256_H
#define P256_H

#include <stddef.h>
#include <stdint.h>

#include "p256_fe.h"

#define P256_SCALAR_BYTES 32 /* a private key, or any number mod n */
#define P256_COORD_BYTES 32 /* a coordinate, or a shared secret */
#define P256_POINT_BYTES 64 /* x then y */
#define P256_PUBLIC_KEY_BYTES 65 /* 4, x and y */
#define P256_COMPRESSED_BYTES 33 /* 2 or 3, and x */
#define P256_SIGNATURE_BYTES 64 /* r then s */
#define P256_DER_MAX_BYTES 72 /* the longest signature in DER */
#define P256_SEED_BYTES 40 /* for keygen */
#define P256_RANDOM_BYTES 32 /* for blinding */
#define P256_CONSTANT_TIME 1

/* The length of the signature that to_der wrote at der. */
#define P256_DER_LENGTH(der) ((der)[1] == 0x81 ? 3u + (der)[2] : 2u + (der)[1])

/* These bytes and then what public_key gives are a SubjectPublicKeyInfo in DER, which OpenSSL reads. */
#define P256_SPKI_PREFIX \
    0x30, 0x59, 0x30, 0x13, 0x06, 0x07, 0x2a, 0x86, 0x48, 0xce, 0x3d, 0x02, 0x01, 0x06, 0x08, 0x2a, 0x86, 0x48, \
    0xce, 0x3d, 0x03, 0x01, 0x07, 0x03, 0x42, 0x00

#define P256_ERR_SCALAR 1 /* a scalar is out of range, or a seed is not random */
#define P256_ERR_ENCODING 2 /* a wrong tag or length, in SEC 1 or DER */
#define P256_ERR_POINT 3 /* a point is unreduced, off the curve or outside the subgroup */
#define P256_ERR_INFINITY 4 /* the result is the point at infinity */
#define P256_ERR_SIGNATURE 5 /* the signature is not valid */
#define P256_ERR_SELF_TEST 6 /* a known answer came out wrong */
#define P256_ERR_MEMORY 7 /* too little stack is left above the program's variables, so nothing was computed */

#ifdef __GNUC__
#define P256_CHECK_RESULT __attribute__((warn_unused_result))
#else
#define P256_CHECK_RESULT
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

/* returns 0 if sig is pub's ECDSA signature of hash. Sizes: sig P256_SIGNATURE_BYTES. */
P256_CHECK_RESULT int p256_verify(const uint8_t *pub, size_t pub_len, const uint8_t *hash, size_t hash_len, const uint8_t *sig);

#ifdef __cplusplus
}
#endif

#endif
