/*
 * The elliptic curve K-163: y^2 + xy = x^3 + ax^2 + b over GF(2^163).
 * K-163: its order has 163 bits, which is too weak for new designs.
 * NIST has deprecated binary curves (SP 800-186): use them where a protocol or its peers demand it.
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the cortex-m0plus. To write it again, add --out DIR to:
 *   ecckit gen K-163 --target thumb
 *
 * Constant time: the instructions run depend on no secret, but for whether it is refused and how many nonces RFC 6979
 * passes over. A compiler can undo that: `ecckit verify` checks it with its own. Power analysis is not covered.
 * Secrets index RAM, so no data cache may cover the stack or the operands, as one may on a Cortex-M7.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 * Build with -Os: the deepest function then takes 2032 bytes of stack at most, and otherwise up to 2328.
 */

/* The build stops on any chip where this code would be wrong. */
#if !defined(__arm__)
#if defined(__AVR__)
#error "k163: this code is for Arm Cortex-M, and the compiler is for AVR. Run: ecckit gen K-163 --target avr --mcu PART --out DIR"
#elif defined(__MSP430__)
#error "k163: this code is for Arm Cortex-M, and the compiler is for MSP430. Run: ecckit gen K-163 --target msp430 --mcu PART --out DIR"
#else
#error "k163: this code is for Arm Cortex-M, and the compiler is for another architecture. Run: ecckit gen K-163 --target c --out DIR"
#endif
#elif defined(__ARMEB__) || defined(__ARM_BIG_ENDIAN)
#error "k163: this code is little-endian, and the build is big-endian. Run: ecckit gen K-163 --target c --out DIR"
#elif !defined(__ARM_ARCH) || __ARM_ARCH < 6
#error "k163: this code needs ARMv6 or later. Give -mcpu, or for an older core run: ecckit gen K-163 --target c --out DIR"
#elif !defined(__ARM_ARCH_6M__) && !defined(__ARM_ARCH_6SM__) && !defined(__ARM_ARCH_7M__) && !defined(K163_UNCACHED_RAM)
#error "k163: this code indexes tables in RAM by secrets, which a data cache would leak, and this architecture may have one. Define K163_UNCACHED_RAM if no cache covers the stack and the operands, as on most Cortex-M4 parts, or else run: ecckit gen K-163 --target thumb --mcu PART --out DIR"
#else

/* Freestanding C99. It calls only the other sources in this folder. */

#include "k163.h"

#define QUOTE(text) #text
#define SECTION(kind, line) __attribute__((section(kind ".k163_" QUOTE(line))))

/*
 * Inlining would merge frames that are never needed together, and bring secrets above the part that is wiped. With a
 * section of its own, a function is dropped by --gc-sections whatever the compiler's flags.
 */
#define NOINLINE __attribute__((noinline)) SECTION(".text", __LINE__)

#define IN_FLASH SECTION(".rodata", __LINE__)

typedef const uint8_t *rom;

#define ROM(table) ((rom)(table))

/* A count of at most 255. */
typedef unsigned small;

/* All ones or all zeros, as wide as a register. */
typedef uint32_t mask;

#define SCALAR_BYTES K163_SCALAR_BYTES
#define COORD_BYTES K163_COORD_BYTES
#define POINT_BYTES K163_POINT_BYTES
#define PUBLIC_KEY_BYTES K163_PUBLIC_KEY_BYTES
#define COMPRESSED_BYTES K163_COMPRESSED_BYTES
#define SIGNATURE_BYTES K163_SIGNATURE_BYTES
#define DER_MAX_BYTES K163_DER_MAX_BYTES
#define SEED_BYTES K163_SEED_BYTES
#define RANDOM_BYTES K163_RANDOM_BYTES
#define ERR_SCALAR K163_ERR_SCALAR
#define ERR_ENCODING K163_ERR_ENCODING
#define ERR_POINT K163_ERR_POINT
#define ERR_INFINITY K163_ERR_INFINITY
#define ERR_SIGNATURE K163_ERR_SIGNATURE
#define ERR_SELF_TEST K163_ERR_SELF_TEST
#define ERR_MEMORY K163_ERR_MEMORY
#define FE_WORDS 6
#define MANY 2 /* the count of points in any sum that has more than one */
#define DEGREE 163
#define TOP_BYTE 7 /* the bits of a coordinate's first byte */
#define ORDER_BITS 163
#define SPARE_BITS 5 /* in a scalar's first byte */
#define LIMB_BITS 32
#define LIMB_LOG 2 /* of a limb's bytes */
#define LIMBS 7
#define MINUS_INVERSE 0x972ad6f1 /* -1/n, modulo one limb */
#define BATCHES 13 /* of division steps, of which (9437 * ORDER_BITS + 1) / 4096 are proved to be enough */
#define NONCE_STREAM_BYTES 32
#define HALF_BYTES 12 /* of each coordinate of k mod delta */
#define HALF_LIMBS 3
#define LOW_LIMBS 3 /* of k, that reach the remainder */
#define TOP_LIMBS 4 /* of k, that reach the quotient */
#define CONSTANT_LIMBS 4
#define FRACTION_LIMBS 4 /* of the quotient */
#define QUOTIENT_LIMBS 8
#define ALPHA_BYTES 128
#define WIDTH 5
#define ENTRIES 8
#define DIGITS 42 /* enough for any scalar */
#define BASE_WIDTH 8
#define BASE_ENTRIES 64
#define BASE_DIGITS 24 /* enough for any scalar */
#define PLACES 165
#define LINK_DIGIT 0
#define LINK_PARENT 1
#define LINK_SIGN 2
#define LINK_SHIFT 3
#define LINK_UNIT 4
#define LINK_BYTES 5
#define BASE_COLUMNS 6
#define KERNEL_LIMBS 6 /* that the kernels for scalars write */
#define PIECE_BYTES 20 /* of which any number is under n */

/* An integer, lowest limb first. It has three bits and a limb to spare, for signs and carries. */
typedef uint32_t limb;
typedef limb scalar[LIMBS];

#define ONES ((limb)-1)

typedef k163_fe_word word;
typedef k163_fe_t fe;

/* How deep a function goes: with -Os, and with any other level or a stack protector, which enlarges the frames. */
/* The first figure is for this architecture alone, since another has other frames, and its interrupts push more. */
#if defined(__OPTIMIZE_SIZE__) && !defined(__SSP__) && !defined(__SSP_STRONG__) && !defined(__SSP_ALL__) && \
    (defined(__ARM_ARCH_6M__) || defined(__ARM_ARCH_6SM__))
#define DEPTH(size, other) size
#else
#define DEPTH(size, other) other
#endif

#define BASE_MUL_DEPTH DEPTH(1160, 1552)
#define POINT_MUL_DEPTH DEPTH(1712, 2096)
#define POINT_ADD_DEPTH DEPTH(968, 1312)
#define KEYGEN_DEPTH DEPTH(408, 960)
#define PUBLIC_KEY_DEPTH DEPTH(1176, 1672)
#define COMPRESS_DEPTH DEPTH(864, 1240)
#define DECOMPRESS_DEPTH DEPTH(888, 1360)
#define VALIDATE_DEPTH DEPTH(872, 1360)
#define ECDH_DEPTH DEPTH(1712, 2096)
#define SIGN_DEPTH DEPTH(1408, 1944)
#define SIGN_WITH_NONCE_DEPTH DEPTH(1296, 1848)
#define VERIFY_DEPTH DEPTH(1888, 2080)
#define TO_DER_DEPTH DEPTH(240, 680)
#define FROM_DER_DEPTH DEPTH(192, 536)
#define SCALAR_ADD_DEPTH DEPTH(296, 816)
#define SCALAR_SUB_DEPTH DEPTH(328, 840)
#define SCALAR_MUL_DEPTH DEPTH(384, 960)
#define SCALAR_INV_DEPTH DEPTH(480, 936)
#define SCALAR_REDUCE_DEPTH DEPTH(400, 960)
#define SELF_TEST_DEPTH DEPTH(2024, 2288)
#define SHA256_DEPTH DEPTH(456, 904)
#define SHA256_INIT_DEPTH DEPTH(64, 360)
#define SHA256_UPDATE_DEPTH DEPTH(328, 680)
#define SHA256_FINAL_DEPTH DEPTH(328, 680)

#define fe_add k163_fe_add
#define fe_mul k163_fe_mul
#define fe_sqr k163_fe_sqr
#define fe_inv k163_fe_inv
#define fe_to_bytes k163_fe_to_bytes
#define fe_from_bytes k163_fe_from_bytes

void k163_support_sha256_compress(uint8_t *chain, const uint8_t *block);
#define sha256_compress k163_support_sha256_compress

void k163_support_mul_kernel(uint32_t *r, const uint32_t *a, const uint32_t *b);
#define mul_kernel k163_support_mul_kernel

void k163_support_inv_kernel(uint32_t *r, const uint32_t *a);
#define inv_kernel k163_support_inv_kernel

/* Verification has no secret, so it has faster code of its own. */
int k163_support_public_verify(const uint8_t *pub, size_t pub_len, const uint8_t *hash, size_t hash_len, const uint8_t *sig);
#define verify_body k163_support_public_verify

typedef struct {
    fe x, y;
} affine;

/* Bit i is the trace of x^i. */
static const word TRACE_MASK[6] IN_FLASH = {
    0x00000001, 0x00000000, 0x00000000, 0x00000000, 0x20000000, 0x00000000,
};

/* n. */
static const limb ORDER[7] IN_FLASH = {
    0x99f8a5ef, 0xa2e0cc0d, 0x00020108, 0x00000000, 0x00000000, 0x00000004, 0x00000000,
};

/* The first chaining value. */
static const uint8_t SHA256_START[32] IN_FLASH = {
    0x6a, 0x09, 0xe6, 0x67, 0xbb, 0x67, 0xae, 0x85, 0x3c, 0x6e, 0xf3, 0x72, 0xa5, 0x4f, 0xf5, 0x3a, 0x51, 0x0e,
    0x52, 0x7f, 0x9b, 0x05, 0x68, 0x8c, 0x1f, 0x83, 0xd9, 0xab, 0x5b, 0xe0, 0xcd, 0x19,
};

/* The chaining values after HMAC's two padded keys, for a key of zeros. */
static const uint8_t ZERO_KEY[64] IN_FLASH = {
    0xf4, 0x54, 0xde, 0xad, 0x97, 0x25, 0x21, 0x4f, 0x90, 0xda, 0xf2, 0xa0, 0xdf, 0x12, 0x28, 0xea, 0x64, 0xe5,
    0x75, 0x0f, 0xa3, 0x92, 0x41, 0x81, 0x82, 0x4a, 0x93, 0x2b, 0xf8, 0xe0, 0x4e, 0x32, 0xd3, 0x85, 0x48, 0x0f,
    0x7a, 0xbb, 0x64, 0x77, 0x37, 0xc9, 0xc5, 0x38, 0x5d, 0xd8, 0x24, 0x67, 0x8e, 0x04, 0x3a, 0x72, 0x75, 0x34,
    0x34, 0xb0, 0xde, 0xb8, 0x28, 0x18, 0x36, 0x1d, 0x45, 0xa6,
};

/* For each coordinate of the quotient: its reciprocal, and what a unit of it adds to a and to b. */
static const limb DELTA[24] IN_FLASH = {
    0xfb961baa, 0x9cef72d3, 0x346b4909, 0x0000888d, 0xcc535f89, 0x550457d5, 0xfffe7dbf, 0xffffffff, 0x40112ada,
    0x26b17bfc, 0x00009ff4, 0x00000000, 0x6bf72591, 0x10044ab6, 0x09ac5eff, 0x000027fd, 0x7fddaa4c, 0xb29d0807,
    0xfffec017, 0xffffffff, 0x8c4234af, 0x2e52dbd9, 0xfffdddcb, 0xffffffff,
};

/* The a and b of each u mod tau^5. */
static const uint8_t ALPHAS[16] IN_FLASH = {
    0x01, 0x00, 0xfd, 0xff, 0xff, 0xff, 0x01, 0xff, 0xfd, 0xfe, 0xff, 0xfe, 0x01, 0xfe, 0x01, 0x03,
};

/* The a and b of each u mod tau^8. */
static const uint8_t BASE_ALPHAS[128] IN_FLASH = {
    0x01, 0x00, 0x03, 0x00, 0x05, 0x00, 0x07, 0x00, 0xfb, 0x03, 0xfd, 0x03, 0xff, 0x03, 0x01, 0x03, 0x03, 0x03,
    0x05, 0x03, 0x07, 0x03, 0x09, 0x03, 0xfd, 0x06, 0xff, 0x06, 0x01, 0x06, 0x03, 0x06, 0x05, 0x06, 0x07, 0x06,
    0x09, 0x06, 0x0b, 0x06, 0xf9, 0xf8, 0xfb, 0xf8, 0xfd, 0xf8, 0xff, 0xf8, 0x01, 0xf8, 0xf5, 0xfb, 0xf7, 0xfb,
    0xf9, 0xfb, 0xfb, 0xfb, 0xfd, 0xfb, 0xff, 0xfb, 0x01, 0xfb, 0x03, 0xfb, 0xf7, 0xfe, 0xf9, 0xfe, 0xfb, 0xfe,
    0xfd, 0xfe, 0xff, 0xfe, 0x01, 0xfe, 0x03, 0xfe, 0x05, 0xfe, 0xf9, 0x01, 0xfb, 0x01, 0xfd, 0x01, 0xff, 0x01,
    0x01, 0x01, 0x03, 0x01, 0x05, 0x01, 0x07, 0x01, 0x09, 0x01, 0xfd, 0x04, 0xff, 0x04, 0x01, 0x04, 0x03, 0x04,
    0x05, 0x04, 0x07, 0x04, 0x09, 0x04, 0x0b, 0x04, 0xff, 0x07, 0x01, 0x07, 0x03, 0x07, 0x05, 0x07, 0x07, 0x07,
    0x09, 0x07,
};

/* alpha[digit] = sign * tau^shift * alpha[parent] + unit, where 0x80 is -1 and 0 is 1.
   With no shift there is no unit, and the factor is mu - tau. */
static const uint8_t LINKS[35] IN_FLASH = {
    0x02, 0x00, 0x80, 0x00, 0x00, 0x03, 0x02, 0x00, 0x00, 0x00, 0x05, 0x03, 0x00, 0x01, 0x00, 0x01, 0x03, 0x80,
    0x00, 0x00, 0x04, 0x03, 0x00, 0x01, 0x80, 0x06, 0x01, 0x80, 0x01, 0x80, 0x07, 0x01, 0x80, 0x00, 0x00,
};

