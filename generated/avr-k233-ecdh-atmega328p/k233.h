/*
 * The elliptic curve K-233: y^2 + xy = x^3 + ax^2 + b over GF(2^233).
 * NIST has deprecated binary curves (SP 800-186): use them where a protocol or its peers demand it.
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the atmega328p. To write it again, add --out DIR to:
 *   ecckit gen K-233 --target avr --mcu atmega328p --max-flash 24000 --max-stack 1280 --only keygen,public_key,ecdh
 *
 * Constant time: the instructions run depend on no secret, but for whether it is refused and how many nonces RFC 6979
 * passes over. A compiler can undo that: `ecckit verify` checks it with its own. Power analysis is not covered.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 * Build with -Os: the deepest function then takes 1156 bytes of stack at most, and otherwise up to 1236.
 */
#ifndef K233_H
#define K233_H

#include <stddef.h>
#include <stdint.h>

#include "k233_fe.h"

#define K233_SCALAR_BYTES 29 /* a private key, or any number mod n */
#define K233_COORD_BYTES 30 /* a coordinate, or a shared secret */
#define K233_POINT_BYTES 60 /* x then y */
#define K233_PUBLIC_KEY_BYTES 61 /* 4, x and y */
#define K233_COMPRESSED_BYTES 31 /* 2 or 3, and x */
#define K233_SIGNATURE_BYTES 58 /* r then s */
#define K233_DER_MAX_BYTES 66 /* the longest signature in DER */
#define K233_SEED_BYTES 37 /* for keygen */
#define K233_RANDOM_BYTES 30 /* for blinding */
#define K233_CONSTANT_TIME 1

/* The length of the signature that to_der wrote at der. */
#define K233_DER_LENGTH(der) ((der)[1] == 0x81 ? 3u + (der)[2] : 2u + (der)[1])

/* These bytes and then what public_key gives are a SubjectPublicKeyInfo in DER, which OpenSSL reads. */
#define K233_SPKI_PREFIX \
    0x30, 0x52, 0x30, 0x10, 0x06, 0x07, 0x2a, 0x86, 0x48, 0xce, 0x3d, 0x02, 0x01, 0x06, 0x05, 0x2b, 0x81, 0x04, \
    0x00, 0x1a, 0x03, 0x3e, 0x00

#define K233_ERR_SCALAR 1 /* a scalar is out of range, or a seed is not random */
#define K233_ERR_ENCODING 2 /* a wrong tag or length, in SEC 1 or DER */
#define K233_ERR_POINT 3 /* a point is unreduced, off the curve or outside the subgroup */
#define K233_ERR_INFINITY 4 /* the result is the point at infinity */
#define K233_ERR_SIGNATURE 5 /* the signature is not valid */
#define K233_ERR_SELF_TEST 6 /* a known answer came out wrong */
#define K233_ERR_MEMORY 7 /* too little stack is left above the program's variables, so nothing was computed */

#ifdef __GNUC__
#define K233_CHECK_RESULT __attribute__((warn_unused_result))
#else
#define K233_CHECK_RESULT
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

/* k = seed mod n: a private key from fresh random bytes. A seed that gives 0, or that is one byte repeated, is
   refused. Sizes: k K233_SCALAR_BYTES, seed K233_SEED_BYTES. */
K233_CHECK_RESULT int k233_keygen(uint8_t *k, const uint8_t *seed);

/* pub = k * G, as SEC 1 encodes it. Sizes: pub K233_PUBLIC_KEY_BYTES, k K233_SCALAR_BYTES. */
K233_CHECK_RESULT int k233_public_key(uint8_t *pub, const uint8_t *k, const uint8_t *random);

/* secret = the x of k * peer. Pass it through a key derivation function before use. Sizes: secret K233_COORD_BYTES,
   k K233_SCALAR_BYTES. */
K233_CHECK_RESULT int k233_ecdh(uint8_t *secret, const uint8_t *k, const uint8_t *peer, size_t peer_len, const uint8_t *random);

#ifdef __cplusplus
}
#endif

#endif
