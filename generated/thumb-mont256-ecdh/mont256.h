/*
 * The elliptic curve mont256: y^2 = x^3 + ax^2 + x over GF(65490*2^240+1).
 * No standard has a curve over an Optimal Prime Field: use one only where you control both ends.
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the cortex-m0plus. To write it again, add --out DIR to:
 *   ecckit gen mont256 --target thumb --only keygen,public_key,ecdh
 *
 * Constant time: the instructions run depend on no secret, but for whether it is refused.
 * A compiler can undo that: `ecckit verify` checks it with its own. Power analysis is not covered.
 * Secrets index RAM, so no data cache may cover the stack or the operands, as one may on a Cortex-M7.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 * Build with -Os: the deepest function then takes 800 bytes of stack at most, and otherwise up to 1296.
 */
#ifndef MONT256_H
#define MONT256_H

#include <stddef.h>
#include <stdint.h>

#include "mont256_fe.h"

#define MONT256_SCALAR_BYTES 32 /* a private key, or any number mod n */
#define MONT256_COORD_BYTES 32 /* a coordinate, or a shared secret */
#define MONT256_POINT_BYTES 32 /* x alone */
#define MONT256_PUBLIC_KEY_BYTES 32 /* x alone */
#define MONT256_SEED_BYTES 40 /* for keygen */
#define MONT256_RANDOM_BYTES 32 /* for blinding */
#define MONT256_CONSTANT_TIME 1

#define MONT256_ERR_SCALAR 1 /* a scalar is out of range, or a seed is not random */
#define MONT256_ERR_ENCODING 2 /* a wrong length */
#define MONT256_ERR_POINT 3 /* an x is not under p */
#define MONT256_ERR_INFINITY 4 /* the result is the point at infinity */
#define MONT256_ERR_SIGNATURE 5 /* the signature is not valid */
#define MONT256_ERR_SELF_TEST 6 /* a known answer came out wrong */
#define MONT256_ERR_MEMORY 7 /* too little stack is left above the program's variables, so nothing was computed */

#ifdef __GNUC__
#define MONT256_CHECK_RESULT __attribute__((warn_unused_result))
#else
#define MONT256_CHECK_RESULT
#endif

#ifdef __cplusplus
extern "C" {
#endif

/*
 * Numbers are big-endian. A private key k is from 1 to n - 1. A point is its x, and every x under p is on the curve or on
 * its twist, which is as strong. `random` is NULL, or fresh bytes for blinding; no value of it changes a result.
 * A function with a result returns 0, or an error with its output zeroed. Byte strings need no alignment, and an output
 * may overlap any input, though a state may not. A function that takes a secret wipes the stack that it used.
 */

/* k = seed mod n: a private key from fresh random bytes. A seed that gives 0, or that is one byte repeated, is
   refused. Sizes: k MONT256_SCALAR_BYTES, seed MONT256_SEED_BYTES. */
MONT256_CHECK_RESULT int mont256_keygen(uint8_t *k, const uint8_t *seed);

/* pub = the x of k * G. Sizes: pub MONT256_PUBLIC_KEY_BYTES, k MONT256_SCALAR_BYTES. */
MONT256_CHECK_RESULT int mont256_public_key(uint8_t *pub, const uint8_t *k, const uint8_t *random);

/* secret = the x of 8 * k * peer. Pass it through a key derivation function before use. Sizes: secret
   MONT256_COORD_BYTES, k MONT256_SCALAR_BYTES. */
MONT256_CHECK_RESULT int mont256_ecdh(uint8_t *secret, const uint8_t *k, const uint8_t *peer, size_t peer_len, const uint8_t *random);

#ifdef __cplusplus
}
#endif

#endif