/* x and s of each alpha_u * G, and then of the same points moved on by a row of digits. */
static const affine BASE_TABLES[256] IN_FLASH = {
    {{0x5c94eee8, 0xde4e6d5e, 0xaa07d793, 0x7bbc11ac, 0xfe13c053, 0x00000002}, {0xb2227367, 0x0d599f74, 0x6fddadae,
    0x766d6450, 0xf80cd7ef, 0x00000004}}, {{0x20f69520, 0x820033db, 0x2828024f, 0xa2af8e3f, 0xacfcfcc9, 0x00000002},
    {0x7c35bc40, 0x0e3eee1a, 0x45f02570, 0xf5c3002c, 0xd9c5f7d1, 0x00000007}}, {{0x107b6b6c, 0x8884a04e, 0x0294e828,
    0x423edff6, 0x799f22e9, 0x00000003}, {0x40562a0d, 0xe14c5823, 0xa0833d31, 0x17e66a0e, 0x9f7e6bb8, 0x00000002}},
    {{0x5c6ba200, 0xa51b7d38, 0x11464326, 0xd05b617b, 0xbe052cca, 0x00000007}, {0x37c323c9, 0x110bc40d, 0x597b3b6f,
    0x48ccfc7e, 0xd0176dff, 0x00000001}}, {{0xf50567d5, 0x99406259, 0xe6bf78e9, 0xd4f0d1b1, 0xcee0935b, 0x00000001},
    {0xcda3094f, 0x3162db2e, 0x248fe8cf, 0x810e8bf0, 0x3b87a256, 0x00000000}}, {{0xf3661981, 0x2f7f4278, 0x78c0b62b,
    0x8d798717, 0x8fd027bd, 0x00000004}, {0x2fb7a473, 0x2737febe, 0xd44f2356, 0x2588e103, 0xf27d1979, 0x00000003}},
    {{0xde029b71, 0xe8042bd8, 0xfbebdbcf, 0x375209bf, 0x1909c86f, 0x00000005}, {0x1a6260c0, 0x46794d9d, 0x7470eb4b,
    0xf43f4a20, 0xab31c0d2, 0x00000000}}, {{0x5fde2a56, 0xc7eef084, 0x7764a39a, 0xeef24a99, 0xa595788a, 0x00000001},
    {0x0e150127, 0x0dedaca1, 0x3d76e045, 0x26835729, 0xdcd052c8, 0x00000002}}, {{0x4f72a744, 0x346a691a, 0x4b66b9a3,
    0xe7ccadb1, 0xff72c55f, 0x00000002}, {0x9eb7537b, 0x716c1de7, 0xabbc8699, 0xf26769c4, 0xf24ae46f, 0x00000000}},
    {{0x569ec653, 0x00a00aad, 0xd498c8dd, 0x709f5d83, 0x4b768717, 0x00000005}, {0x7438fdbf, 0x609d9835, 0x9254ac15,
    0xe9147488, 0xcef57c82, 0x00000004}}, {{0x916f66a8, 0xfbcbccd1, 0x340a3144, 0x6fd197c3, 0xf1e2e16a, 0x00000007},
    {0x9f39071b, 0x2d17ece4, 0xe602ffb1, 0x426323aa, 0xd6880651, 0x00000001}}, {{0xff4b0ffe, 0x8895c32d, 0xef2060c8,
    0xd40e499d, 0x3eefedc3, 0x00000003}, {0xf6f12f06, 0x8f34de3c, 0x2af7fc81, 0x6f9cef92, 0xfb38cc25, 0x00000003}},
    {{0x5b7f63c3, 0x69c4cb02, 0xc5c62121, 0x6130927e, 0x5a9d5052, 0x00000004}, {0xd7f1bb29, 0x0dc51c9d, 0x70f03fd6,
    0xb4fcd325, 0xf848b146, 0x00000004}}, {{0xf839736d, 0x2fa5285b, 0x9866b529, 0x6b84952a, 0x9b80bdea, 0x00000007},
    {0xa0123110, 0xc3775781, 0x3ca02c95, 0xbd885c77, 0x55f72b8f, 0x00000005}}, {{0xc67c10f8, 0xf6d6cbc9, 0x5b15cd4d,
    0xae50b10f, 0xf24ea799, 0x00000000}, {0xd63750f7, 0xc390aa2b, 0x48ef5cee, 0xc89656f2, 0x75e603a4, 0x00000001}},
    {{0x09fd60f3, 0xcec51380, 0xca359f25, 0x4a3838d9, 0x088f8b39, 0x00000007}, {0x61844dc2, 0x4940aac0, 0xde3b1c97,
    0xad4bb9f8, 0x46f6977e, 0x00000000}}, {{0x2d7ea3bc, 0x2abe5aa0, 0x24c35bc4, 0xab974836, 0xf98e974d, 0x00000004},
    {0x75603c0a, 0xe420c60d, 0x3d234070, 0x96d27cb4, 0xc47edf46, 0x00000005}}, {{0x2fdd92d0, 0xe9cf90fd, 0xf00d0a20,
    0x184ace1b, 0x622b9da1, 0x00000002}, {0xebbc6783, 0x8bf7f294, 0x485f94e3, 0x80f31ce4, 0x6133f46d, 0x00000003}},
    {{0x057c2b7c, 0xeff80707, 0x94e47446, 0x6c90b876, 0x678b16a5, 0x00000000}, {0x07021e72, 0xf01704f3, 0x5f032f1c,
    0x63b76c05, 0x1d25b481, 0x00000000}}, {{0x90054ac4, 0x72771977, 0x47c55ef0, 0xfcfb2201, 0x2138046f, 0x00000007},
    {0x7e3a08dc, 0x805eec66, 0x80d1d3a1, 0x83c4b94f, 0xc5f61a15, 0x00000001}}, {{0x15ce9f20, 0xa1c060e1, 0xfc5e664b,
    0xe71ea08b, 0xf4e1c40b, 0x00000000}, {0x96d820e9, 0xaf2e9c4b, 0x52aa1aa4, 0xdf65f5e9, 0x71afc992, 0x00000005}},
    {{0x8855950a, 0x79962df1, 0x3310b32f, 0x23660f0a, 0xf7db29a7, 0x00000001}, {0xe759fe8b, 0xab554fff, 0xa443e59b,
    0x64419767, 0x7f6c4480, 0x00000003}}, {{0xf13f1861, 0xbe7e384c, 0xc04231ba, 0x925c5762, 0xcb83d2ba, 0x00000005},
    {0x01fb594f, 0x5c84c3f5, 0xc905d9c9, 0x759d2baa, 0x07b0f46f, 0x00000003}}, {{0x3b0c9642, 0xe3f458b1, 0xcccec5e9,
    0xd87a8075, 0x7dd44491, 0x00000000}, {0x640200f8, 0x2aa5ef62, 0x0a0d75ce, 0xcb1574fc, 0x4196e047, 0x00000000}},
    {{0xe6133fde, 0x3d7c8eb8, 0x366075e6, 0xe0d76f95, 0x3af07c6d, 0x00000006}, {0x7e4d5330, 0xee67119a, 0xbaa3398c,
    0x86501641, 0x4c4354d8, 0x00000006}}, {{0xf6158522, 0xc6d07bb9, 0x30057b21, 0x76c2afc8, 0x2965e37e, 0x00000001},
    {0x22779956, 0x752e020c, 0x300bfb4a, 0xbe2d0bcb, 0x71fbb3bc, 0x00000004}}, {{0xf4e5fcfe, 0x9d2ae4de, 0x54dd8f92,
    0x6220af11, 0x2715e8c4, 0x00000003}, {0x5125d69e, 0xe405299a, 0x1913d5bd, 0xbdf9ebd9, 0x93f89111, 0x00000006}},
    {{0x3a03e93f, 0x5c7ad4cd, 0xf2306ce7, 0x78f352ac, 0xc9634765, 0x00000006}, {0x93f354ad, 0x0a368670, 0x719b3d67,
    0x54f21dcb, 0x8042cb59, 0x00000002}}, {{0x54daefb1, 0x8dcd2bd7, 0xc83a3789, 0xb0c4f976, 0x86e98955, 0x00000002},
    {0x4d48cad1, 0x7499fb91, 0xc63cdc70, 0x6e0f6de7, 0x32f965bb, 0x00000003}}, {{0xac32a971, 0x5688ca60, 0x7d02c4db,
    0x3fc2e561, 0x9259e93e, 0x00000006}, {0x9a82eb41, 0xcad42147, 0xfd9cca98, 0xf78f4f3f, 0xb00fe632, 0x00000001}},
    {{0x52fddd9a, 0x319f5436, 0x791d25d7, 0x338cdf1d, 0x324a3d66, 0x00000002}, {0x7112ed2f, 0xde69feb2, 0xeb1aeaed,
    0xd384ffa4, 0x12160741, 0x00000002}}, {{0x9babd613, 0x66f74eb8, 0x8bd09e06, 0x3bba8ce5, 0x13cd044f, 0x00000004},
    {0x710d6854, 0xb993c64a, 0xfd109513, 0x18641ffe, 0xecc7ba1e, 0x00000006}}, {{0xc09cfaec, 0x1072f72b, 0x8a691837,
    0x6134229e, 0x6c5e93b1, 0x00000006}, {0x32f934c1, 0xaa87b4b8, 0xf13f466c, 0x32b60151, 0xed960ce3, 0x00000005}},
    {{0xf551f127, 0x5a1cae07, 0xe2a3d5e6, 0x1d6706c7, 0x9cbd041f, 0x00000005}, {0xad36ba02, 0xed1c7ccf, 0x9252138c,
    0x86647c9b, 0xece0727b, 0x00000005}}, {{0x47b8a49f, 0xbdb48b0e, 0x5541abce, 0xe22ead3e, 0x5c12d7f9, 0x00000005},
    {0x8d56af35, 0x35845ce9, 0xfdcc754c, 0x8e501115, 0xa11f0c37, 0x00000005}}, {{0xf565268a, 0xfbb552ac, 0x83fe57a5,
    0xdfece06e, 0x6cc20601, 0x00000005}, {0xa5fdcbd7, 0x8963d23b, 0x69731d6d, 0x65ce74b8, 0xf718dcf4, 0x00000006}},
    {{0x57394f5c, 0x23d642e3, 0x02ff0ddf, 0x1993b9c9, 0xfc3309ab, 0x00000005}, {0x37eb5c9a, 0x07a7174b, 0x269be097,
    0x29500817, 0x26eab5e9, 0x00000005}}, {{0x5c534041, 0x86217fde, 0xce11a2b9, 0x5727f0b7, 0xc1722273, 0x00000001},
    {0x1c1ca932, 0x6d712508, 0x576d877e, 0xe541a240, 0x25d7edb4, 0x00000003}}, {{0x151346bb, 0xec1470b5, 0xdab99b8a,
    0x180b46d0, 0xd51336a7, 0x00000006}, {0x08e5c41d, 0x18e8af82, 0x806f6294, 0xe2210a65, 0x27ed02c3, 0x00000007}},
    {{0x8c022512, 0xffc58a64, 0xafc0dd0b, 0xa5aad5ac, 0xa67078ed, 0x00000006}, {0xeae11b42, 0xed5cff79, 0x15e7d7ba,
    0x83317fd4, 0x39022231, 0x00000001}}, {{0x5a583ac9, 0x208268ec, 0x06e35b51, 0x7d70bcc7, 0xd912acfc, 0x00000003},
    {0x16c3a3b2, 0x1d50fd6e, 0x326c9f26, 0x7c0b2795, 0xa4579774, 0x00000000}}, {{0xcb91fece, 0x081326ac, 0x02362483,
    0xfd32bda0, 0xa87e341b, 0x00000003}, {0x65e29b3b, 0x930d9cf3, 0xf1e8a729, 0xe01bd0ec, 0x9faa552c, 0x00000006}},
    {{0x9aa25105, 0x897a3dae, 0x4360cf6e, 0x2a7705ee, 0xda1a6984, 0x00000006}, {0x75386752, 0x887a3070, 0xd3f3e476,
    0x5278477d, 0x0a0cc4f3, 0x00000006}}, {{0xcdd29867, 0x402f6f95, 0x4c01c050, 0x91ce9b3a, 0x864a0ada, 0x00000003},
    {0x6dc0a45d, 0x595b4470, 0xce242156, 0x40eccc76, 0x6480d4ac, 0x00000000}}, {{0x29ce13df, 0x92a33027, 0x4a538869,
    0x6b74501d, 0x8343c0d1, 0x00000003}, {0x57c88837, 0xd71f1961, 0x264e55b9, 0xa97ac222, 0x2664d65a, 0x00000006}},
    {{0xc68a1031, 0x8bc0046d, 0x536b5a45, 0x8fe46728, 0xc1428f6a, 0x00000004}, {0xf44719ee, 0xd8fb6785, 0x418e33f6,
    0x7ddf348e, 0x6b99f8e6, 0x00000000}}, {{0xca10ce8c, 0xb3f21ebe, 0x9ded1294, 0x07bd695d, 0xb169733e, 0x00000007},
    {0xa6e6e2f5, 0x73a9ba1b, 0x48c6f4d8, 0x3e9fc49f, 0xcfb9dd84, 0x00000005}}, {{0x84e144ce, 0x538e3fb7, 0xd73aae77,
    0x0362a12a, 0xe734661d, 0x00000003}, {0xc5715362, 0x08c3d9cf, 0x355a2658, 0xd1b18718, 0xee9775f4, 0x00000004}},
    {{0xba1dda2a, 0x895a5070, 0xc316ed26, 0xb76d6fd7, 0xb72e7cfc, 0x00000004}, {0xdea8bc9d, 0x4db7d308, 0xac6eb544,
    0xad4877d9, 0x89d25ff1, 0x00000002}}, {{0xca90d55c, 0x18621bce, 0x4fbc4a72, 0xd8621140, 0xeb5eeb83, 0x00000006},
    {0x4ad63172, 0xbccff204, 0x717e64f4, 0x88599600, 0x67faa89e, 0x00000003}}, {{0xd0e713dc, 0x0dd094ec, 0xc5113856,
    0xe96a3182, 0x726725d3, 0x00000001}, {0x01fc872d, 0x0e4ee4c9, 0xf515b602, 0xf272a69a, 0xf5fbb5da, 0x00000005}},
    {{0x33547a11, 0x3a20fa1f, 0x50962165, 0xa32d4b45, 0x83b6cce2, 0x00000006}, {0x36633718, 0xa9ef6ad4, 0x08eae206,
    0x73a0c061, 0x428a4474, 0x00000001}}, {{0xc77c304a, 0x6f8f703b, 0xcc57a360, 0x17a9112c, 0xe0f2bde9, 0x00000005},
    {0x6d3ef718, 0xaf096ae3, 0xe60e82bb, 0x1c3b7d0f, 0xa9c6eec1, 0x00000003}}, {{0x317329a2, 0xffa256a2, 0xe4947e35,
    0x967d5787, 0x383cc4d9, 0x00000005}, {0x41a4d5d0, 0x48a12397, 0xb6a6e88a, 0xf0603f55, 0xe52b50e6, 0x00000004}},
    {{0xdd81374a, 0x12f57227, 0xec6ed1fa, 0x668c73fe, 0xa7b0847f, 0x00000002}, {0xb96d0293, 0x5b108eb7, 0x3a225b89,
    0xaefa3dbb, 0x807747bd, 0x00000006}}, {{0xa7933081, 0x56dc356a, 0x9c43edba, 0x7bba36cc, 0x420a7285, 0x00000005},
    {0x21c192eb, 0xdfd73161, 0xd2543d32, 0xf060bb31, 0x2d77c6bb, 0x00000005}}, {{0x21518a61, 0x8dc997b8, 0xe9c51845,
    0x479a49fe, 0x8dd09654, 0x00000000}, {0xaeeba0e6, 0x8a5f8d62, 0xe33c6c99, 0xfeaa2c34, 0xf8f0903b, 0x00000006}},
    {{0x32f2c5aa, 0x27918532, 0x81716e39, 0x000b8364, 0x70b1b53b, 0x00000007}, {0x76f43131, 0xf91869bb, 0x37b73ca4,
    0x8154dcf8, 0x8027ecea, 0x00000005}}, {{0xc67f9dfb, 0x2d7f5c70, 0xc116b68b, 0xd5849300, 0x47f1428d, 0x00000004},
    {0xcc508672, 0x06205666, 0x00a5fff2, 0xc4e058c9, 0xdea5c3f7, 0x00000001}}, {{0xb29fdfc3, 0xede49f17, 0xf0818be8,
    0xe62c9604, 0x09152a80, 0x00000002}, {0xe36b3b6d, 0xfaa75699, 0x3e3b607f, 0x3e5bf372, 0x082fa38d, 0x00000004}},
    {{0x29016359, 0xd76efb87, 0x83f6d1c6, 0x28e0a1ff, 0xdecbd97e, 0x00000007}, {0x5502d560, 0x00cc1540, 0x846023b0,
    0x5a52d094, 0xd7324d46, 0x00000006}}, {{0xe796451f, 0x69c3de0c, 0x308adcbb, 0xc42e034c, 0xcca10cc1, 0x00000007},
    {0x32aaa0cb, 0xb6b08f52, 0xd497ab92, 0x9708fef5, 0xa99e2d90, 0x00000004}}, {{0x2797b999, 0xba548ff2, 0x43dec8db,
    0xdfb92a7f, 0xdbcc9446, 0x00000006}, {0x6cb5a44c, 0xe57e3802, 0x103f5625, 0xd7ee2f7b, 0x3f4adbfd, 0x00000001}},
    {{0xf8f552e2, 0xd517ae60, 0xd43dd6bf, 0xc6d6d6fb, 0xa3fd47fb, 0x00000004}, {0x30cdd05c, 0x6e5cb9fb, 0xc0d16902,
    0xf6c2c4ac, 0x54bf8142, 0x00000006}}, {{0x16271fa4, 0x36d18dc5, 0xbf66a5bb, 0x75dfd774, 0xb9f474ab, 0x00000000},
    {0xbdcba7ba, 0xb16260bc, 0x0b1214ae, 0xdb4236dc, 0x40425a6b, 0x00000000}}, {{0x15bffbc4, 0x302990b2, 0x2bebbbd8,
    0x5458b5e7, 0xe5be8d1e, 0x00000004}, {0x2fb12f9c, 0xc746fc39, 0xe17b6ed4, 0x53fd0aec, 0x0a68088f, 0x00000007}},
    {{0x282a6e54, 0xc85db76b, 0xcf60c86c, 0x851e0ae2, 0x786d772a, 0x00000001}, {0xe292f2b0, 0xd6d76f5a, 0x0b89ebc0,
    0x80fce785, 0xf315bf8b, 0x00000004}}, {{0x685aa04b, 0x06bee481, 0x8d8493d6, 0x59566d24, 0x840974e0, 0x00000004},
    {0x74c84d04, 0x119661c3, 0x29ab84d3, 0x90c51dc3, 0xf92fe4f4, 0x00000006}}, {{0xaf0ed7e7, 0x9e8b0191, 0xaea5672b,
    0xf17da0e9, 0x5d80b3d5, 0x00000001}, {0x87020eb1, 0xe2537a4c, 0x5198f650, 0x36d7b442, 0xe8f99734, 0x00000004}},
    {{0xe6631415, 0xee8b869d, 0xc21510a2, 0xae0a55d2, 0x9e1e4bc7, 0x00000005}, {0xe313994d, 0x6205a921, 0xd1f01fc3,
    0x55df359c, 0x7b9b52f4, 0x00000000}}, {{0xe662e5fa, 0x86e6ba7b, 0xd4aee8c1, 0x78a1f273, 0xb92e2531, 0x00000003},
    {0xeef47c26, 0x4b6fba69, 0x72aa2ea6, 0xafec0d33, 0x32774ba8, 0x00000002}}, {{0x19dbb6ae, 0x79031aa2, 0xcb51db6a,
    0xdf7e0ec4, 0x68f26383, 0x00000002}, {0x0985dafb, 0xd2f2abc8, 0x622f6e53, 0x24a8df4a, 0x151fb975, 0x00000001}},
    {{0x27555659, 0xc8f188ce, 0x8f3f34fc, 0x17181aeb, 0xca59d269, 0x00000005}, {0x2a6c2c4a, 0xe25142d1, 0xcaf3a97b,
    0x59feeed8, 0x1b049f4e, 0x00000007}}, {{0xd41ec360, 0x390a4cc9, 0xe387f948, 0x9ff5b4f7, 0xb3d0eb1f, 0x00000000},
    {0x9639b994, 0xc0dcfa1d, 0x1fdbdf41, 0x39d1cb4f, 0xea52115a, 0x00000001}}, {{0x5caafae8, 0x4530aff8, 0x628c39fb,
    0xe550e3b5, 0x2d2f9d66, 0x00000004}, {0xb946bfd2, 0x5f90de68, 0xb3ae039e, 0xa20c45ae, 0xaef1e9e6, 0x00000006}},
    {{0x42ebd6f0, 0x98ad5739, 0x3880b368, 0xacb3db15, 0x29f020bf, 0x00000000}, {0xb82a3212, 0xb6e1ffb6, 0x9bcac899,
    0xc2174101, 0xe43f7629, 0x00000005}}, {{0xc715821e, 0xd71b6fad, 0x38d2b5e2, 0xc8770125, 0x2f35db1c, 0x00000004},
    {0x092c8bee, 0x92b26069, 0xfa7af008, 0xa320c382, 0x5f39a025, 0x00000007}}, {{0x8ba0ffe5, 0xc9efb598, 0xe4ad073f,
    0xe4f69b45, 0xce476e83, 0x00000002}, {0x7590f180, 0x50ff4769, 0x0a5d12a2, 0x754e3abe, 0xd66cbb3e, 0x00000004}},
    {{0xdc184891, 0x6da73d52, 0xfa33d2ea, 0x38c1073f, 0xd86573ef, 0x00000004}, {0x3c62f283, 0x8b865429, 0x4f52f3c6,
    0x2809fd78, 0x7888e3b5, 0x00000003}}, {{0x84a8405f, 0xb5628fd2, 0xb1a06aa3, 0x052ac20f, 0x4126d581, 0x00000002},
    {0x5e978e45, 0x83107aab, 0x598f9c24, 0x2b4ca036, 0xfc6f9187, 0x00000000}}, {{0xda45e6c2, 0x3ef406c8, 0x19121e1e,
    0x1457d5c2, 0x2ea468b0, 0x00000007}, {0xb4d79359, 0xafb10573, 0x224c9a3d, 0x35466427, 0x72b03789, 0x00000007}},
    {{0x638d6795, 0x9cc1c4e1, 0xfba9fa97, 0x463c04ec, 0x9c393156, 0x00000000}, {0xdd02c3de, 0x358bbbb7, 0x76d24535,
    0x7cd03ecb, 0x08fcddef, 0x00000002}}, {{0xec588b74, 0x8e6a602d, 0x2e9dd6b6, 0x057bb3d9, 0x616b53eb, 0x00000001},
    {0x8e27a81e, 0x7f203469, 0x0219e213, 0x5ae1a195, 0xc20e8afa, 0x00000002}}, {{0x35431afd, 0x05e4f3d1, 0xc3ce8914,
    0x321ffa53, 0x57cd3fb9, 0x00000005}, {0xde83e160, 0x1948106a, 0xc77cc334, 0xc911ed16, 0x0f999b6b, 0x00000002}},
    {{0xbcf983db, 0xc9d2f046, 0x5fd7b7bb, 0xd7258b18, 0x0200ffef, 0x00000004}, {0xbdb16002, 0xdcb99253, 0x7b5e93cb,
    0xad352bc2, 0x460d71c6, 0x00000001}}, {{0xd1b624ec, 0x842821d3, 0x9e32e790, 0x00e8c048, 0xeabc3cbf, 0x00000001},
    {0x197639e3, 0xc25e82ec, 0x3570603b, 0x9a456d0a, 0xaf89fa20, 0x00000006}}, {{0xd947c4dd, 0xdde0dc3d, 0xcbc6169f,
    0x1c0a46f1, 0xd8b80d9b, 0x00000005}, {0x765029ab, 0x8758708e, 0x53a434cc, 0x04ff82e1, 0xc35533db, 0x00000003}},
    {{0x697a65a6, 0xf1731a98, 0xae37dfc9, 0x09fb3463, 0xb09ff27a, 0x00000004}, {0xfd0b8dfc, 0xdb007fd8, 0xee3edccb,
    0xa93a8bc4, 0x5dc31f0e, 0x00000003}}, {{0x22d5098c, 0x560479cd, 0x3feae6c9, 0xb64ea76b, 0xf99dc267, 0x00000000},
    {0xab07c9f4, 0xfe7387fc, 0xe43c15f6, 0xa07a97f8, 0x1a01dba0, 0x00000003}}, {{0xbc5a754b, 0x71129400, 0x91b4b8fe,
    0x57e70028, 0xd6f1b164, 0x00000004}, {0x3a6f1a29, 0x0ad2009c, 0x364b7235, 0x69bdcea5, 0x400e4bf2, 0x00000006}},
    {{0xaa74aa0b, 0x7fd44208, 0xc4796644, 0x3be7e514, 0x0637d366, 0x00000005}, {0xe1d17c68, 0x1988ad41, 0x726ed9e0,
    0x7daccce7, 0x8f5263c5, 0x00000007}}, {{0xa98bf58f, 0x40674e44, 0x4b600225, 0x228c3ac9, 0x15a050a7, 0x00000002},
    {0xf396d784, 0x7e0edf6a, 0xa9425952, 0xb5ac0de3, 0x7465120f, 0x00000003}}, {{0x480b1672, 0x5b8d3d1f, 0x1618e6c4,
    0x2a6daa78, 0x3c155ccf, 0x00000001}, {0x5a0e7e8f, 0xc38d07cf, 0xd7aef31d, 0x6592f70e, 0x22c07ae0, 0x00000005}},
    {{0x6fd36a8e, 0xc0e64a0a, 0x2089b492, 0x0b94fbaa, 0xbcd73e8e, 0x00000002}, {0x6c915e21, 0x0f130a11, 0xa9ab01bd,
    0x5a60c44b, 0xfd1d056c, 0x00000005}}, {{0x7d311fef, 0xd286b37a, 0xcee7135d, 0xff112d04, 0x9e422eff, 0x00000001},
    {0xaad1d41d, 0x61e7c6d0, 0x8765553a, 0x09015b56, 0x17c0a428, 0x00000004}}, {{0x924c80eb, 0xcab4a0e7, 0xc4bd9416,
    0x2bb2f06d, 0xdd09ae30, 0x00000001}, {0x7788f7cc, 0xcafbc503, 0xf3b30207, 0xabc04fbe, 0xfc363fe3, 0x00000002}},
    {{0xeb65a933, 0x30798083, 0x48a8111b, 0x3bc07278, 0x05ae284d, 0x00000003}, {0x728f477f, 0xf2d937fa, 0xd8fe3e9c,
    0xfa90d46f, 0xe7c7c8fc, 0x00000000}}, {{0x55ad7549, 0x00315028, 0x813aef37, 0xd23de06f, 0x90c03b17, 0x00000004},
    {0x68fcc039, 0x92faead3, 0xc8243fd8, 0x3d3e73d5, 0x49540dc1, 0x00000007}}, {{0xf3d6be83, 0x635c6806, 0x109c7d43,
    0xe4e43929, 0xc3a9b1bb, 0x00000007}, {0xd62840eb, 0x8a55053f, 0x0193c1f9, 0x14a817f3, 0x2afb7a8c, 0x00000002}},
    {{0x95a5a85e, 0xddefd430, 0xa08296c7, 0x081ffcf5, 0xff392fde, 0x00000000}, {0x9cde8bf3, 0xde02688f, 0x7e7f5943,
    0x1495a27d, 0x6ace66fe, 0x00000006}}, {{0xe86cbcd8, 0xec0d0ccc, 0x2b12b120, 0xc6c7f7f5, 0x6de26db4, 0x00000006},
    {0x8056e11a, 0x88a3f30c, 0x5aee49c5, 0xdf9c467d, 0xafdba3b4, 0x00000000}}, {{0x4a3f4b6e, 0x7cc3d5c7, 0x351034f5,
    0xe18bbfbe, 0x360cd351, 0x00000001}, {0x36f9fc84, 0x2f201aac, 0x269d7e67, 0x89c87d1f, 0xaefdfdae, 0x00000002}},
    {{0x67690fbb, 0xd415eb9f, 0xc0987f41, 0xb4988874, 0x87241863, 0x00000001}, {0xa3f5de03, 0x3c91d2c1, 0x62efac6a,
    0x6e0f3559, 0xa1964e4c, 0x00000000}}, {{0x9d21d9d0, 0x144f5518, 0xbb318d3e, 0xc0778aed, 0x7d33b0ee, 0x00000000},
    {0x27cbfa12, 0x475b4400, 0x63fbe29f, 0xc99bc19f, 0xea909bd0, 0x00000007}}, {{0x6683474e, 0x7d10d60f, 0xfc64b1ea,
    0xaeeff480, 0x3922b5f8, 0x00000007}, {0x9f496a4a, 0x1b35e635, 0x9172e6ee, 0xc1a2066c, 0xeb74b8d5, 0x00000007}},
    {{0xa5074806, 0x23a670e5, 0x8ce3092f, 0x833607be, 0x226979f6, 0x00000003}, {0x568b4ada, 0x98b08a32, 0xe3f05ca1,
    0x783892c9, 0xff3269de, 0x00000007}}, {{0x398da34c, 0xb97e1ee6, 0xe681abc5, 0x0910fe3c, 0x6c0fe005, 0x00000007},
    {0xe3d82c69, 0xe7acb2df, 0xb88badf3, 0x06c2c4ee, 0x2438d8fb, 0x00000001}}, {{0x6dcf3118, 0x80bad05c, 0x85ad3428,
    0xd79dc071, 0xa2c34bcf, 0x00000000}, {0x391cda9e, 0x39aa8100, 0x0636d495, 0xf4244798, 0x9fda67c0, 0x00000006}},
    {{0xcb6fbd1d, 0xfca2ce9b, 0xef8be141, 0x1cc4dcc5, 0x1ada1351, 0x00000003}, {0x2dea607a, 0xb944232f, 0x3e0e7c35,
    0x67107c0d, 0x91b3a7bb, 0x00000001}}, {{0x82866354, 0x26996d2f, 0xf7546477, 0x323f8d46, 0x73f9c37d, 0x00000004},
    {0xb1277803, 0xc0c0dc5f, 0x86d173cb, 0x3ce55a87, 0x47bafed5, 0x00000000}}, {{0x71ceadb5, 0x3031f025, 0x2f137f56,
    0x8a0aa375, 0x88f0d133, 0x00000000}, {0x437a076f, 0xbce742fb, 0x222e898e, 0x2b216a2c, 0x4a868daa, 0x00000001}},
    {{0x2d3cd464, 0x3a2740b3, 0xa16a756e, 0x9225a017, 0xbd385519, 0x00000005}, {0x1148c050, 0xd271f621, 0xcd3a0cb7,
    0x38dd43a6, 0xa18aba66, 0x00000004}}, {{0x7705ba62, 0x754aaf49, 0x7c77408b, 0x1e9baf31, 0xbb3a8d1e, 0x00000000},
    {0x4928df7e, 0x35dd4e8e, 0x6bbe8d1b, 0x84c09bdd, 0xb7549a95, 0x00000000}}, {{0x5ed08756, 0x7128e18b, 0x1c3ac167,
    0xa212c0ab, 0x300bdeb6, 0x00000003}, {0x75e2f472, 0xf5067128, 0x6b8cb211, 0x24294ba1, 0xe52ca5d1, 0x00000003}},
    {{0x59d0ceb9, 0x7645d8c2, 0x03abbd01, 0x15ab00b0, 0x119eee45, 0x00000004}, {0xeb1bffe2, 0x7f828bba, 0x9c2e1e5c,
    0x18518923, 0x12919462, 0x00000007}}, {{0x7d787077, 0x84d141be, 0xc6847f71, 0xfe709327, 0x8f8585bd, 0x00000004},
    {0x29a6719d, 0x6e68393b, 0x1346fd26, 0x08a23a6e, 0xb5d21862, 0x00000007}}, {{0x8dbbde4d, 0x141f5884, 0xb8200933,
    0xcea3924d, 0x9d0d7ad8, 0x00000003}, {0x72288967, 0xc345cee6, 0x2c181573, 0x805e6bde, 0xd1c5578f, 0x00000006}},
    {{0x9eb8a747, 0xd9f38c3e, 0x87b42318, 0x65868a54, 0xd0b5099a, 0x00000000}, {0x38b248c1, 0x2be1aa7c, 0xa0579824,
    0x06b7e461, 0x8eb0f0cf, 0x00000003}}, {{0x5c7f7837, 0xf657f418, 0x9b68e5dc, 0xa3e62003, 0xdb1728c2, 0x00000004},
    {0x05971a65, 0x60a9280b, 0x29cb3432, 0x8511954d, 0xd0c93980, 0x00000005}}, {{0xcc891814, 0x0afbd0e3, 0xac89dffe,
    0xac924545, 0x69687c02, 0x00000004}, {0xa8d77488, 0xc19f1821, 0xa578df1a, 0xa28294d2, 0xcfc7a9c6, 0x00000003}},
    {{0xadc087ef, 0x7de29bc4, 0x1f9113b2, 0x0f18299c, 0xc79e823b, 0x00000006}, {0x4a0a0db8, 0x144e3c5d, 0xc2308e1a,
    0x0b9a62fd, 0xf7cb5e1d, 0x00000003}}, {{0xb2d551bc, 0x0f8994a8, 0x64a21945, 0x2d818a55, 0xb2d17ff1, 0x00000007},
    {0x29711f7c, 0xc69638b2, 0x3fe24655, 0xd42d7b04, 0x7f18db8b, 0x00000004}}, {{0xc7bc9adc, 0x13ab0a26, 0xcf77ccda,
    0xc46b6fb3, 0xe7d1db53, 0x00000005}, {0x69648b52, 0xa6188eaf, 0x2f0ba15e, 0x5de685ed, 0x47dbc7b7, 0x00000001}},
    {{0x100b4003, 0x47101777, 0x27c6e77e, 0xa52c0ef1, 0x96fc88ad, 0x00000002}, {0xf64646bf, 0x88c4df10, 0x7130d922,
    0x6dc3324a, 0x9da2fbcb, 0x00000002}}, {{0x0a7ecfab, 0x413b96e1, 0x5ef76789, 0x6e1b8de2, 0x977ad13b, 0x00000003},
    {0x9ea1978f, 0x00b2af87, 0x40acfd2e, 0xc1cf7615, 0xfd536256, 0x00000000}}, {{0xffe86f6d, 0x98c0df64, 0xffef2d41,
    0x553cf276, 0xdfe68fb4, 0x00000001}, {0xc8be36da, 0x38c845f9, 0x171cc247, 0x30374121, 0x4d1e01c3, 0x00000000}},
    {{0x85e423fc, 0xfd6aa6fa, 0xc3cb3236, 0x63e68160, 0xf47ff7aa, 0x00000003}, {0x7377f6df, 0xa879aa81, 0x764157d1,
    0xa643df67, 0x06835c6a, 0x00000003}}, {{0x0d25c43c, 0x31cd17a9, 0xb98d36a5, 0x8bf5a6c4, 0x71552547, 0x00000006},
    {0xe61121a9, 0xb9d992dc, 0x40c09a88, 0xd6fca553, 0x6e64bbbe, 0x00000007}}, {{0x14ac61e2, 0xfd92e789, 0x4599d418,
    0x6b3dd44c, 0x3921c466, 0x00000007}, {0x38e9d139, 0x5fd3e08f, 0xe65359a1, 0x2c7c45e5, 0x3cad3af3, 0x00000006}},
    {{0x9270c97a, 0x16d732e8, 0x5a5b3ba9, 0x17903ce4, 0xf226f601, 0x00000001}, {0x02bf59cf, 0x0e0e2df3, 0x01233686,
    0xddd06bfd, 0xa7b9265f, 0x00000005}}, {{0x7fd956c9, 0xb969f46e, 0x895019f1, 0xdd62b592, 0x04d3ea05, 0x00000006},
    {0x1ba97cca, 0x9bffc02e, 0x2289c100, 0x1e5b205e, 0xe3c718a4, 0x00000005}}, {{0x426aeabe, 0x23906c8c, 0x9d3dbaba,
    0xbaaf74b2, 0xe7a6c7b6, 0x00000004}, {0xa29c52e1, 0xd26d7b66, 0xc783392c, 0x6dae5fd0, 0x9dc3d726, 0x00000000}},
    {{0xb2538033, 0xb08bc689, 0xa65a025b, 0xc4e4a717, 0x4a94d525, 0x00000002}, {0x358d6b9a, 0xb26a3755, 0x4920a968,
    0xdf806b61, 0x0d2f2e03, 0x00000000}}, {{0xdb48fa6f, 0x50d3e697, 0x834e3a06, 0xbabe3f98, 0xd24bca06, 0x00000001},
    {0xa1be60a2, 0x88d26fff, 0x1879b72c, 0x7e3357dc, 0xdbd5a01d, 0x00000003}}, {{0x06f939e1, 0x53a4cc14, 0x5b4f6c54,
    0xbdc5ed2f, 0x98beec4b, 0x00000002}, {0x428e3d90, 0xaec7dd19, 0xe3eab422, 0xc78492d0, 0x6518cfe6, 0x00000007}},
    {{0xd78d4dca, 0x8aff5d90, 0xbc7b93ef, 0xe2326cdd, 0x291c95c9, 0x00000001}, {0xc564303d, 0x07fdccaf, 0x85d7cffd,
    0xbc45cdcf, 0x5fd6cd76, 0x00000006}}, {{0x18421025, 0xdedd0729, 0x47430abc, 0xb028b790, 0x49563c73, 0x00000004},
    {0x527a4698, 0x66ac6700, 0x46a55da9, 0x78a66224, 0xd9769a13, 0x00000002}}, {{0xc3df9440, 0x591cebc4, 0x062c1a73,
    0xf866844f, 0x287bb089, 0x00000000}, {0x4ad3bf26, 0x8a0d86ea, 0x4bc8604a, 0x29310147, 0xbfa4d846, 0x00000007}},
    {{0x19297ccd, 0x87341111, 0xdbb528a8, 0x89258ddf, 0x5bc70642, 0x00000004}, {0x18971c45, 0x75ec824e, 0x38abb537,
    0xfb48a0b3, 0x0eea1423, 0x00000004}}, {{0x9a01bc40, 0x37e30481, 0x684b4c96, 0xb547676f, 0xbd17b00a, 0x00000004},
    {0xb94b2417, 0x3f3a5c47, 0x860f76a9, 0xa45b868f, 0x102cd091, 0x00000004}}, {{0xbaa8a42b, 0x14276d4b, 0x3a201193,
    0xf2af602e, 0x047147d5, 0x00000006}, {0x4030abdd, 0x1d0a4dbc, 0xce7a8ce6, 0x979b5374, 0x20eb17a7, 0x00000002}},
    {{0x98b77ee3, 0xd4e832aa, 0x0d69b056, 0x56fcfe22, 0x8c0c06bd, 0x00000004}, {0x8b7b92f0, 0xeeaf179b, 0xfe801141,
    0xd4e44f57, 0x9ec4d2bf, 0x00000004}}, {{0x4ff8afb9, 0x90ad8de9, 0xbc5dcb9d, 0x7e282860, 0x937e102f, 0x00000002},
    {0xa8781dd2, 0xdb3f9694, 0x12fb99b5, 0xd53a45a7, 0x8418f462, 0x00000007}}, {{0x10fbc097, 0x2b707c05, 0x8798b495,
    0x163043bc, 0x965fb715, 0x00000006}, {0x7dc3ff5f, 0xa58c1a88, 0x0d0c09c1, 0x7210fc6d, 0xb3cfb6be, 0x00000005}},
    {{0x393b411b, 0x24b7b1da, 0x0a376113, 0x5e72e999, 0x94128896, 0x00000005}, {0x4b0ffcd8, 0xc1755a6d, 0x41926c68,
    0x8113bfaf, 0x4d001657, 0x00000003}}, {{0xe299f15b, 0x171a1396, 0x5d7eb373, 0x92fa9575, 0x00f6ab73, 0x00000006},
    {0xed58b3d3, 0x54d78882, 0x779df8b5, 0x541403bb, 0x28d07818, 0x00000002}}, {{0x9206a229, 0x3199413b, 0xcecfaaf9,
    0x50ad523a, 0x9e15874e, 0x00000000}, {0x39fa36f5, 0x4db3a4dd, 0x27cbe9bc, 0x7f1740bb, 0xbb44f987, 0x00000006}},
    {{0x0c9ff030, 0x2f352d93, 0x4f52ee8b, 0x98c06571, 0x7e6de620, 0x00000000}, {0xa851ea45, 0x22b35c15, 0xd6076edc,
    0x4b16ce2f, 0xea56a79f, 0x00000005}}, {{0xeeb06388, 0x1fe569a1, 0x3079830f, 0x6cd88634, 0x349a5a2a, 0x00000000},
    {0xdb0c2fd8, 0x1169f595, 0xea648625, 0xb6fc7856, 0xd8cfeade, 0x00000003}}, {{0x662bab29, 0xe6030859, 0x2c1e5af4,
    0x510e710d, 0xd46abdaa, 0x00000005}, {0x2a24e3b4, 0x4955d4af, 0x5c4cef54, 0x0e381b36, 0x86a909e1, 0x00000000}},
    {{0xf4b3c14c, 0xa406a42a, 0x56e80f76, 0x57179189, 0x37d982ea, 0x00000005}, {0xdfcc866e, 0xce729b43, 0x336b713d,
    0xf160a818, 0x69973a27, 0x00000004}}, {{0xd15fe452, 0x2c994b4e, 0x7dcda0dd, 0xb033db03, 0x3c9991dc, 0x00000002},
    {0x70e53b74, 0x0ca1ef6e, 0x6a14eb28, 0x9354deb7, 0xd5307802, 0x00000001}}, {{0x58e2b8a3, 0x82398f59, 0x7647ed9c,
    0x9cc5e100, 0x1804fe18, 0x00000006}, {0x4c3aad64, 0x44d17fb2, 0x85acb90d, 0x4988993c, 0x9ce514d1, 0x00000002}},
    {{0x85b332ea, 0xb65a0e19, 0x05390b02, 0xd8832a9b, 0x3b3cca74, 0x00000003}, {0xaa5a40e9, 0xc08d9f17, 0x10f1bd2a,
    0x63f8a9d7, 0x03fdb3a4, 0x00000005}}, {{0xd9d55bbf, 0x2b005b53, 0x271aee12, 0x58e059fe, 0x59724659, 0x00000004},
    {0x27a40bf6, 0xad4ea5b6, 0xf16f476b, 0xa068c01f, 0x13b0ff81, 0x00000007}}, {{0xfba75673, 0x15e8e333, 0x0a9fee64,
    0xf9b65603, 0xda1512f0, 0x00000001}, {0x3b7cf066, 0x033d56d5, 0x5be014fa, 0x41dd2475, 0xee1e7753, 0x00000003}},
    {{0x4e26798b, 0x7e97fa69, 0x2e80d625, 0xf05c1c74, 0x98279840, 0x00000005}, {0x894ff43e, 0x8f74141f, 0x26e0945c,
    0x698e5c0d, 0x923b6660, 0x00000004}}, {{0x59e83a86, 0xb640d6bf, 0xa12edb5c, 0x54886eea, 0xe963d65f, 0x00000002},
    {0xeffedd9f, 0xc2ecb9ea, 0xa1298054, 0x421f6eb5, 0xf53a78d4, 0x00000001}}, {{0x98119c77, 0xb5c8898c, 0x4bfce00a,
    0xeeab68da, 0x951c7103, 0x00000002}, {0x4dcd25ef, 0xe6d8e686, 0x0e53d147, 0x515d06d6, 0x12fe6031, 0x00000004}},
    {{0x441123c5, 0xe8216355, 0x296acf61, 0xee55047b, 0x4e9476ae, 0x00000004}, {0xe2c5b9e6, 0x247049ac, 0x79b2aade,
    0x52736232, 0xf57b563b, 0x00000006}}, {{0x9d74298f, 0xee7d5e37, 0xd57a3a5a, 0x32fd72a0, 0xc0f2479a, 0x00000000},
    {0x9c4ee1ff, 0xde8b3650, 0x7bb4d13f, 0xd9f00328, 0x7f815e19, 0x00000001}}, {{0x010b1db5, 0x6922f0e9, 0x6b591f10,
    0x89c9cc26, 0x48a8e600, 0x00000002}, {0x7617a045, 0xf7389ee5, 0x9e97d84b, 0xae9afa55, 0x056945ce, 0x00000006}},
    {{0xd1f6605b, 0x2f176369, 0x503f2fb3, 0x5abaf855, 0x8e8a430a, 0x00000007}, {0x1f79050d, 0x62764fe9, 0xc068e0d8,
    0xfc0765d9, 0xad6204b1, 0x00000000}}, {{0x2ec6061a, 0x4f408bc1, 0x9bf30f28, 0xa5a22a75, 0x326c2cca, 0x00000007},
    {0x895f7ec0, 0xeb98f891, 0xd2f16d33, 0xe12e6d4d, 0x06266142, 0x00000005}}, {{0x39b1d5bc, 0xa19aa928, 0x64d2da7b,
    0x6b3c9c96, 0x729e0608, 0x00000006}, {0x4a1e0db3, 0x0743b024, 0xb2f5279f, 0x6ece1613, 0x00362e43, 0x00000000}},
    {{0xec6c25a8, 0x8da89227, 0x3d7c7ede, 0x650854c6, 0x6522e327, 0x00000002}, {0x5bfe447e, 0x0a0aeb03, 0x4d53d44f,
    0xa1536f4c, 0x6fb6d167, 0x00000006}}, {{0xe96ad79f, 0x5165fffa, 0x1840d167, 0x65183a9c, 0x998fda72, 0x00000002},
    {0x5999a64a, 0x4c7dea7b, 0x2000a269, 0x686c9f46, 0x47018dcc, 0x00000007}}, {{0xd28ff379, 0x4d22988b, 0x254daa89,
    0xa7b87984, 0x892cd5d8, 0x00000000}, {0xa6d2bca8, 0xba92bf53, 0x1d7b2a2f, 0x63b1cb66, 0x2ea95ecd, 0x00000002}},
    {{0x2483850f, 0xd3ece60e, 0x6e766a15, 0x3907b83b, 0x91820b0c, 0x00000001}, {0x6c482ca9, 0x911ba764, 0x3d8b48fc,
    0x72fffc9d, 0xd5990687, 0x00000004}}, {{0x024f7470, 0x7c9cfc71, 0x0b96ebb5, 0x0a750a57, 0xb443cb77, 0x00000002},
    {0x2405871d, 0x82543616, 0x95365ad8, 0x70d37c1a, 0x1ea8fce3, 0x00000004}}, {{0x4301f01d, 0xd45e348c, 0x3ddc19f9,
    0xf7c43b59, 0x5ad735b7, 0x00000002}, {0x7c550fa2, 0xae3e60db, 0x620f9da9, 0x40095ff3, 0xda782fb5, 0x00000004}},
    {{0xfaf98155, 0xe7845541, 0xeb2d723a, 0xebb0e88e, 0x40e4f3d6, 0x00000000}, {0xa927736d, 0x54a12220, 0xa81b4612,
    0xc43f838c, 0x620c11d8, 0x00000006}}, {{0xa4868966, 0x926f0c58, 0xeaaf38ea, 0xbfe7a2af, 0xe012284b, 0x00000002},
    {0xee0bd2a5, 0x211a9eaa, 0x43b1b45b, 0xa119bb1a, 0xe6a3bbf3, 0x00000007}}, {{0xc16b8151, 0x258e74e1, 0x91dd4ff5,
    0x42018d73, 0x46364185, 0x00000000}, {0xb8978c53, 0x636eca8c, 0x104d4dd1, 0xf585bfbb, 0x9bab9131, 0x00000003}},
    {{0xc5392cd4, 0xe28082fb, 0x2661ea34, 0x4d3fecae, 0x2e5170a6, 0x00000005}, {0x398953fe, 0xfe1dc940, 0xa2dfd35a,
    0x36e82ca8, 0x3ac850a2, 0x00000006}}, {{0xa45bcad1, 0xb5b3ce65, 0x5fbbf39c, 0xb9fbd4d1, 0x19892a38, 0x00000004},
    {0xea1daa4d, 0x8b876ff7, 0xdc123546, 0xf7875dbe, 0x568ac61b, 0x00000001}}, {{0x5eafec9e, 0x8d512cab, 0x60a88938,
    0x900aa837, 0xf8b154ab, 0x00000004}, {0x76e2da90, 0x28516060, 0x3c89b017, 0x6167b69e, 0x73fc8f05, 0x00000002}},
    {{0xae31650c, 0x1af58a24, 0x93ca3f01, 0x67b193ec, 0x7a3d9fc1, 0x00000001}, {0x1d4238f3, 0x167ee16b, 0xf35c0c71,
    0x0d9e4daa, 0xde2b8dba, 0x00000005}}, {{0xe07f69bf, 0xd984325f, 0x9d775923, 0xda113059, 0xc9e712b1, 0x00000005},
    {0xf7111460, 0x13799a98, 0x2f8a4c1b, 0x802ad080, 0xd2def872, 0x00000002}}, {{0x74b66738, 0xa8a87723, 0xd55b62fc,
    0x53d5c7df, 0x2522cdb8, 0x00000001}, {0x67ad0062, 0x561b2c9f, 0x065c15ca, 0x0baae9d5, 0x99010de2, 0x00000000}},
    {{0xe65926ea, 0x5593f684, 0xaa0d2585, 0xb41a42b5, 0xe982057a, 0x00000006}, {0xca8dc06e, 0x7413e015, 0xf9c13ce0,
    0xd0969cc8, 0xfd9946d1, 0x00000006}}, {{0x13a78622, 0x2f5a3d3d, 0x1b9372d8, 0x47a2e4bb, 0x787553a3, 0x00000005},
    {0x417931ab, 0x345c9302, 0x8adb5adf, 0xe733c14c, 0x5710f13f, 0x00000001}}, {{0xfcdf2291, 0x241ab418, 0x36302db5,
    0xa795a4c6, 0xdf041519, 0x00000002}, {0xc7e5055f, 0xc69955a4, 0xf545eb19, 0xc5635e54, 0xcd1a9e1f, 0x00000004}},
    {{0x3362a74e, 0xaf1f0338, 0x78323779, 0x02975932, 0xa5c2d05e, 0x00000004}, {0x2137f6d1, 0x1aeecd26, 0xdfad5b6d,
    0xb0898aa3, 0x2fae7b8b, 0x00000005}}, {{0x12138092, 0x2eb61b80, 0x3e920f48, 0x90ce4c42, 0x60cd8c53, 0x00000004},
    {0x4a76fc4c, 0x2895c7f7, 0x9c9443e8, 0x6efc8c0a, 0x71a022c3, 0x00000006}}, {{0xb4a5d9ff, 0x34ac677e, 0xbed64393,
    0x4f1c2393, 0x47874268, 0x00000006}, {0xcf9c3b9f, 0x732b113b, 0x2daa0e63, 0x8ca04d7f, 0x41a49d6c, 0x00000003}},
    {{0x0dc5f79b, 0x13a23316, 0xf5e5d600, 0x6de6a831, 0x84478f68, 0x00000002}, {0xad7e373e, 0x3272ddeb, 0xc68cb75e,
    0x0f3c3e1d, 0x4135d902, 0x00000002}}, {{0x139194ed, 0xc2894198, 0x3ba50d9a, 0x2daeb1d8, 0x4ef78bad, 0x00000005},
    {0x83300933, 0xdb9365cb, 0xb4964a44, 0x855d85fb, 0x98c9e179, 0x00000007}}, {{0x49c34419, 0xb51d1a1d, 0xe6463c9c,
    0xf7dbffcb, 0xdfd717e6, 0x00000003}, {0xafbff92b, 0xf97bb031, 0x6f646322, 0x0a80152b, 0xad636eff, 0x00000004}},
    {{0xd9d5c3ed, 0x34e49f1e, 0x2c3b3a82, 0x9dfe61d7, 0x1f84562c, 0x00000004}, {0x17ddaeab, 0x8a506d8e, 0x8ca7b089,
    0x0eac5360, 0xaa512b90, 0x00000001}}, {{0xf3c3a0aa, 0x108f951b, 0x399e83f7, 0xdbf68636, 0xf3d2d930, 0x00000007},
    {0xd08ea629, 0x3a47142a, 0xdd7313f4, 0x51e443d0, 0x1a6d4f87, 0x00000004}}, {{0xf0fa7b0c, 0x1371f5e8, 0x3aef0af2,
    0x51000aac, 0x727aef1e, 0x00000003}, {0xd863a190, 0x805eae31, 0xa1420fd5, 0x3e8db6d4, 0xc1567e24, 0x00000004}},
    {{0xcc41e897, 0x5b579a16, 0x2a16bead, 0x1941033c, 0xdabfa4a8, 0x00000000}, {0xa8f2e12e, 0x48d0ad45, 0x92f3ac67,
    0x10a01545, 0x925402bb, 0x00000005}}, {{0x9aa7d109, 0x540ed92e, 0x62994210, 0x45a96ef5, 0x9faa5981, 0x00000000},
    {0xe4e20fbe, 0x9b17989e, 0x43c4c768, 0xb1a58820, 0x95902264, 0x00000007}}, {{0xd95d22f1, 0x1c0fbd46, 0x9db97d28,
    0x9c5bff86, 0xc8ec8a6b, 0x00000004}, {0x8da81746, 0x19fa7c63, 0xbd3de104, 0x77d1e091, 0x6f46946d, 0x00000007}},
    {{0xb3726cff, 0x5e65fd68, 0xca5d0dd1, 0xbb153520, 0xcdab0712, 0x00000003}, {0xb2962bba, 0xa0e7384c, 0x0c9f6689,
    0x3aaa842d, 0x635ce2f8, 0x00000001}}, {{0x2b8be58d, 0x53b6afec, 0x488619b0, 0x7f30db40, 0x41e348c2, 0x00000003},
    {0x504ffc32, 0x68848626, 0xcfda606b, 0x0a12a649, 0x8f705c19, 0x00000001}}, {{0xe2ac64e1, 0x215bd5d1, 0xe481000b,
    0xba1eabbf, 0x557711f4, 0x00000006}, {0xfe031bcc, 0x9d6d737e, 0x213156f6, 0xe93fd6e5, 0x5f721812, 0x00000002}},
    {{0x3874942e, 0x18f54648, 0x713c7d8f, 0xc9ec89f6, 0xb6070b0c, 0x00000005}, {0x8e1e8c6f, 0x188507ac, 0xd8df5da1,
    0x545eb04f, 0x8f1f0123, 0x00000007}}, {{0xfdd62576, 0x96960b38, 0x73dfcf6c, 0x872ca3bd, 0x38c823df, 0x00000000},
    {0x39df8adb, 0x5951ef43, 0x1db767f3, 0x7f20fd0b, 0xd67ac1f2, 0x00000002}}, {{0x12440f52, 0xef701631, 0x9979d36b,
    0x4b67e459, 0x6ac47316, 0x00000005}, {0xafc5e8e0, 0x2739804d, 0x6f613e64, 0xfb6dde3b, 0x59db5f2a, 0x00000003}},
    {{0x04010099, 0x594fdbbb, 0x8cad8398, 0xf4922d5d, 0x98daf16c, 0x00000004}, {0x3b5cdab8, 0x4e561a34, 0xf6ee7bcb,
    0x687177c1, 0xa220f1ec, 0x00000002}}, {{0xdbca395c, 0xd8bc3665, 0x65be76c7, 0x02f94943, 0x7b64658c, 0x00000004},
    {0xc7f65b78, 0x4af05a46, 0x8c33b58a, 0x65a0ab4c, 0x2f784175, 0x00000007}}, {{0x83a619b5, 0xdf8e8820, 0xcdc4b9d2,
    0xfff55486, 0xdb822d76, 0x00000001}, {0xe4954294, 0xe5cb2407, 0x8ecaa597, 0xcf67c8f8, 0x6d874af5, 0x00000005}},
    {{0xb702e7ec, 0x8c7483b8, 0x7c44c35f, 0xc088656b, 0xf11d5a92, 0x00000007}, {0x752af301, 0xb0d2eb61, 0x8b490f70,
    0x3bd472fc, 0x2e6282df, 0x00000005}}, {{0x2590c101, 0x7143515a, 0x041c7c6b, 0x1e6b072f, 0x05e4eb0e, 0x00000007},
    {0xea3890db, 0x53282e7d, 0x2d3d5100, 0xc9ec8347, 0x6f206674, 0x00000002}}, {{0x3dfe5259, 0x75d60346, 0x8a0eb9a0,
    0x4f7fe062, 0x4ba4c645, 0x00000003}, {0xd3471a73, 0x32e6b559, 0x17d2b8f7, 0x73509846, 0xae0a0d61, 0x00000004}},
    {{0xf212a085, 0xd6261bd2, 0xe49044e4, 0x08e1168f, 0x06095478, 0x00000000}, {0x1cfbca47, 0xc8abd258, 0xc60f1960,
    0xac9f04db, 0xa7039a1b, 0x00000000}}, {{0xec602371, 0x0bd09718, 0xaae90709, 0xf3ea2e25, 0x0c6e47f3, 0x00000007},
    {0x92ebd653, 0xf10c6ed4, 0xfacaf66f, 0xea233605, 0x72e7ed74, 0x00000007}}, {{0xb6e2455f, 0xb16afb83, 0x80cb4cb8,
    0x9cc67a07, 0xdd9c25c9, 0x00000000}, {0x4b0ef56a, 0xbe66372f, 0xb004353d, 0x4937a066, 0xd3a7d0a9, 0x00000006}},
    {{0x71e77215, 0x1688d491, 0xd8fb026a, 0x4427e1d7, 0x190f973b, 0x00000003}, {0xff905bd5, 0x65911a56, 0xdd274801,
    0x35b41755, 0xaec2e893, 0x00000005}}, {{0x662416b3, 0x27e8327c, 0x7eb390cf, 0x3e669aba, 0x1a37f156, 0x00000007},
    {0x1a71034d, 0x04bc038a, 0x9b30e536, 0x284101dc, 0xf20a434f, 0x00000006}}, {{0xacd724c6, 0x28729340, 0x5c444590,
    0x8577b67a, 0xf1614e78, 0x00000007}, {0xf7713cbf, 0xa1a0c832, 0x17db3326, 0xff6d84ca, 0x3d7b9b76, 0x00000004}},
    {{0xe95ea5cc, 0xf27a16ce, 0xcf63c87a, 0xafa09f55, 0xb2d3a76e, 0x00000000}, {0x2d6acebc, 0xc83a383f, 0x71220c4b,
    0x431883e3, 0x1b2ebe8b, 0x00000002}}, {{0x02885210, 0xfaa85a34, 0x8a3903e7, 0x240a0f22, 0xeab2ae45, 0x00000007},
    {0x47c8ff52, 0x549c3f5a, 0x919f343d, 0xee292e4e, 0x7f650f42, 0x00000007}}, {{0xf85613b0, 0xea8e9347, 0x8a932008,
    0x977ca996, 0x77f2fd16, 0x00000006}, {0x32caeadd, 0x9080a233, 0x4ad67a5e, 0xef62a14d, 0x6392409b, 0x00000004}},
    {{0xa9a59d9d, 0xa7166aac, 0x7553fb61, 0x56116698, 0xd00a4f9f, 0x00000001}, {0x0f1dcbbf, 0x9ce7a855, 0xe9f721ed,
    0x659ba553, 0xe88e0ca8, 0x00000004}}, {{0xa443f387, 0x72fdbcc3, 0xd44471ba, 0xe81341f2, 0xc83be8fe, 0x00000005},
    {0xe272f4e4, 0x03c3b362, 0xa9ff18a8, 0x3c2a1b93, 0x76d8be9b, 0x00000004}}, {{0xd0dad9e9, 0xde31bf25, 0x154fdf20,
    0xfb614c4b, 0x1291e29d, 0x00000006}, {0xe345181a, 0xfee1b2ae, 0xc80949e1, 0x05413702, 0xda90fe49, 0x00000003}},
    {{0x3425aa19, 0x33c695e3, 0x4b4eef19, 0xe83125ce, 0x1a4a4187, 0x00000000}, {0x17ae317b, 0x87d5d2e6, 0x3f6e538d,
    0x85c8b631, 0xd85a2658, 0x00000002}}, {{0xba254540, 0xaf3f14a9, 0xb87b3333, 0xac44b6e9, 0x720056ba, 0x00000003},
    {0x15f79a3f, 0x04dfac24, 0x69cd9385, 0x8df9dbee, 0x22df41f1, 0x00000002}}, {{0x25e29c29, 0xd913aad0, 0x7295f96a,
    0xae1e47d5, 0x848ae4b6, 0x00000001}, {0x2672f299, 0xe0b3c8aa, 0x1b6407aa, 0x05d3260d, 0xb1df0375, 0x00000001}},
    {{0xc09e3927, 0xb98d7eed, 0x86efd7bd, 0x4a967895, 0xdbd70858, 0x00000007}, {0xf059602e, 0xca057a06, 0x0aaced39,
    0xf3bb017b, 0x26161bff, 0x00000004}}, {{0xfd7adf40, 0x4c6456fb, 0x4ef2a283, 0x149f21e3, 0x60cfd9aa, 0x00000000},
    {0xb30fdc95, 0x440d2750, 0x0bef0996, 0x7ad0cb15, 0x1b0d26f1, 0x00000004}}, {{0x1800214c, 0x648396f7, 0x22bf450e,
    0x77dd3988, 0xe71e28c6, 0x00000000}, {0xdbb4f597, 0x510eb800, 0x6f1dbcdc, 0x97e46a52, 0x67417b53, 0x00000004}},
    {{0xe0c8c895, 0x26cce59c, 0x5f5e9cdd, 0x8ce36f35, 0x9dd2638f, 0x00000006}, {0x447c8b6c, 0x24474d30, 0x24227f9c,
    0xa9257224, 0xebdc92a7, 0x00000004}}, {{0x0fdc6841, 0xf2ef851d, 0x5f661ea6, 0x4b28db6b, 0xc29311eb, 0x00000004},
    {0x357d5390, 0x0cd98f63, 0xa163a4f3, 0xf3cdfa98, 0x9d29ff74, 0x00000003}}, {{0xfb2e0203, 0x42d899ff, 0x3507ccb1,
    0x8f3e1101, 0xc73ba34e, 0x00000006}, {0x16ed2a96, 0xb85e21b4, 0x435a0736, 0x4a277bd8, 0x1afa1d08, 0x00000004}},
    {{0x14bbe107, 0xa5c61d01, 0xe68da244, 0xa7ec0e64, 0x184bb853, 0x00000007}, {0xd7c4fcf2, 0xcd3ef21a, 0x593bb7c9,
    0x6105e6ad, 0xfcfc2fa6, 0x00000006}}, {{0x822c8d0c, 0x2fdbe923, 0x4f6b4846, 0x815a08f1, 0x7b8baa70, 0x00000004},
    {0x33efb439, 0x2bc341f7, 0xfffed4b9, 0x6c95ba7a, 0x8c2492da, 0x00000003}}, {{0xd8f6a158, 0x9a87af45, 0x3ad6c801,
    0x66ef17dc, 0xf720c67e, 0x00000004}, {0x39ead399, 0x7a678c9c, 0x05c3f38d, 0x021dfc6c, 0xbbc64ec9, 0x00000001}},
    {{0x33ac7a60, 0x0f7b397d, 0xb0499e52, 0xfe3c9d62, 0x7bba38be, 0x00000007}, {0x29558eba, 0x77442c14, 0x1dc4c01f,
    0x947ca93f, 0x62e90212, 0x00000000}}, {{0xaafae172, 0x912195a8, 0x44792857, 0x1b6afdd4, 0x3d3fa039, 0x00000006},
    {0xe42f3acc, 0x5e88a3fe, 0xa159aa46, 0xe69ba239, 0x30de9358, 0x00000005}}, {{0x1830d6b9, 0x09bbc55b, 0x59d6b378,
    0xc206c0db, 0x90f377a1, 0x00000001}, {0x4ab67bb4, 0x18fb849e, 0x449f2982, 0xda35a9c7, 0xedd5b170, 0x00000003}},
    {{0x00054bc9, 0x750a4651, 0x935c594b, 0x6627794f, 0x0489c0c5, 0x00000000}, {0x663933fa, 0xa0f8d342, 0x0956672a,
    0x2e6fe4c3, 0xc99efe2f, 0x00000001}}, {{0x016a5357, 0x03e083b6, 0x4cec3fca, 0x71b84a22, 0xc2a7d0d2, 0x00000003},
    {0x9492bc4a, 0xc2c1830f, 0x6c9a7ff5, 0xacaa912b, 0x47434cdd, 0x00000006}}, {{0x4eb007ee, 0x114375c1, 0xa022646f,
    0xdd58fba9, 0x2749ce67, 0x00000000}, {0xf5beb397, 0x7dbf4593, 0x424deb5c, 0xe333d276, 0x769397cd, 0x00000000}},
    {{0x8e55387c, 0x6e27ec68, 0xf9b80a0b, 0xb11cd19f, 0xa5f8c399, 0x00000003}, {0x1ecfc5fa, 0x7c257dbe, 0x441b1592,
    0xe95dd237, 0x65b6ffe9, 0x00000006}}, {{0x23826c33, 0x3c88286f, 0x25c514a0, 0x3945980d, 0x5daa1e30, 0x00000001},
    {0x63c4b40c, 0x42d4d97c, 0x47dde0fa, 0x4e92ef41, 0xb20086ba, 0x00000005}}, {{0x221e85bc, 0x391c7f11, 0xad155082,
    0x8d310291, 0xff9ee62c, 0x00000000}, {0x2f02a5a4, 0xd6b06320, 0xb3117f5b, 0xf2190ce1, 0x348a5196, 0x00000007}},
    {{0xb8bcd7d2, 0x6a456d0b, 0x8d692507, 0xcb78c150, 0x6f7c03c3, 0x00000001}, {0xa48d4541, 0x733a91a2, 0x0b1fb09e,
    0xa464bcb3, 0xc05e2994, 0x00000007}}, {{0x95c51323, 0xcc0601d9, 0x98159241, 0x229103d3, 0x567aaffd, 0x00000004},
    {0xfda0e95b, 0x03c98332, 0x54bcb544, 0x0a6d5d66, 0x84e1c837, 0x00000007}}, {{0xef53941b, 0x5f04f6cf, 0xaf0f7103,
    0x62e6a6a5, 0x83264fa3, 0x00000004}, {0x8e3941f4, 0xcb9bfe95, 0x81aec3db, 0x3fcb4269, 0xcf76bc4e, 0x00000001}},
    {{0x82027c3c, 0x2bba79d1, 0xc262a8d5, 0x124129ca, 0x3dcc29c9, 0x00000007}, {0x0ca3cbbe, 0xbe3e3fa2, 0x01bac251,
    0x3c9812b2, 0xc6767bc2, 0x00000000}}, {{0x9f235e3d, 0xd3ff43b4, 0xac24304f, 0x3444dfb7, 0x4d9420fb, 0x00000003},
    {0x1053b851, 0x382cd7f6, 0xde577d2d, 0xdfd0cce4, 0x54593e02, 0x00000006}}, {{0x6bd9da1b, 0x649529fd, 0x25c8a982,
    0x89b5c6ba, 0x1e6209d1, 0x00000003}, {0xe5f8187e, 0x6a00b588, 0xaa66870b, 0x0d23ba85, 0xba33aea9, 0x00000003}},
    {{0x37a32400, 0x428d5313, 0x3ff0e967, 0x47352fcd, 0xb0da276d, 0x00000003}, {0x1c3ba2f5, 0xf4faec85, 0xd4fdc9b8,
    0xd888b2cd, 0x42de3f4e, 0x00000007}}, {{0xb85d6578, 0xe68f912d, 0x1df9f6a4, 0xeb340910, 0xac4525e2, 0x00000003},
    {0x0afa2200, 0x12e8068c, 0xa693da67, 0x08898317, 0x1c93d962, 0x00000000}}, {{0x9dce587a, 0x0fc1f0ad, 0x3adf4886,
    0x9ff7f3b7, 0xbb9cff5d, 0x00000005}, {0xa82de4f5, 0x939c9ab2, 0x5533658c, 0x72dcbeb7, 0x17241fa2, 0x00000001}},
    {{0xdb9a02f3, 0x5b2cb38e, 0x28258012, 0xc5680189, 0x85b8b86a, 0x00000003}, {0x7cd9b481, 0x12d9cb98, 0xcd33eb7a,
    0x6aae7c82, 0x1cfa6c8b, 0x00000003}}, {{0x9e76b977, 0xe3aa17c0, 0x04633c7e, 0xb208264c, 0x032ad560, 0x00000000},
    {0xcec46780, 0x80426ad3, 0x1c943b1b, 0x0bb341e8, 0xc92660a7, 0x00000001}}, {{0x68d90fc3, 0xd0bb0b96, 0xf998d069,
    0x6da3feb2, 0x071525ca, 0x00000007}, {0xc74b3a07, 0xde2f27e3, 0xb217dc36, 0xdb5084f0, 0x9a38a043, 0x00000001}},
    {{0xfe54f0f2, 0x655ebdd6, 0xc89fd678, 0xea113677, 0xff371a7c, 0x00000000}, {0x841c9add, 0x70ddff60, 0x8a732f21,
    0x4da6693c, 0x654d7c34, 0x00000003}}, {{0x7b773279, 0x7a8282b6, 0xec13989b, 0x1ed1cb7e, 0x40e05781, 0x00000003},
    {0x6c5f0404, 0x5e27e1aa, 0x215bb431, 0x57f76e61, 0xc235afeb, 0x00000002}}, {{0xf290dbcd, 0x09020a0e, 0x6a721acc,
    0x086e7a3d, 0xd6779c08, 0x00000000}, {0x56175372, 0x56e88a44, 0x06ff90bc, 0xa28e1914, 0xf68125b4, 0x00000004}},
    {{0x4920506b, 0x6fd4fa92, 0x95fe0d00, 0x6a14458f, 0xc4fbe80f, 0x00000001}, {0x12144f95, 0x3e86782e, 0x2a05c5d7,
    0xf4dcbe2a, 0x726647ba, 0x00000001}},
};

/* The self-test's k. */
static const uint8_t TEST_KEY[21] IN_FLASH = {
    0x03, 0x29, 0x39, 0xf0, 0xf5, 0x50, 0x28, 0x1b, 0x56, 0x17, 0x2c, 0xb0, 0x85, 0x2c, 0x6f, 0x62, 0x5f, 0xb8,
    0xa1, 0xda, 0x96,
};

/* k * G. */
static const uint8_t TEST_PUBLIC_KEY[43] IN_FLASH = {
    0x04, 0x01, 0x26, 0x30, 0x0b, 0xff, 0x18, 0xd9, 0x0c, 0x26, 0x4a, 0x61, 0xe5, 0x9a, 0x2a, 0xed, 0x11, 0x31,
    0x3c, 0x75, 0x7d, 0x82, 0x00, 0xd8, 0x77, 0xc8, 0x23, 0xc4, 0xe1, 0xa0, 0x19, 0x64, 0xcb, 0x53, 0x09, 0x0a,
    0x08, 0x8f, 0x1c, 0x73, 0xcd, 0x04, 0xb0,
};

/* k * k * G. */
static const uint8_t TEST_PRODUCT[42] IN_FLASH = {
    0x03, 0x6d, 0x4b, 0x09, 0x4e, 0x9b, 0x04, 0x52, 0x77, 0x96, 0xd9, 0x9a, 0x91, 0x02, 0x1f, 0xdf, 0xac, 0xb6,
    0x89, 0x42, 0xe4, 0x03, 0xa0, 0xa6, 0xbf, 0x94, 0x45, 0x5a, 0xc3, 0x42, 0xff, 0x60, 0xca, 0x98, 0xa8, 0x4c,
    0x88, 0xd3, 0xc3, 0x0a, 0x4b, 0x45,
};

/* k's signature of its public key. */
static const uint8_t TEST_SIGNATURE[42] IN_FLASH = {
    0x02, 0xca, 0x9c, 0x1b, 0x9a, 0x09, 0x2e, 0x26, 0xa0, 0x56, 0x5c, 0xda, 0xb5, 0xd9, 0x89, 0xc7, 0x2c, 0x1c,
    0xe9, 0x04, 0xa5, 0x03, 0x38, 0x69, 0xf9, 0x01, 0x96, 0x7d, 0x58, 0x6c, 0x8f, 0x1a, 0xb9, 0xa4, 0x92, 0x49,
    0xd9, 0xef, 0xe6, 0x53, 0xd1, 0x75,
};

/* An s that is in range, and wrong for its r. */
static const uint8_t TEST_WRONG_S[21] IN_FLASH = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
    0x00, 0x00, 0x01,
};

/* R^2 mod n, where the kernels divide by R. */
static const limb AFTER_PRODUCT[7] IN_FLASH = {
    0xb568c110, 0xd3d45f10, 0x20d287b0, 0xc8b9719e, 0x39d13877, 0x00000002, 0x00000000,
};

/* 1/R mod n. */
static const limb AFTER_INVERSE[7] IN_FLASH = {
    0x27b8fd91, 0x4f51713a, 0x263d1d68, 0x85f38ef9, 0x3a67cd4f, 0x00000001, 0x00000000,
};

/* R * 256^PIECE_BYTES mod n. */
static const limb PIECE_WEIGHT[7] IN_FLASH = {
    0xea54f320, 0x3b01e11f, 0x9e20f298, 0x77c8b971, 0x4239d138, 0x00000000, 0x00000000,
};

/* Hides what the compiler knows of a value, from which it might make a branch. */
static inline __attribute__((always_inline)) mask hide(mask value)
{
    __asm__("" : "+r"(value));
    return value;
}

/* The mask of a value's lowest bit. Even at -O0, GCC makes a branch of (x ^ 1) & 1, so the value is hidden first. */
#define BIT_MASK(value) hide((mask)-hide((mask)(hide((mask)(value)) & 1)))

#define TOP_BIT(x) ((x) >> 31)

/* 1 if the value is 0, else 0. */
static mask is_zero(mask value)
{
    return (mask)TOP_BIT((mask)(hide((mask)(value - 1u)) & ~value));
}

/* The one way in which a branch may learn of a secret. `ecckit prove` takes the bit that it returns as public. */
static NOINLINE mask declare_public(mask bit)
{
    return hide(bit) & 1;
}

/*
 * Stores through a volatile pointer keep the loops below from becoming calls of the C library. Most of those loops have
 * their test at the bottom, because at -Os a test at the top costs a jump in every round.
 */
static NOINLINE void clear(void *to, small size)
{
    volatile uint8_t *byte = to;
    if (size)
        do
            *byte++ = 0;
        while (--size);
}

/* Copies bytes, from the first to the last. */
static NOINLINE void copy(void *to, const void *from, small size)
{
    volatile uint8_t *byte = to;
    const uint8_t *source = from;
    if (size)
        do
            *byte++ = *source++;
        while (--size);
}

/* From one byte order to the other. The two don't overlap. */
static NOINLINE void copy_reversed(uint8_t *to, const uint8_t *from, small size)
{
    volatile uint8_t *byte = to;
    while (size--)
        *byte++ = from[size];
}

#define fetch copy

/* r = a. */
#define fe_copy k163_support_fe_copy
void fe_copy(volatile word *r, const word *a);
NOINLINE void fe_copy(volatile word *r, const word *a)
{
    small left = FE_WORDS;
    do
        *r++ = *a++;
    while (--left);
}

/* r = value, as a plain word. */
static NOINLINE void fe_set(volatile word *r, word value)
{
    volatile word *top = r + FE_WORDS;
    do
        *--top = 0;
    while (top != r);
    *r = value;
}

/* Returns 0 if the bytes are those expected. */
static NOINLINE uint8_t differs(const uint8_t *bytes, rom expected, small size)
{
    uint8_t byte, difference = 0;
    while (size--) {
        fetch(&byte, expected++, 1);
        difference = (uint8_t)(difference | (byte ^ *bytes++));
    }
    return difference;
}

/*
 * Whether `depth` more bytes of stack, and an interrupt under them, would run into the program's variables. Their end
 * is known from the symbols that the usual linker scripts define, and one that is missing is 0. A stack that lies under
 * that end, as the stack of an RTOS's task does, has a bottom that can't be known here, and so it passes.
 */
static NOINLINE mask lacks_stack(size_t depth)
{
#define IS_WITHIN(address) ((size_t)&here - (size_t)(address) < depth)
    extern char linked_end __asm__("end") __attribute__((weak));
    extern char linked__end __asm__("_end") __attribute__((weak));
    extern char linked__ebss __asm__("_ebss") __attribute__((weak));
    extern char linked___bss_end__ __asm__("__bss_end__") __attribute__((weak));
    char here;
    depth += 72;
    return IS_WITHIN(&linked_end) || IS_WITHIN(&linked__end) || IS_WITHIN(&linked__ebss) || IS_WITHIN(&linked___bss_end__);
}

void k163_support_wipe(size_t size);
#define wipe k163_support_wipe

/* A statement that no compiler removes, so that the call before it doesn't become a jump. */
#ifdef __GNUC__
#define stay() __asm__ volatile("" ::: "memory")
#else
#define stay() ((void)0)
#endif

/* The mask of a limb's top bit. */
#define SIGN(value) ((limb)BIT_MASK(TOP_BIT((limb)(value))))

/*
 * All arithmetic on integers is made of this: r += a * factor, or r -= a * factor if flip is ONES, over count limbs.
 * It returns the carry, which after a subtraction with the factor 1 is 1 unless r went negative.
 */
limb k163_support_mac(limb *r, const limb *a, small count, limb factor, limb flip);
#define mac k163_support_mac

/* r = the big-endian number in the bytes. */
static NOINLINE void read_limbs(limb *r, const uint8_t *bytes, small size)
{
    clear(r, sizeof(scalar));
    copy_reversed((uint8_t *)r, bytes, size); /* The core is little-endian. */
}

/* Byte i of a, counted from the lowest. */
static uint8_t byte_of(const limb *a, small i)
{
    return (uint8_t)(a[i >> LIMB_LOG] >> ((i << 3) & (LIMB_BITS - 1)));
}

/* Writes a as big-endian bytes. */
static NOINLINE void write_scalar(uint8_t *bytes, const scalar a)
{
    copy_reversed(bytes, (const uint8_t *)a, SCALAR_BYTES);
}

/* 1 if a is 0, else 0. */
static NOINLINE mask scalar_is_zero(const scalar a)
{
    limb bits = 0;
    small i;
    for (i = 0; i < LIMBS; i++)
        bits |= a[i];
    return is_zero(bits);
}

/* 1 if a is under an odd number in flash, else 0. */
static NOINLINE mask is_below(const scalar a, rom limit)
{
    scalar n;
    fetch(n, limit, sizeof n);
    n[0]--;
    return mac(n, a, LIMBS, 1, ONES);
}

#define is_below_order(a) is_below(a, ROM(ORDER))

/* Returns 1 if the number is from 0 to n - 1. */
static NOINLINE mask read_residue(scalar r, const uint8_t *bytes)
{
    read_limbs(r, bytes, SCALAR_BYTES);
    return declare_public(is_below_order(r));
}

/* Returns 1 if the number is from 1 to n - 1. */
static NOINLINE mask read_scalar(scalar r, const uint8_t *bytes)
{
    read_limbs(r, bytes, SCALAR_BYTES);
    return declare_public((mask)(is_below_order(r) & ~scalar_is_zero(r)));
}

/* From under 2n to under n. */
static NOINLINE void reduce_once(scalar r)
{
    scalar n;
    fetch(n, ROM(ORDER), sizeof n);
    mac(r, n, LIMBS, mac(r, n, LIMBS, 1, ONES) ^ 1, 0);
}

/* r = r + a mod n, for a sum under 2n. */
static NOINLINE void add_mod(scalar r, const scalar a)
{
    mac(r, a, LIMBS, 1, 0);
    reduce_once(r);
}

/* r = r * constant / R mod n, fully reduced. A kernel's result has no more bits than n, and leaves the top limbs alone. */
static NOINLINE void times_constant_mod(scalar r, rom constant)
{
    scalar a;
    fetch(a, constant, sizeof a);
    mul_kernel(r, r, a);
    clear(r + KERNEL_LIMBS, (LIMBS - KERNEL_LIMBS) * sizeof(limb));
    reduce_once(r);
}

/* r = a * b mod n. */
static NOINLINE void mul_mod(scalar r, const scalar a, const scalar b)
{
    mul_kernel(r, a, b);
    times_constant_mod(r, ROM(AFTER_PRODUCT));
}

/* r = 1 / r mod n. */
static NOINLINE void invert_mod(scalar r)
{
    inv_kernel(r, r);
    times_constant_mod(r, ROM(AFTER_INVERSE));
}

/* Any big-endian number mod n, by Horner's rule on pieces that are under n. The first may be shorter. */
static NOINLINE void reduce_mod(scalar r, const uint8_t *bytes, size_t size)
{
    scalar piece;
    volatile size_t left = size; /* or the compiler would divide, with a helper that may be missing */
    size_t first;
    while ((first = left) > PIECE_BYTES)
        left = first - PIECE_BYTES;
    read_limbs(r, bytes, (small)first);
    for (; first != size; first += PIECE_BYTES) {
        times_constant_mod(r, ROM(PIECE_WEIGHT));
        read_limbs(piece, bytes + first, PIECE_BYTES);
        add_mod(r, piece);
    }
}

/* A factor for blinding. It is odd, and so not zero. */
static NOINLINE void read_random(fe r, const uint8_t *random)
{
    uint8_t bytes[COORD_BYTES];
    if (!random) {
        fe_set(r, 1);
        return;
    }
    copy(bytes, random, sizeof bytes);
    bytes[0] &= TOP_BYTE;
    bytes[COORD_BYTES - 1] |= 1;
    fe_from_bytes(r, bytes);
}

/* Blank flash and a dead generator give one byte over and over, and anyone could guess the key that comes of that. */
static NOINLINE mask is_one_byte(const volatile uint8_t *seed)
{
    uint8_t changes = 0;
    small i;
    for (i = 1; i < SEED_BYTES; i++)
        changes = (uint8_t)(changes | (seed[i] ^ seed[0]));
    return is_zero(changes);
}

/* Starts from the chaining value in flash. */
static NOINLINE void sha256_start(uint8_t *state, rom start)
{
    fetch(state, start, 32);
    clear(state + 32, 8 + 64);
}

/* Adds data to the message. Whole blocks are hashed where they lie. */
static NOINLINE void sha256_absorb(uint8_t *state, const uint8_t *data, size_t size)
{
    uint8_t *count = state + 32, *block = count + 8;
    small used = count[7] & 63, i = 8;
    size_t carry = size;
    while (i--) {
        unsigned sum = (unsigned)count[i] + (uint8_t)carry;
        count[i] = (uint8_t)sum;
        carry = (carry >> 8) + (sum >> 8);
    }
    while (size) {
        small taken = (small)(64 - used);
        if (taken > size)
            taken = (small)size;
        if (taken != 64)
            copy(block + used, data, taken);
        if (used + taken == 64)
            sha256_compress(state, used ? block : data);
        data += taken;
        size -= taken;
        used = 0;
    }
}

/* Pads the message, which leaves its digest at the start of the state. */
static NOINLINE void sha256_finish(uint8_t *state)
{
    uint8_t *count = state + 32, *block = count + 8;
    small used = count[7] & 63, i = 8;
    unsigned bits = 0;
    block[used++] = 0x80;
    clear(block + used, (small)(64 - used));
    if (used > 56) {
        sha256_compress(state, block);
        clear(block, 64);
    }
    while (i--) {
        bits = (unsigned)count[i] << 3 | bits >> 8;
        block[56 + i] = (uint8_t)bits;
    }
    sha256_compress(state, block);
}

static NOINLINE int sha256_init_body(uint8_t *state)
{
    sha256_start(state, ROM(SHA256_START));
    return 0;
}

static NOINLINE int sha256_update_body(uint8_t *state, const uint8_t *data, size_t data_len)
{
    sha256_absorb(state, data, data_len);
    return 0;
}

static NOINLINE int sha256_final_body(uint8_t *state, uint8_t *out)
{
    sha256_finish(state);
    copy(out, state, 32);
    clear(state, 104);
    return 0;
}

static NOINLINE int sha256_body(uint8_t *out, const uint8_t *data, size_t data_len)
{
    uint8_t state[104];
    sha256_start(state, ROM(SHA256_START));
    sha256_absorb(state, data, data_len);
    return sha256_final_body(state, out);
}

/* r[0] = table[index], from a read of every entry. r[1] is scratch. */
void k163_support_scan(affine *r, const affine *table, small entries, small index);
#define scan k163_support_scan

/* The table's entry for a digit. The mask drops its sign, and shows `ecckit prove` that the entry exists. */
#define ENTRY(digit) ((small)(((digit) & (2 * ENTRIES - 1)) >> 1))

/* The same in the generator's table. */
#define BASE_ENTRY(digit) ((small)(((digit) & (2 * BASE_ENTRIES - 1)) >> 1))

/* 1 if a is 0, else 0. */
static NOINLINE mask fe_is_zero(const fe a)
{
    word bits = 0;
    small i;
    for (i = 0; i < FE_WORDS; i++)
        bits |= a[i];
    return is_zero(bits);
}

#define read_coordinate fe_from_bytes

#define write_coordinate fe_to_bytes

/* r += 1. */
#define add_one k163_support_add_one
void add_one(fe r);
NOINLINE void add_one(fe r)
{
    r[0] ^= 1;
}

/*
 * Pornin's complete coordinates (2022): x = X/Z and y + x^2 = Y/Z^2, and Z = 0 at infinity. Their addition has no
 * exceptional case. An affine operand has s = y + x^2, and its negative has u = s + x.
 */
typedef struct {
    fe x, y, z;
} point;

/* y += x^2, which turns y into s, or back. */
void k163_support_flip_y(const fe x, fe y);
#define flip_y k163_support_flip_y

/* p = (X * factor : Y * factor^2 : Z * factor), which is the same point. The factor is lost. */
void k163_support_rescale(point *p, fe factor);
#define rescale k163_support_rescale

/* Gives p random coordinates. */
static NOINLINE void blind(point *p, const uint8_t *random)
{
    fe factor;
    read_random(factor, random);
    rescale(p, factor);
}

/* (x, y) = (x / z, y / z^2), given 1 / z, which is lost. */
void k163_support_scale(fe x, fe y, fe inverse);
#define scale k163_support_scale

/* Leaves the affine x and y in p->x and p->y. */
static NOINLINE void make_affine(point *p, const uint8_t *random)
{
    (void)random;
    fe_inv(p->z, p->z);
    scale(p->x, p->y, p->z);
    flip_y(p->x, p->y);
}

/* p = tau * p, which squares each coordinate. */
void k163_support_frobenius(point *p);
#define frobenius k163_support_frobenius

/* r += (x, s), given u = s + x. */
void k163_support_add_affine(point *r, const fe x, const fe s, const fe u);
#define add_affine k163_support_add_affine

/* r += q, given t = q->x * q->z. */
void k163_support_add_projective(point *r, const point *q, const fe t);
#define add_projective k163_support_add_projective

/* r += (x, s), or r -= (x, s) if the digit has its top bit. `held` counts the points in r; with none, r is only set. */
static NOINLINE void add_signed(point *r, const fe x, const fe s, uint8_t digit, uint8_t held)
{
    fe other;
    const word *choices[2], *own, *opposite;
    mask negative = hide(digit >> 7);
    fe_add(other, s, x);
    choices[negative] = s;
    choices[negative ^ 1] = other;
    own = choices[0];
    opposite = choices[1];
    if (!held) {
        fe_copy(r->x, x);
        fe_copy(r->y, own);
        fe_set(r->z, 1);
    } else {
        add_affine(r, x, own, opposite);
    }
}

/* r += p, or r = p if `held` is 0. Changes p. */
static NOINLINE void add_term(point *r, affine *p, uint8_t held)
{
    flip_y(p->x, p->y);
    add_signed(r, p->x, p->y, 0, held);
}

/* The trace of a, which is 0 or 1. */
static NOINLINE uint8_t trace(const fe a)
{
    fe bits;
    word sum = 0;
    small i;
    fetch(bits, ROM(TRACE_MASK), sizeof bits);
    for (i = 0; i < FE_WORDS; i++)
        sum ^= a[i] & bits[i];
    for (i = 16; i; i >>= 1)
        sum = (word)(sum ^ sum >> i);
    return sum & 1;
}

/* r = a z with z^2 + z = a, if there is one. r is not a. */
static NOINLINE void half_trace(fe r, const fe a)
{
    unsigned i;
    fe_copy(r, a);
    for (i = 0; i < DEGREE / 2; i++) {
        fe_sqr(r, r);
        fe_sqr(r, r);
        fe_add(r, r, a);
    }
}

/* r = y^2 + x*y + x^3 + a*x^2 + b, which is 0 for a point of the curve. */
void k163_support_equation(fe r, const affine *p);
#define equation k163_support_equation

/* The checks that cost little. A point of odd order can be halved, and then x has the trace of a. */
static NOINLINE int check_equation(const affine *p)
{
    fe gap;
    equation(gap, p);
    return fe_is_zero(gap) && trace(p->x) == 1 ? 0 : ERR_POINT;
}

/* With the cofactor 2, check_equation leaves nothing to check. */
#define check_order(p) 0

/* r = (y/x)^2 + y/x, as the curve's equation gives it from 1/x, which is lost. */
void k163_support_slope_equation(fe r, const fe x, fe inverse);
#define slope_equation k163_support_slope_equation

/* Finds the y for which y/x ends in the bit. If there is none, what it finds fails check_equation. */
static NOINLINE void find_y(affine *p, uint8_t bit)
{
    fe constant;
    fe_inv(p->y, p->x);
    slope_equation(constant, p->x, p->y);
    half_trace(p->y, constant);
    p->y[0] = (word)(p->y[0] ^ ((p->y[0] ^ bit) & 1));
    fe_mul(p->y, p->y, p->x);
}

/* The last bit of y/x. */
static NOINLINE uint8_t y_bit(affine *p)
{
    fe slope;
    fe_inv(slope, p->x);
    fe_mul(slope, slope, p->y);
    return slope[0] & 1;
}

/*
 * With phi = tau, so that phi^2 = phi - 2, finds a - b * phi = k mod delta, in two's complement: Solinas's partial
 * reduction. Each coordinate of the quotient k / delta is the top of k times a reciprocal, rounded down, plus a bit.
 * That bit makes a odd, as regular digits need, and so no point has to be subtracted afterwards.
 */
static NOINLINE void reduce_by_delta(uint8_t *a, uint8_t *b, const scalar k)
{
    limb sums[2 * HALF_LIMBS], product[QUOTIENT_LIMBS], constant[CONSTANT_LIMBS];
    const limb *quotient = product + FRACTION_LIMBS;
    rom next = ROM(DELTA);
    small coordinate, i;
    clear(sums, sizeof sums);
    copy(sums, k, LOW_LIMBS * sizeof(limb));
    for (coordinate = 0; coordinate < 2; coordinate++) {
        limb bit, *sum;
        fetch(constant, next, sizeof constant);
        next += sizeof constant;
        clear(product, sizeof product);
        for (i = 0; i < TOP_LIMBS; i++)
            product[i + CONSTANT_LIMBS] = mac(product + i, constant, CONSTANT_LIMBS, k[LIMBS - 1 - TOP_LIMBS + i], 0);
        bit = (coordinate ? SIGN(quotient[-1]) : hide((mask)~(quotient[0] ^ k[0]))) & 1;
        for (sum = sums; sum != sums + 2 * HALF_LIMBS; sum += HALF_LIMBS) {
            fetch(constant, next, sizeof constant);
            next += sizeof constant;
            mac(sum, constant, HALF_LIMBS, bit, 0);
            for (i = 0; i < HALF_LIMBS; i++)
                mac(sum + i, constant, (small)(HALF_LIMBS - i), quotient[i], 0);
        }
    }
    for (i = 0; i < HALF_BYTES; i++) {
        a[i] = byte_of(sums, i);
        b[i] = byte_of(sums + HALF_LIMBS, i);
    }
}

#define SIGNED(byte) ((int8_t)(byte))

/*
 * (a, b) = (c, d) + 256 * (a, b without their lowest bytes) / phi^8, one byte shorter. No sum passes 14,000.
 */
static NOINLINE void divide_upper_bytes(uint8_t *a, uint8_t *b, small length, int16_t c, int16_t d)
{
    while (--length) {
        uint8_t x = a[1], y = b[1];
        c = (int16_t)(c + x * -17 + y * 6);
        d = (int16_t)(d + x * -3 + y * -14);
        *a++ = (uint8_t)c;
        *b++ = (uint8_t)d;
        c = (int16_t)(c >> 8);
        d = (int16_t)(d >> 8);
    }
}

/*
 * Writes `count` odd digits of k in the base tau^(width - 1), lowest first (Oliveira et al., 2014).
 * A digit is its magnitude u, with the sign in the top bit. It stands for alpha_u, whose a and b are in `values`.
 *
 * Dividing by phi takes (a, b) to (a/2 - b, a/2). Eight such steps depend only on the lowest two bytes, x and y, so
 * they run on those, and on the lowest bytes alone, c and d. The other bytes then take all eight in one pass.
 */
static NOINLINE void recode(uint8_t *digits, unsigned count, const scalar k, uint8_t width, rom values)
{
    uint8_t a[HALF_BYTES + 1], b[HALF_BYTES + 1], alphas[ALPHA_BYTES];
    uint8_t half = (uint8_t)(1u << (width - 1)), grow = 0, wait = 1;
    small length = HALF_BYTES, step;
    fetch(alphas, values, half);
    reduce_by_delta(a, b, k);
    for (;;) {
        uint16_t x = (uint16_t)(a[0] | (unsigned)a[1] << 8), y = (uint16_t)(b[0] | (unsigned)b[1] << 8);
        int16_t c = a[0], d = b[0], halved;
        for (step = 0; step < 8; step++) {
            if (!--wait) {
                /* Being off by `half` leaves an odd number again. The last digit leaves 0. */
                uint8_t u = (uint8_t)((uint8_t)x + (uint8_t)((uint8_t)y * 90) + (count == 1 ? half : 0));
                uint8_t negative, first, second;
                int16_t p, q;
                u = (uint8_t)((u & (half + half - 1)) - half);
                negative = (uint8_t)BIT_MASK(u >> 7);
                u = (uint8_t)((u ^ negative) - negative);
                first = alphas[u - 1];
                second = alphas[u];
                p = SIGNED((first ^ negative) - negative);
                q = SIGNED((second ^ negative) - negative);
                x = (uint16_t)(x - (uint16_t)p);
                y = (uint16_t)(y - (uint16_t)q);
                c = (int16_t)(c - p);
                d = (int16_t)(d - q);
                *digits = (uint8_t)(u | negative << 7);
                if (!--count)
                    return;
                digits++;
                wait = (uint8_t)(width - 1);
            }
            halved = (int16_t)(x >> 1);
            x = (uint16_t)((uint16_t)halved - y);
            y = (uint16_t)halved;
            halved = c >> 1;
            c = (int16_t)(halved - d);
            d = halved;
        }
        /* The numbers lose only four bits in a pass, so every second pass they get a byte back. */
        if ((grow ^= 1)) {
            a[length] = (uint8_t)BIT_MASK(a[length - 1] >> 7);
            b[length] = (uint8_t)BIT_MASK(b[length - 1] >> 7);
            length++;
        }
        divide_upper_bytes(a, b, length--, c, d);
    }
}

/* r = k * G, from left to right. The digits are cut into rows of BASE_COLUMNS, each with its own table. */
static NOINLINE void multiply_base(point *r, const scalar k, const uint8_t *random)
{
    uint8_t digits[BASE_DIGITS];
    uint8_t held = 0;
    unsigned column = BASE_COLUMNS, place, first;
    affine entry[2];
    recode(digits, BASE_DIGITS, k, BASE_WIDTH, ROM(BASE_ALPHAS));
    do {
        column--;
        if (held) {
            small i;
            for (i = 1; i < BASE_WIDTH; i++)
                frobenius(r);
        }
        for (place = column, first = 0; place < BASE_DIGITS; place += BASE_COLUMNS, first += BASE_ENTRIES) {
            uint8_t digit = digits[place];
            scan(entry, BASE_TABLES + first, BASE_ENTRIES, BASE_ENTRY(digit));
            add_signed(r, entry->x, entry->y, digit, held);
            if (!held)
                blind(r, random);
            held = MANY;
        }
    } while (column);
}

/* p = (mu - tau) * p, given t = p->x * p->z. */
void k163_support_conjugate(point *p, const fe t);
#define conjugate k163_support_conjugate

/*
 * Leaves the sum of alpha_u times bucket u in the first bucket. Each alpha is a smaller one times mu - tau, or times
 * tau and plus or minus 1, so each bucket is poured into that smaller one's, and perhaps into the first.
 */
static NOINLINE void gather(point *buckets, fe t)
{
    uint8_t link[LINK_BYTES];
    rom next = ROM(LINKS) + (ENTRIES - 1) * sizeof link;
    small i;
    for (i = 1; i < ENTRIES; i++) {
        point *q;
        fetch(link, next -= sizeof link, sizeof link);
        q = (buckets + link[LINK_DIGIT]);
        fe_mul(t, q->x, q->z);
        if (link[LINK_SHIFT]) {
            if (link[LINK_UNIT])
                fe_add(q->y, q->y, t);
            add_projective(buckets, q, t);
            do {
                frobenius(q);
                fe_sqr(t, t);
            } while (--link[LINK_SHIFT]);
        } else {
            conjugate(q, t);
            fe_mul(t, q->x, q->z);
        }
        if (link[LINK_SIGN] != link[LINK_UNIT])
            fe_add(q->y, q->y, t);
        add_projective((buckets + link[LINK_PARENT]), q, t);
    }
}

/*
 * r = k * p, or an error if p fails check_order. It goes from right to left, adding tau^i * p to the bucket of digit i.
 * So tau acts on an affine point, in two squarings, and no table has to be made affine. r holds that point meanwhile.
 */
static NOINLINE int multiply(point *r, const scalar k, const affine *p, const uint8_t *random)
{
    point buckets[ENTRIES];
    uint8_t digits[DIGITS];
    const uint8_t *next = digits;
    uint8_t wait = 1;
    point *bucket;
    unsigned place, end = PLACES;
    recode(digits, DIGITS, k, WIDTH, ROM(ALPHAS));
    /* Each bucket starts at infinity, blinded by the square of the last one's factor. */
    read_random(r->x, random);
    for (bucket = buckets; bucket != buckets + ENTRIES; bucket++) {
        fe_copy(bucket->x, r->x);
        fe_sqr(r->x, r->x);
        fe_copy(bucket->y, r->x);
        fe_set(bucket->z, 0);
    }
    fe_copy(r->x, p->x);
    fe_copy(r->y, p->y);
    flip_y(r->x, r->y);
    fe_set(r->z, 0);
    for (place = 0;;) {
        if (!--wait && next != digits + DIGITS) {
            add_signed((buckets + ENTRY(*next)), r->x, r->y, *next, MANY);
            next++;
            wait = WIDTH - 1;
        }
        if (++place == end)
            break;
        fe_sqr(r->x, r->x);
        fe_sqr(r->y, r->y);
    }
    gather(buckets, r->z);
    fe_copy(r->x, buckets->x);
    fe_copy(r->y, buckets->y);
    fe_copy(r->z, buckets->z);
    return 0;
}

static NOINLINE int keygen_body(uint8_t *k, const uint8_t *seed)
{
    scalar key;
    mask is_blank = is_one_byte(seed);
    reduce_mod(key, seed, SEED_BYTES);
    write_scalar(k, key);
    return declare_public(scalar_is_zero(key) | is_blank) ? ERR_SCALAR : 0;
}

static NOINLINE int scalar_add_body(uint8_t *r, const uint8_t *a, const uint8_t *b)
{
    scalar first, second;
    if (!read_residue(first, a) || !read_residue(second, b))
        return ERR_SCALAR;
    add_mod(first, second);
    write_scalar(r, first);
    return 0;
}

static NOINLINE int scalar_sub_body(uint8_t *r, const uint8_t *a, const uint8_t *b)
{
    scalar first, second;
    if (!read_residue(first, a) || !read_residue(second, b))
        return ERR_SCALAR;
    scalar n;
    fetch(n, ROM(ORDER), sizeof n);
    mac(n, second, LIMBS, 1, ONES);
    add_mod(first, n);
    write_scalar(r, first);
    return 0;
}

static NOINLINE int scalar_mul_body(uint8_t *r, const uint8_t *a, const uint8_t *b)
{
    scalar first, second;
    if (!read_residue(first, a) || !read_residue(second, b))
        return ERR_SCALAR;
    mul_mod(first, first, second);
    write_scalar(r, first);
    return 0;
}

static NOINLINE int scalar_inv_body(uint8_t *r, const uint8_t *a)
{
    scalar number;
    if (!read_scalar(number, a))
        return ERR_SCALAR;
    invert_mod(number);
    write_scalar(r, number);
    return 0;
}

static NOINLINE int scalar_reduce_body(uint8_t *r, const uint8_t *data, size_t data_len)
{
    scalar number;
    reduce_mod(number, data, data_len);
    write_scalar(r, number);
    return 0;
}

/* Reads x and y. Only check_order is left to do. */
static NOINLINE int read_point(affine *p, const uint8_t *bytes)
{
    if (read_coordinate(p->x, bytes) || read_coordinate(p->y, bytes + COORD_BYTES))
        return ERR_POINT;
    return check_equation(p);
}

/* Reads either of SEC 1's forms. Only check_order is left to do. */
static NOINLINE int read_encoded(affine *p, const uint8_t *bytes, size_t size)
{
    if (size == 1 + POINT_BYTES && bytes[0] == 4)
        return read_point(p, bytes + 1);
    if (size != 1 + COORD_BYTES || bytes[0] >> 1 != 1)
        return ERR_ENCODING;
    if (read_coordinate(p->x, bytes + 1))
        return ERR_POINT;
    find_y(p, bytes[0]);
    return check_equation(p);
}

/* Reads x and y, with every check. */
static NOINLINE int read_valid_point(affine *p, const uint8_t *bytes)
{
    return read_point(p, bytes) ? ERR_POINT : check_order(p);
}

/* Reads either of SEC 1's forms, with every check. */
static NOINLINE int read_valid_encoded(affine *p, const uint8_t *bytes, size_t size)
{
    int status = read_encoded(p, bytes, size);
    return status ? status : check_order(p);
}

/* RFC 6979's K and V. K is kept as the chaining values after HMAC's two padded keys, which saves hashing those again. */
typedef struct {
    uint8_t chains[64], v[32];
} nonces;

/* K = key. */
static NOINLINE void set_key(nonces *source, const uint8_t *key)
{
    volatile uint8_t block[64];
    uint8_t *chain = source->chains, pad;
    small i;
    for (pad = 0x36; chain != source->chains + 64; pad = 0x5c, chain += 32) {
        for (i = 0; i < 64; i++)
            block[i] = i < 32 ? key[i] ^ pad : pad;
        fetch(chain, ROM(SHA256_START), 32);
        sha256_compress(chain, (const uint8_t *)block);
    }
}

/* Makes the state that of one block, which led to this chaining value. */
static NOINLINE void resume(uint8_t *state, const uint8_t *chain)
{
    copy(state, chain, 32);
    clear(state + 32, 7);
    state[39] = 64;
}

/* out = HMAC(K, V || tail || random), where the last two may be empty. out may be V. */
static NOINLINE void hmac(uint8_t *out, const nonces *source, const uint8_t *tail, small size, const uint8_t *random)
{
    uint8_t state[104];
    resume(state, source->chains);
    sha256_absorb(state, source->v, 32);
    sha256_absorb(state, tail, size);
    sha256_absorb(state, random, random ? RANDOM_BYTES : 0);
    sha256_finish(state);
    copy(out, state, 32);
    resume(state, source->chains + 32);
    sha256_absorb(state, out, 32);
    sha256_finish(state);
    copy(out, state, 32);
}

/* K = HMAC(K, V || tail || random), and then V = HMAC(K, V). */
static NOINLINE void update_key(nonces *source, const uint8_t *tail, small size, const uint8_t *random)
{
    uint8_t key[32];
    hmac(key, source, tail, size, random);
    set_key(source, key);
    hmac(source->v, source, NULL, 0, NULL);
}

/* Steps b to g of RFC 6979's section 3.2, with `random` as the k' of section 3.6. */
static NOINLINE void start_nonces(nonces *source, const uint8_t *k, const scalar e, const uint8_t *random)
{
    uint8_t tail[1 + 2 * SCALAR_BYTES];
    volatile uint8_t *v = source->v;
    small i;
    fetch(source->chains, ROM(ZERO_KEY), sizeof source->chains);
    for (i = 0; i < 32; i++)
        v[i] = 1;
    copy(tail + 1, k, SCALAR_BYTES);
    write_scalar(tail + 1 + SCALAR_BYTES, e);
    for (tail[0] = 0; tail[0] < 2; tail[0]++)
        update_key(source, tail, sizeof tail, random);
}

/* The number in a string's first ORDER_BITS bits. */
static NOINLINE void read_leftmost(scalar r, const uint8_t *bytes, size_t size)
{
    read_limbs(r, bytes, (small)(size < SCALAR_BYTES ? size : SCALAR_BYTES));
    if (size >= SCALAR_BYTES) {
        small i;
        for (i = 0; i < LIMBS - 1; i++)
            r[i] = (limb)(r[i] >> SPARE_BITS | r[i + 1] << (LIMB_BITS - SPARE_BITS));
    }
}

/* Returns 1 if the candidate is from 1 to n - 1. */
static NOINLINE mask next_nonce(scalar nonce, nonces *source)
{
    uint8_t stream[NONCE_STREAM_BYTES];
    uint8_t *next;
    for (next = stream; next != stream + sizeof stream; next += 32) {
        hmac(source->v, source, NULL, 0, NULL);
        copy(next, source->v, 32);
    }
    read_leftmost(nonce, stream, SCALAR_BYTES);
    return declare_public((mask)(is_below_order(nonce) & ~scalar_is_zero(nonce)));
}

/* Writes the affine x and y of p. Changes p. */
static NOINLINE void write_point(uint8_t *out, point *p, const uint8_t *random)
{
    make_affine(p, random);
    write_coordinate(out, p->x);
    write_coordinate(out + COORD_BYTES, p->y);
}

static NOINLINE int base_mul_body(uint8_t *out, const uint8_t *k, const uint8_t *random)
{
    scalar factor;
    point product;
    if (!read_scalar(factor, k))
        return ERR_SCALAR;
    multiply_base(&product, factor, random);
    write_point(out, &product, random);
    return 0;
}

static NOINLINE int point_mul_body(uint8_t *out, const uint8_t *k, const uint8_t *raw, const uint8_t *random)
{
    scalar factor;
    affine p;
    point product;
    if (!read_scalar(factor, k))
        return ERR_SCALAR;
    if (read_point(&p, raw) || multiply(&product, factor, &p, random))
        return ERR_POINT;
    write_point(out, &product, random);
    return 0;
}

static NOINLINE int point_add_body(uint8_t *out, const uint8_t *p, const uint8_t *q)
{
    affine term;
    point sum;
    uint8_t held;
    for (held = 0; held < 2; held++, p = q) {
        if (read_valid_point(&term, p))
            return ERR_POINT;
        add_term(&sum, &term, held);
    }
    if (fe_is_zero(sum.z))
        return ERR_INFINITY;
    write_point(out, &sum, NULL);
    return 0;
}

static NOINLINE int public_key_body(uint8_t *pub, const uint8_t *k, const uint8_t *random)
{
    int status = base_mul_body(pub + 1, k, random);
    pub[0] = 4;
    return status;
}

static NOINLINE int compress_body(uint8_t *out, const uint8_t *raw)
{
    affine p;
    if (read_valid_point(&p, raw))
        return ERR_POINT;
    out[0] = 2 | y_bit(&p);
    write_coordinate(out + 1, p.x);
    return 0;
}

static NOINLINE int decompress_body(uint8_t *out, const uint8_t *pub, size_t pub_len)
{
    affine p;
    int status = read_valid_encoded(&p, pub, pub_len);
    if (status)
        return status;
    write_coordinate(out, p.x);
    write_coordinate(out + COORD_BYTES, p.y);
    return 0;
}

static NOINLINE int validate_body(const uint8_t *pub, size_t pub_len)
{
    affine p;
    return read_valid_encoded(&p, pub, pub_len);
}

static NOINLINE int ecdh_body(uint8_t *secret, const uint8_t *k, const uint8_t *peer, size_t peer_len, const uint8_t *random)
{
    scalar factor;
    affine p;
    point product;
    int status = read_scalar(factor, k) ? read_encoded(&p, peer, peer_len) : ERR_SCALAR;
    if (status || (status = multiply(&product, factor, &p, random)))
        return status;
    make_affine(&product, random);
    write_coordinate(secret, product.x);
    return 0;
}

/* e = the hash's leftmost bits, mod n. */
static NOINLINE void read_hash(scalar e, const uint8_t *hash, size_t size)
{
    read_leftmost(e, hash, size);
    reduce_once(e);
}

/* r = the x of a point that was made affine, mod n. Changes the point. */
static NOINLINE void reduce_x(scalar r, point *p)
{
    uint8_t x[COORD_BYTES];
    write_coordinate(x, p->x);
    reduce_mod(r, x, sizeof x);
}

/* r = the x of nonce * G, mod n. */
static NOINLINE void nonce_point_x(scalar r, const scalar nonce, const uint8_t *random)
{
    point product;
    multiply_base(&product, nonce, random);
    make_affine(&product, random);
    reduce_x(r, &product);
}

/* Changes the nonce. If r or s comes out as 0, it writes nothing and returns an error. */
static NOINLINE int finish_signature(uint8_t *sig, const uint8_t *k, const scalar e, scalar nonce, const scalar r)
{
    scalar s;
    read_limbs(s, k, SCALAR_BYTES);
    mul_mod(s, r, s);
    add_mod(s, e);
    invert_mod(nonce);
    mul_mod(s, s, nonce);
    if (declare_public(scalar_is_zero(r) | scalar_is_zero(s)))
        return ERR_SCALAR;
    write_scalar(sig, r);
    write_scalar(sig + SCALAR_BYTES, s);
    return 0;
}

/* The multiplication takes the most stack, so s gets its room only after it. */
static NOINLINE int try_nonce(uint8_t *sig, const uint8_t *k, const scalar e, scalar nonce, const uint8_t *random)
{
    scalar r;
    nonce_point_x(r, nonce, random);
    return finish_signature(sig, k, e, nonce, r);
}

static NOINLINE int sign_body(uint8_t *sig, const uint8_t *k, const uint8_t *hash, size_t hash_len, const uint8_t *random)
{
    scalar e, nonce;
    nonces source;
    uint8_t zero = 0;
    if (!read_scalar(e, k))
        return ERR_SCALAR;
    read_hash(e, hash, hash_len);
    start_nonces(&source, k, e, random);
    while (!next_nonce(nonce, &source) || try_nonce(sig, k, e, nonce, random))
        update_key(&source, &zero, 1, NULL);
    return 0;
}

#if defined(K163_TESTING)
static NOINLINE int sign_with_nonce_body(uint8_t *sig, const uint8_t *k, const uint8_t *hash, size_t hash_len, const uint8_t *nonce)
{
    scalar e, given;
    if (!read_scalar(e, k) || !read_scalar(given, nonce))
        return ERR_SCALAR;
    read_hash(e, hash, hash_len);
    return try_nonce(sig, k, e, given, NULL);
}
#endif

static NOINLINE int to_der_body(uint8_t *der, const uint8_t *sig)
{
    uint8_t items[2 * SCALAR_BYTES + 6];
    scalar number;
    small length = 0, half, size;
    for (half = 0; half < 2; half++, sig += SCALAR_BYTES) {
        const uint8_t *first = sig;
        if (!read_scalar(number, sig))
            return ERR_SIGNATURE;
        for (size = SCALAR_BYTES; !*first; size--)
            first++;
        items[length++] = 2;
        items[length++] = (uint8_t)(size + (*first >> 7));
        if (*first >> 7)
            items[length++] = 0;
        copy(items + length, first, size);
        length = (small)(length + size);
    }
    clear(der, DER_MAX_BYTES);
    *der++ = 0x30;
    if (length > 127)
        *der++ = 0x81;
    *der++ = (uint8_t)length;
    copy(der, items, length);
    return 0;
}

/* Reads a positive INTEGER in its shortest form, and returns the bytes that it takes, or 0. */
static NOINLINE small read_integer(scalar r, const uint8_t *der, small left)
{
    small size, padded;
    if (left < 3 || der[0] != 2)
        return 0;
    size = der[1];
    if (!size || size + 2u > left || der[2] >> 7)
        return 0;
    padded = size > 1 && !der[2];
    if ((padded && !(der[3] >> 7)) || size > SCALAR_BYTES + padded)
        return 0;
    read_limbs(r, der + 2 + padded, (small)(size - padded));
    return (small)(size + 2);
}

static NOINLINE int from_der_body(uint8_t *sig, const uint8_t *der, size_t der_len)
{
    scalar r, s;
    small header = der_len > 129 ? 3 : 2, left = (small)(der_len - header), first, second;
    if (der_len < 8 || der_len > 255 || der_len == 130 || der[0] != 0x30 || der[header - 1] != left)
        return ERR_ENCODING;
    if ((header == 3 && der[1] != 0x81) || !(first = read_integer(r, der + header, left)))
        return ERR_ENCODING;
    second = read_integer(s, der + header + first, (small)(left - first));
    if (!second || first + second != left)
        return ERR_ENCODING;
    if (scalar_is_zero(r) || scalar_is_zero(s) || !is_below_order(r) || !is_below_order(s))
        return ERR_SIGNATURE;
    write_scalar(sig, r);
    write_scalar(sig + SCALAR_BYTES, s);
    return 0;
}

/*
 * The public key serves as the hash and as the random bytes too, and each result takes the private key's place, so that
 * the test needs no more RAM than a caller would. The key is no secret, so nothing is wiped.
 */
static NOINLINE int self_test_body(void)
{
    uint8_t pub[PUBLIC_KEY_BYTES], out[PUBLIC_KEY_BYTES];
    int failed = 0;
    fetch(pub, ROM(TEST_PUBLIC_KEY), sizeof pub);
    fetch(out, ROM(TEST_KEY), SCALAR_BYTES);
    failed |= base_mul_body(out, out, pub) || differs(out, ROM(TEST_PUBLIC_KEY) + 1, POINT_BYTES);
    fetch(out, ROM(TEST_KEY), SCALAR_BYTES);
    failed |= point_mul_body(out, out, pub + 1, pub) || differs(out, ROM(TEST_PRODUCT), POINT_BYTES);
    fetch(out, ROM(TEST_KEY), SCALAR_BYTES);
    failed |= sign_body(out, out, pub, sizeof pub, NULL) || differs(out, ROM(TEST_SIGNATURE), SIGNATURE_BYTES);
    fetch(out, ROM(TEST_SIGNATURE), SIGNATURE_BYTES);
    failed |= verify_body(pub, sizeof pub, pub, sizeof pub, out);
    fetch(out + SCALAR_BYTES, ROM(TEST_WRONG_S), SCALAR_BYTES);
    failed |= verify_body(pub, sizeof pub, pub, sizeof pub, out) != ERR_SIGNATURE;
    return failed ? ERR_SELF_TEST : 0;
}

NOINLINE int k163_base_mul(uint8_t *out, const uint8_t *k, const uint8_t *random)
{
    int status = lacks_stack(BASE_MUL_DEPTH) ? ERR_MEMORY : base_mul_body(out, k, random);
    if (status)
        clear(out, 42);
    if (status != ERR_MEMORY)
        wipe(BASE_MUL_DEPTH);
    return status;
}

NOINLINE int k163_point_mul(uint8_t *out, const uint8_t *k, const uint8_t *raw, const uint8_t *random)
{
    int status = lacks_stack(POINT_MUL_DEPTH) ? ERR_MEMORY : point_mul_body(out, k, raw, random);
    if (status)
        clear(out, 42);
    if (status != ERR_MEMORY)
        wipe(POINT_MUL_DEPTH);
    return status;
}

NOINLINE int k163_point_add(uint8_t *out, const uint8_t *p, const uint8_t *q)
{
    int status = lacks_stack(POINT_ADD_DEPTH) ? ERR_MEMORY : point_add_body(out, p, q);
    if (status)
        clear(out, 42);
    return status;
}

NOINLINE int k163_keygen(uint8_t *k, const uint8_t *seed)
{
    int status = lacks_stack(KEYGEN_DEPTH) ? ERR_MEMORY : keygen_body(k, seed);
    if (status)
        clear(k, 21);
    if (status != ERR_MEMORY)
        wipe(KEYGEN_DEPTH);
    return status;
}

NOINLINE int k163_public_key(uint8_t *pub, const uint8_t *k, const uint8_t *random)
{
    int status = lacks_stack(PUBLIC_KEY_DEPTH) ? ERR_MEMORY : public_key_body(pub, k, random);
    if (status)
        clear(pub, 43);
    if (status != ERR_MEMORY)
        wipe(PUBLIC_KEY_DEPTH);
    return status;
}

NOINLINE int k163_compress(uint8_t *out, const uint8_t *raw)
{
    int status = lacks_stack(COMPRESS_DEPTH) ? ERR_MEMORY : compress_body(out, raw);
    if (status)
        clear(out, 22);
    return status;
}

NOINLINE int k163_decompress(uint8_t *out, const uint8_t *pub, size_t pub_len)
{
    int status = lacks_stack(DECOMPRESS_DEPTH) ? ERR_MEMORY : decompress_body(out, pub, pub_len);
    if (status)
        clear(out, 42);
    return status;
}

NOINLINE int k163_validate(const uint8_t *pub, size_t pub_len)
{
    int status = lacks_stack(VALIDATE_DEPTH) ? ERR_MEMORY : validate_body(pub, pub_len);
    return status;
}

NOINLINE int k163_ecdh(uint8_t *secret, const uint8_t *k, const uint8_t *peer, size_t peer_len, const uint8_t *random)
{
    int status = lacks_stack(ECDH_DEPTH) ? ERR_MEMORY : ecdh_body(secret, k, peer, peer_len, random);
    if (status)
        clear(secret, 21);
    if (status != ERR_MEMORY)
        wipe(ECDH_DEPTH);
    return status;
}

NOINLINE int k163_sign(uint8_t *sig, const uint8_t *k, const uint8_t *hash, size_t hash_len, const uint8_t *random)
{
    int status = lacks_stack(SIGN_DEPTH) ? ERR_MEMORY : sign_body(sig, k, hash, hash_len, random);
    if (status)
        clear(sig, 42);
    if (status != ERR_MEMORY)
        wipe(SIGN_DEPTH);
    return status;
}

#if defined(K163_TESTING)
NOINLINE int k163_sign_with_nonce(uint8_t *sig, const uint8_t *k, const uint8_t *hash, size_t hash_len, const uint8_t *nonce)
{
    int status = lacks_stack(SIGN_WITH_NONCE_DEPTH) ? ERR_MEMORY : sign_with_nonce_body(sig, k, hash, hash_len, nonce);
    if (status)
        clear(sig, 42);
    if (status != ERR_MEMORY)
        wipe(SIGN_WITH_NONCE_DEPTH);
    return status;
}
#endif

NOINLINE int k163_verify(const uint8_t *pub, size_t pub_len, const uint8_t *hash, size_t hash_len, const uint8_t *sig)
{
    int status = lacks_stack(VERIFY_DEPTH) ? ERR_MEMORY : verify_body(pub, pub_len, hash, hash_len, sig);
    return status;
}

NOINLINE int k163_to_der(uint8_t *der, const uint8_t *sig)
{
    int status = lacks_stack(TO_DER_DEPTH) ? ERR_MEMORY : to_der_body(der, sig);
    if (status)
        clear(der, 48);
    return status;
}

NOINLINE int k163_from_der(uint8_t *sig, const uint8_t *der, size_t der_len)
{
    int status = lacks_stack(FROM_DER_DEPTH) ? ERR_MEMORY : from_der_body(sig, der, der_len);
    if (status)
        clear(sig, 42);
    return status;
}

NOINLINE int k163_scalar_add(uint8_t *r, const uint8_t *a, const uint8_t *b)
{
    int status = lacks_stack(SCALAR_ADD_DEPTH) ? ERR_MEMORY : scalar_add_body(r, a, b);
    if (status)
        clear(r, 21);
    if (status != ERR_MEMORY)
        wipe(SCALAR_ADD_DEPTH);
    return status;
}

NOINLINE int k163_scalar_sub(uint8_t *r, const uint8_t *a, const uint8_t *b)
{
    int status = lacks_stack(SCALAR_SUB_DEPTH) ? ERR_MEMORY : scalar_sub_body(r, a, b);
    if (status)
        clear(r, 21);
    if (status != ERR_MEMORY)
        wipe(SCALAR_SUB_DEPTH);
    return status;
}

NOINLINE int k163_scalar_mul(uint8_t *r, const uint8_t *a, const uint8_t *b)
{
    int status = lacks_stack(SCALAR_MUL_DEPTH) ? ERR_MEMORY : scalar_mul_body(r, a, b);
    if (status)
        clear(r, 21);
    if (status != ERR_MEMORY)
        wipe(SCALAR_MUL_DEPTH);
    return status;
}

NOINLINE int k163_scalar_inv(uint8_t *r, const uint8_t *a)
{
    int status = lacks_stack(SCALAR_INV_DEPTH) ? ERR_MEMORY : scalar_inv_body(r, a);
    if (status)
        clear(r, 21);
    if (status != ERR_MEMORY)
        wipe(SCALAR_INV_DEPTH);
    return status;
}

NOINLINE int k163_scalar_reduce(uint8_t *r, const uint8_t *data, size_t data_len)
{
    int status = lacks_stack(SCALAR_REDUCE_DEPTH) ? ERR_MEMORY : scalar_reduce_body(r, data, data_len);
    if (status)
        clear(r, 21);
    if (status != ERR_MEMORY)
        wipe(SCALAR_REDUCE_DEPTH);
    return status;
}

NOINLINE int k163_self_test(void)
{
    int status = lacks_stack(SELF_TEST_DEPTH) ? ERR_MEMORY : self_test_body();
    return status;
}

NOINLINE void k163_sha256(uint8_t *out, const uint8_t *data, size_t data_len)
{
    (void)sha256_body(out, data, data_len);
    wipe(SHA256_DEPTH);
    stay(); /* Were the wiping a jump, it would start above this function's frame, and so end too high. */
}

NOINLINE void k163_sha256_init(k163_sha256_t *state_structure)
{
    uint8_t *state = state_structure->bytes;
    (void)sha256_init_body(state);
}

NOINLINE void k163_sha256_update(k163_sha256_t *state_structure, const uint8_t *data, size_t data_len)
{
    uint8_t *state = state_structure->bytes;
    (void)sha256_update_body(state, data, data_len);
    wipe(SHA256_UPDATE_DEPTH);
    stay(); /* Were the wiping a jump, it would start above this function's frame, and so end too high. */
}

NOINLINE void k163_sha256_final(k163_sha256_t *state_structure, uint8_t *out)
{
    uint8_t *state = state_structure->bytes;
    (void)sha256_final_body(state, out);
    wipe(SHA256_FINAL_DEPTH);
    stay(); /* Were the wiping a jump, it would start above this function's frame, and so end too high. */
}

#endif
