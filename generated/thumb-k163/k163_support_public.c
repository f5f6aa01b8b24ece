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
#else

/* Freestanding C99. It calls only the other sources in this folder. */

#include "k163_support_public.h"

#define QUOTE(text) #text
#define SECTION(kind, line) __attribute__((section(kind ".k163_support_public_" QUOTE(line))))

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

#define SCALAR_BYTES K163_SUPPORT_PUBLIC_SCALAR_BYTES
#define COORD_BYTES K163_SUPPORT_PUBLIC_COORD_BYTES
#define POINT_BYTES K163_SUPPORT_PUBLIC_POINT_BYTES
#define PUBLIC_KEY_BYTES K163_SUPPORT_PUBLIC_PUBLIC_KEY_BYTES
#define COMPRESSED_BYTES K163_SUPPORT_PUBLIC_COMPRESSED_BYTES
#define SIGNATURE_BYTES K163_SUPPORT_PUBLIC_SIGNATURE_BYTES
#define DER_MAX_BYTES K163_SUPPORT_PUBLIC_DER_MAX_BYTES
#define SEED_BYTES K163_SUPPORT_PUBLIC_SEED_BYTES
#define RANDOM_BYTES K163_SUPPORT_PUBLIC_RANDOM_BYTES
#define ERR_SCALAR K163_SUPPORT_PUBLIC_ERR_SCALAR
#define ERR_ENCODING K163_SUPPORT_PUBLIC_ERR_ENCODING
#define ERR_POINT K163_SUPPORT_PUBLIC_ERR_POINT
#define ERR_INFINITY K163_SUPPORT_PUBLIC_ERR_INFINITY
#define ERR_SIGNATURE K163_SUPPORT_PUBLIC_ERR_SIGNATURE
#define ERR_SELF_TEST K163_SUPPORT_PUBLIC_ERR_SELF_TEST
#define ERR_MEMORY K163_SUPPORT_PUBLIC_ERR_MEMORY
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
#define HALF_BYTES 13 /* of each coordinate of k mod delta */
#define HALF_LIMBS 4
#define LOW_LIMBS 4 /* of k, that reach the remainder */
#define TOP_LIMBS 4 /* of k, that reach the quotient */
#define CONSTANT_LIMBS 4
#define FRACTION_LIMBS 4 /* of the quotient */
#define QUOTIENT_LIMBS 8
#define ALPHA_BYTES 128
#define WIDTH 5
#define ENTRIES 8
#define DIGITS 170 /* enough for any scalar */
#define BASE_WIDTH 8
#define BASE_ENTRIES 64
#define BASE_DIGITS 172 /* enough for any scalar */
#define PLACES 170
#define LINK_DIGIT 0
#define LINK_PARENT 1
#define LINK_SIGN 2
#define LINK_SHIFT 3
#define LINK_UNIT 4
#define LINK_BYTES 5
#define BASE_COLUMNS 43
#define KERNEL_LIMBS 6 /* that the kernels for scalars write */
#define PIECE_BYTES 20 /* of which any number is under n */

/* An integer, lowest limb first. It has three bits and a limb to spare, for signs and carries. */
typedef uint32_t limb;
typedef limb scalar[LIMBS];

#define ONES ((limb)-1)

typedef k163_support_public_fe_word word;
typedef k163_support_public_fe_t fe;

/* How deep a function goes: with -Os, and with any other level or a stack protector, which enlarges the frames. */
/* The first figure is for this architecture alone, since another has other frames, and its interrupts push more. */
#if defined(__OPTIMIZE_SIZE__) && !defined(__SSP__) && !defined(__SSP_STRONG__) && !defined(__SSP_ALL__) && \
    (defined(__ARM_ARCH_6M__) || defined(__ARM_ARCH_6SM__))
#define DEPTH(size, other) size
#else
#define DEPTH(size, other) other
#endif

#define VERIFY_DEPTH DEPTH(1832, 2040)

#define fe_add k163_support_public_fe_add
#define fe_mul k163_support_public_fe_mul
#define fe_sqr k163_support_public_fe_sqr
#define fe_inv k163_support_public_fe_inv
#define fe_to_bytes k163_support_public_fe_to_bytes
#define fe_from_bytes k163_support_public_fe_from_bytes

void k163_support_public_support_mul_kernel(uint32_t *r, const uint32_t *a, const uint32_t *b);
#define mul_kernel k163_support_public_support_mul_kernel

void k163_support_public_support_inv_kernel(uint32_t *r, const uint32_t *a);
#define inv_kernel k163_support_public_support_inv_kernel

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
    0xf6c2c4ac, 0x54bf8142, 0x00000006}}, {{0x33531302, 0x63da4a21, 0x0e7db491, 0xeb207bb5, 0x77e7c376, 0x00000002},
    {0x4220fc64, 0xb90014bf, 0x71147734, 0x480c64b6, 0x9311d631, 0x00000005}}, {{0x97f75cfa, 0x353dda3a, 0x4bb3c86a,
    0xcac33ade, 0xfa484358, 0x00000000}, {0xbacd98ad, 0x227e7c5c, 0x7e0a0522, 0x565b5fb2, 0xb27921d8, 0x00000002}},
    {{0x49f246cb, 0x826b3aa7, 0x8c9e2adb, 0x9e0fd3fb, 0x99a9e512, 0x00000000}, {0x7337bf6a, 0xeb6da88f, 0xfc52b139,
    0x4315bf26, 0xf398e8ad, 0x00000004}}, {{0x0bc56df5, 0x65035450, 0xd960ead6, 0xce21fbd5, 0x08975744, 0x00000004},
    {0xd2861b96, 0x2bf4aa3d, 0x45268b8e, 0x1e14e720, 0x61e11225, 0x00000004}}, {{0x5a2df85c, 0x48d2b883, 0x87b98964,
    0x748e22e9, 0xb8f06c43, 0x00000001}, {0x0b6b264b, 0xd4269261, 0x69155299, 0x24cbcd37, 0xeddbb0f7, 0x00000005}},
    {{0x5b748cda, 0x5eb8f746, 0xcb2ac77c, 0x40663bac, 0x779eda9b, 0x00000004}, {0x827f97f1, 0x882877f8, 0xceede086,
    0x3f472622, 0xe8c6a711, 0x00000001}}, {{0x36a57a29, 0xd3d17bde, 0x8caa39db, 0xa51f09ac, 0xc7b1133f, 0x00000007},
    {0x5a92abb0, 0x539708cc, 0x6e640d1b, 0x24769e9b, 0xf9912a5a, 0x00000000}}, {{0x99206a18, 0x86f80ad0, 0x65c20c1a,
    0x63bae87f, 0x218ab381, 0x00000004}, {0x27a0b744, 0xc4c7743c, 0x01517a8f, 0xc2f49b2f, 0x2cff2f84, 0x00000004}},
    {{0xfeb3de42, 0x1b1e29a2, 0x788fef3c, 0xb30525d0, 0xf93d5826, 0x00000001}, {0xd87b27f1, 0x3d7d513f, 0x1d72d118,
    0x028224be, 0xfb54b4d1, 0x00000002}}, {{0x4efefd92, 0x4525a71c, 0xe6d0566c, 0xbdf4bec5, 0x609b7367, 0x00000003},
    {0xfbc12523, 0xbd2030e6, 0xaeb2e26f, 0xc938fc5c, 0xc9f81b45, 0x00000003}}, {{0x83a68fb8, 0xafabd06e, 0x7b5ffe67,
    0xe6f3d271, 0x66021664, 0x00000002}, {0xf08ecb10, 0xd6cc1b2c, 0xfdb0939b, 0x8983de70, 0xab3c66ea, 0x00000004}},
    {{0x0afa1d00, 0x7511ecee, 0x9a49309b, 0x25c67650, 0x27d393e0, 0x00000000}, {0x72166835, 0x7759245b, 0xaf31ddda,
    0x0b42b6d7, 0xcf523b47, 0x00000000}}, {{0x1bebd656, 0xf00c441a, 0xc81caa1e, 0xb400bfb8, 0x26368828, 0x00000006},
    {0x61c82da9, 0xda3aec33, 0x18fdd0c6, 0x4d842009, 0x7987dbb7, 0x00000002}}, {{0xca417a27, 0x9751778c, 0x5a04e710,
    0x01799c2f, 0x5daa16bb, 0x00000002}, {0xd32c58d8, 0xee9bf31e, 0x7e3fa1ff, 0x22958f4a, 0xc3d33558, 0x00000004}},
    {{0x11cca883, 0x70bfdb40, 0xdebecb1d, 0xdb8b5d32, 0x946da34e, 0x00000000}, {0xc0a26f12, 0x8532dded, 0x53d80217,
    0xfebed43f, 0x1ceb1e5b, 0x00000000}}, {{0x85bf18b9, 0x1a74c3e1, 0x61de13af, 0x07bc7c1d, 0x065d0174, 0x00000005},
    {0x4d237fcb, 0x3dd43d42, 0xd7f07199, 0xb13a68ef, 0xe12bf531, 0x00000002}}, {{0xcb657931, 0x33e8ea75, 0x18a7da88,
    0xf59a60b0, 0xc26cac47, 0x00000003}, {0x85e0148e, 0x3202347a, 0x5c3ba6f2, 0x381cab50, 0x0e86b0f1, 0x00000006}},
    {{0xb586cbd9, 0x1590f90c, 0x43e6ae7b, 0x1ce8fad6, 0x03be3ae4, 0x00000007}, {0x1e541718, 0x2b485c30, 0x0d388635,
    0xc1f5d963, 0x965ea56c, 0x00000000}}, {{0x037dc2b1, 0xc18a7431, 0xb58acdc2, 0x6b0e0cf1, 0x878c95a0, 0x00000001},
    {0x64249b50, 0x4ccb74be, 0x081b2ade, 0xdb7e258d, 0x0e6086bd, 0x00000002}}, {{0x7b3e3df2, 0x049c1b5f, 0x08c1cf81,
    0x5a10c7e1, 0xea897cd3, 0x00000006}, {0x0fef5916, 0xc81778d4, 0x7d512d7a, 0x765540f2, 0xd7a4f267, 0x00000004}},
    {{0xcc8527d5, 0x2b65ea28, 0x37cfd519, 0xf0414824, 0x4571c542, 0x00000007}, {0x7d942da5, 0x07e33f64, 0xea474d2e,
    0x9eeebeb1, 0xf2f3d787, 0x00000004}}, {{0x528ea8ab, 0x8b00d15a, 0xa406e9ca, 0x3a6c3647, 0xccbff37a, 0x00000002},
    {0xf96b8aeb, 0xd0023338, 0x170947da, 0xd188f5d2, 0xbf21eb13, 0x00000000}}, {{0xac223fba, 0x42b037ab, 0xefaa037c,
    0x56942315, 0xe47a72bd, 0x00000000}, {0xaf1acd60, 0xfd772f98, 0xb495e055, 0x1dcf7455, 0x7f6c7afb, 0x00000002}},
    {{0x9f2fac04, 0xc872e3bf, 0x8712c0d5, 0x52c47c89, 0x64f306c1, 0x00000001}, {0xf96fab1d, 0x9b637bd0, 0xbf840aca,
    0xefc2a7b8, 0x7db4aa38, 0x00000000}}, {{0xda415898, 0xa96a01a4, 0x811645e9, 0xeb717779, 0xf5e326a5, 0x00000003},
    {0xef532b5d, 0x948d01fa, 0x6c94bcda, 0xb0479983, 0xbe1dd50a, 0x00000005}}, {{0x442e1055, 0xe550738a, 0xcbd81f6f,
    0x00b9d617, 0x879172eb, 0x00000005}, {0x5d130147, 0xf8fcb95e, 0x70d75334, 0x147656c1, 0x070402ae, 0x00000002}},
    {{0x9fd7fcd4, 0x5b4f2da5, 0xeb961f28, 0x76090666, 0x35e2ec58, 0x00000002}, {0x5a95750f, 0x89dcee6f, 0x8c341b5c,
    0x77bb3bca, 0xbee77f45, 0x00000005}}, {{0xe12513b9, 0x3fca1c15, 0xd4b6dfca, 0x9b26397a, 0x98a90890, 0x00000004},
    {0xdbc5f627, 0x52c1dfef, 0xc5781f1e, 0x2c1087f5, 0x5f72e60f, 0x00000000}}, {{0x19c28b37, 0x1aed69ad, 0xc7fc7010,
    0xbdb89df6, 0x0e6e48ba, 0x00000001}, {0x579dde76, 0x370ba7ed, 0xf7182116, 0xb98e7ed0, 0x11e65b50, 0x00000007}},
    {{0xf0c20b70, 0xb5c6dba9, 0x9677f0f1, 0x8a189baa, 0xf76d83cb, 0x00000003}, {0x9b831bb0, 0xcfc3d532, 0x8d497786,
    0x21dfd05e, 0x80627bb2, 0x00000001}}, {{0xdcec6a1c, 0x56122494, 0x4502ac7d, 0xb23d6014, 0x779a0335, 0x00000002},
    {0x98fe4261, 0xe9507bd1, 0x56457118, 0x391336dd, 0x09d97f42, 0x00000003}}, {{0xbb946764, 0x66a5e114, 0x26b3c1d6,
    0x5b7ab8b0, 0xa5f32743, 0x00000007}, {0x72cec09c, 0x80b4d259, 0xdaa37a04, 0xaa444bbe, 0x207e7c43, 0x00000006}},
    {{0xd00f2bfa, 0xbb807df8, 0x1b923a04, 0xe7c98082, 0xa08c0a7b, 0x00000005}, {0x757ab52f, 0xd7b7b175, 0xa49f8463,
    0x294bf13c, 0xba3c3ab8, 0x00000003}}, {{0xfd085f8b, 0x8f90b570, 0x7244fe24, 0x7b95bdc9, 0x0572df15, 0x00000000},
    {0xac487046, 0x7b9a37fc, 0x0e270b1a, 0x46c0af5d, 0x3105fbf2, 0x00000006}}, {{0x7c7206ea, 0x2ef413c5, 0x0b55bf06,
    0x01ba02c2, 0x6f2a9ad2, 0x00000000}, {0xb01f2009, 0x49dc039d, 0x18a52f9d, 0x09cedecb, 0xb2aa74d5, 0x00000001}},
    {{0x48c65954, 0x416ce23c, 0xd7581b80, 0x127130cb, 0xe1138be4, 0x00000003}, {0x885a2c31, 0x4db53936, 0x8cf410f8,
    0x2625201a, 0x61ea4dba, 0x00000002}}, {{0x07e5f92e, 0x5208127b, 0xdba10bb8, 0x25151464, 0x34459ae5, 0x00000003},
    {0xf90a381e, 0xd3f77976, 0x9184f6ab, 0xccbbd030, 0x3b613502, 0x00000002}}, {{0xec6e2c2f, 0x8245974b, 0xcf8e3e26,
    0xd60c7b3b, 0x5946d2cc, 0x00000001}, {0x90209386, 0xed776bc6, 0xcf12b819, 0x84300f38, 0xbe6d3471, 0x00000003}},
    {{0xda531376, 0x5a5cfa74, 0xc071163b, 0x4e79f7ea, 0x7cbad513, 0x00000007}, {0x87b7395f, 0x982ff861, 0xa03ad7a6,
    0x10ef54da, 0x68cf6493, 0x00000003}}, {{0x42d48ca0, 0xaf7a3d44, 0x4b10ef09, 0x94b7a96c, 0xa832588f, 0x00000000},
    {0x03be10f9, 0x7e0a26c3, 0xcc477712, 0x47077262, 0x4cae9073, 0x00000005}}, {{0xb06ef753, 0x12200802, 0x7a2d3975,
    0xa17d80ee, 0x9ef010a6, 0x00000007}, {0x457ccff1, 0xc0a2611d, 0xae0b09f5, 0x32aac7bd, 0x4ca01a60, 0x00000004}},
    {{0xdf9dbaa3, 0xc5f8920d, 0xdd7d8847, 0xcdf3c244, 0xc4a47485, 0x00000000}, {0x8ebe46f1, 0x40571c13, 0x29ac7eea,
    0x3196a19f, 0x115799c4, 0x00000000}}, {{0xfb75c845, 0xa55fba2c, 0x27056d33, 0x5bc114df, 0x151f57b1, 0x00000007},
    {0xb7be5b52, 0x0f90e878, 0xe4f50b36, 0x917ae5c5, 0x01432eea, 0x00000004}}, {{0x6c8c0a1a, 0xee50bfea, 0x33c9e7b4,
    0x743238e4, 0x29f35e3c, 0x00000007}, {0x50b2ac28, 0x96a8f638, 0xe6336513, 0x72293e43, 0x8790241c, 0x00000004}},
    {{0xdc70eb2e, 0x94b8cfd9, 0x6ea99ad0, 0xcc0c6f3d, 0xeb0a550d, 0x00000000}, {0x4e1e93c5, 0xec2b5387, 0x536abd74,
    0xc8288384, 0x646f10ca, 0x00000003}}, {{0x324b2f80, 0xafc6f3e5, 0x4995fe54, 0xfe680922, 0xfbca14e3, 0x00000003},
    {0xfcb14325, 0xe80bcdfc, 0x0b2dae5f, 0x701912ab, 0x86ecc3ce, 0x00000000}}, {{0x0776fc31, 0xb9fd1e7f, 0xbb2c823b,
    0xc63958da, 0x5b1ab6b3, 0x00000003}, {0x64f1f654, 0xc0a9f61e, 0xf2b191dd, 0x8a955eb9, 0xf46b89a4, 0x00000004}},
    {{0xdd88d1a1, 0x08d11d99, 0x6144a008, 0x8fef3b62, 0x07724fbd, 0x00000001}, {0x0dc35eca, 0xb37a9d31, 0xaefbc0e3,
    0xe2896277, 0x2ccf2b3f, 0x00000000}}, {{0x8d3ffa36, 0x9e32dda9, 0xdacdc752, 0xdad22eda, 0x23959bcf, 0x00000003},
    {0x81e6872e, 0x475360a2, 0x79c19a52, 0x521b81fc, 0x741f2bf1, 0x00000002}}, {{0xfeef6ecb, 0x4b527bb5, 0xf8e5d906,
    0x7199b010, 0x8da11227, 0x00000001}, {0x85a3fee9, 0xa122d89c, 0x50136690, 0x781de32d, 0x5a0f425d, 0x00000002}},
    {{0x502fdbab, 0xb14764a0, 0x69ed5ab1, 0x2c2b039a, 0x5c6e7698, 0x00000007}, {0xa3af274b, 0x3a1445be, 0xdf2cce7b,
    0x65e6b6e0, 0xb816c06f, 0x00000003}}, {{0x6ef0c8a5, 0x440cd028, 0x901e2af2, 0x299d4365, 0x5af4fc8c, 0x00000004},
    {0x8c5d62d6, 0xffcc352a, 0x830f29a1, 0x8b3de2a4, 0xc17de750, 0x00000005}}, {{0x42bc70e6, 0xb1145080, 0xccf8eceb,
    0xc89b443a, 0xf6a222c7, 0x00000003}, {0xa31b1a33, 0x65b660de, 0xb855d88b, 0xfaccffb0, 0x422fee8f, 0x00000001}},
    {{0x0dfc8427, 0x8f794ff4, 0x375d6ca4, 0x77162208, 0xc723356b, 0x00000007}, {0x1cc1de84, 0x1a53b39b, 0xe5b4a118,
    0xa3e289a6, 0xaef8b1b7, 0x00000006}}, {{0xe25441ff, 0xf5d0152e, 0xf9ea1e36, 0x97dbcb77, 0x9104e99f, 0x00000005},
    {0x4392fd20, 0x70bbf4d6, 0x4dcb397a, 0x4ff72c47, 0xe637d955, 0x00000001}}, {{0x0a1c5b7a, 0x43daf3cc, 0xfa5c0540,
    0xe83e5527, 0xa185859d, 0x00000002}, {0xb81a8d9f, 0x94f59257, 0xada2cc63, 0xdad7baa5, 0x2cf57aad, 0x00000002}},
    {{0x5e94b43b, 0x268626fa, 0xe6e2ef78, 0xdd35af91, 0x5aecb39c, 0x00000000}, {0xfa35bcd7, 0x66a72020, 0x2363e65c,
    0x2d8e8eb7, 0x461c7d70, 0x00000002}}, {{0xc61579c5, 0x2b295bbb, 0x02552c5f, 0xc85547f8, 0x94825329, 0x00000005},
    {0x7b551ff2, 0xcdd4b493, 0x67f22646, 0x9507af26, 0xf813ae7e, 0x00000007}}, {{0x3ce20a1b, 0x0134d08a, 0x7bd7f4a0,
    0xe4116f1f, 0xcf38327a, 0x00000001}, {0x0362b617, 0xddcd8d53, 0x6cb0db25, 0x3ffd950e, 0xf7e97446, 0x00000005}},
    {{0x55687efb, 0x06b927fc, 0x0c1e564f, 0x5e5b2a45, 0x84c43528, 0x00000006}, {0x7fad1d99, 0x88d10439, 0x0011fb7d,
    0x61d22c24, 0x87a408e7, 0x00000002}}, {{0x5ccc6640, 0xef808bb1, 0x102acb12, 0x53385ed1, 0xe4db09ca, 0x00000006},
    {0xf3136b0f, 0x0f02dcab, 0x1e4bbdb3, 0x56e54fd5, 0xf533af08, 0x00000007}}, {{0x34550c50, 0xf2903a11, 0xdbfe4e6d,
    0x8ee1c433, 0xe0d10f71, 0x00000003}, {0x3ddbefbe, 0x625901cd, 0xcdb1290f, 0x855eaa3d, 0xc5c72e8b, 0x00000001}},
    {{0xde7f2d2f, 0x88098297, 0x32ee4a34, 0x53189ee9, 0x0337ed14, 0x00000007}, {0x1b434762, 0x7183427b, 0xe933527b,
    0x68bbe5eb, 0xb0e5997d, 0x00000004}}, {{0x63e77bc4, 0x0d205f85, 0xef27426c, 0x400be3b8, 0x6aaceeba, 0x00000006},
    {0x36068e54, 0x791eaa5d, 0x03d5712c, 0x76d2c358, 0x107b3754, 0x00000006}}, {{0xc011288f, 0xf4422f8d, 0xfa381a27,
    0xe789a09d, 0x8f6f3a89, 0x00000000}, {0x519b2d0a, 0x3e05507a, 0x446e54ce, 0x90326235, 0x5cf5de36, 0x00000007}},
    {{0x7b25ecf8, 0x1268378a, 0x212a3366, 0x09dc48e1, 0xac73dc1f, 0x00000002}, {0xf6877062, 0xa2dcd3f3, 0xa39a41e9,
    0xb65a5a1e, 0x435dec74, 0x00000001}}, {{0x41fa92bb, 0x21f9edd5, 0x28e49940, 0x14d61854, 0x980387a0, 0x00000004},
    {0x75fdd692, 0x1ce8d6ea, 0x505eb3e1, 0x19834930, 0xfdf83195, 0x00000001}}, {{0x2d2d711a, 0x82aeef33, 0xa8815949,
    0xed1c792a, 0xf5c9f650, 0x00000001}, {0x32420436, 0x337d1126, 0xf9de6927, 0x905ea2bc, 0x2a0e8949, 0x00000004}},
    {{0x0ae2e95a, 0xf1dba142, 0x0da8dae5, 0x4e5e93e3, 0x6de77228, 0x00000000}, {0x768e20a2, 0x94b27b0f, 0xe8e2abcb,
    0x5fdf1378, 0xc73ae965, 0x00000001}}, {{0x9b69a286, 0xc276a36c, 0x25564709, 0x7cf77567, 0x6a73805c, 0x00000007},
    {0x00bac13a, 0x95e50b30, 0xb1dc9e55, 0x43257023, 0x80c041af, 0x00000000}}, {{0x6e74a932, 0x476075eb, 0x43dd988c,
    0xa5bcb744, 0x2f399b4e, 0x00000000}, {0x166be7d5, 0xd0e31357, 0xf7739336, 0xcb9540a6, 0xcd04ce04, 0x00000004}},
    {{0xaae1d505, 0x2ad5243f, 0x7937fdde, 0xf4aaba91, 0x452a32a2, 0x00000003}, {0xcbf0a3f5, 0xa345e04e, 0xd8a5a7c8,
    0x1818b910, 0x5de893ea, 0x00000000}}, {{0xd4a90079, 0xd31c9a7e, 0xfeb4c730, 0xbc30e9b1, 0xc4a658e0, 0x00000001},
    {0xd8a581d0, 0x84e673cb, 0xaf7dae7a, 0x7a39cd3e, 0x0ee3718a, 0x00000000}}, {{0x17a81a1e, 0x61a7f5e5, 0x9985ea6a,
    0xc13d11c4, 0xb2eefbc4, 0x00000001}, {0x98a34a88, 0x645a997c, 0x3d8f1700, 0x73e2ba6f, 0x69b7d54e, 0x00000006}},
    {{0x0ca63e4d, 0x8dce5fc6, 0x4a9ecee5, 0xee55cb31, 0xde40ab14, 0x00000002}, {0x164b3470, 0x8ce26ff9, 0x7ad55cbd,
    0x7e3443e3, 0x3672ab8c, 0x00000006}}, {{0xd5326ef7, 0xaa55a260, 0x6027303f, 0x48e2e0a1, 0x11e1a989, 0x00000005},
    {0xffffd644, 0x7ee2bd81, 0x8aa23bcc, 0x213ffbfc, 0xe68b7c26, 0x00000002}}, {{0x245aa02b, 0xb225f2a7, 0x11d634bd,
    0xaa3de275, 0x8d434547, 0x00000005}, {0x9bd70679, 0x0e821600, 0x03b2727f, 0x1c193dcf, 0x6811d2d8, 0x00000006}},
    {{0xea20239e, 0xfe72a5f6, 0x4f26eb86, 0xccd04ceb, 0x323b404d, 0x00000002}, {0x96ba9ca6, 0x36560bfa, 0x559af880,
    0xc522a4b1, 0xdf9de67d, 0x00000003}}, {{0xf619c0f8, 0x707a4a1b, 0x216d3494, 0x3354f4f0, 0xad0d7f30, 0x00000006},
    {0x947bd319, 0x629b9552, 0x270e4a04, 0x3c183848, 0x2b8b820d, 0x00000001}}, {{0x87506c97, 0xaa045ef4, 0x0135036b,
    0x74c06463, 0x05fdbeee, 0x00000002}, {0x553d886d, 0x92c154b2, 0x8720820a, 0x865408c3, 0x69ec6300, 0x00000003}},
    {{0x401776ae, 0x9db8fe34, 0x6929098e, 0xba38d2fc, 0xf24075c8, 0x00000005}, {0xa5e0bdef, 0x8a95753a, 0xd40ad7d3,
    0x9c378211, 0x60ce7119, 0x00000001}}, {{0x57e183ff, 0xe0f98285, 0x4ae698dd, 0xf5cc6ef9, 0x4f8b6136, 0x00000007},
    {0x982f73dc, 0x95fa782d, 0xe1ebf0f9, 0xf8e6f9e3, 0x0509aab5, 0x00000001}}, {{0x8e548060, 0x4f74e54f, 0xa418f873,
    0x0980895b, 0xbd17451e, 0x00000000}, {0xa29a0cde, 0xb35dade5, 0x01ab5c77, 0xcb444b98, 0xcb2923ff, 0x00000001}},
    {{0x2f09cb03, 0x4a9f34da, 0x374190ab, 0x88ac315b, 0x533e9425, 0x00000001}, {0x851a830d, 0x10cfa979, 0x7fd4d544,
    0xac52bd52, 0x2a9cf1f0, 0x00000006}}, {{0xb34a7be1, 0x0011f66b, 0x429a8873, 0xab9f696c, 0x1a7b69ed, 0x00000001},
    {0x9a9ca37d, 0x0e779036, 0x7f334aac, 0x203751e9, 0xf10bddd6, 0x00000004}}, {{0x066119ec, 0x263fab9d, 0x3b722fad,
    0x984857da, 0xa2ce531d, 0x00000006}, {0xbf50ea50, 0xfee1bb1d, 0x0d1688dc, 0x12d76b18, 0xdbb0485c, 0x00000002}},
    {{0xb0e814cc, 0x8eaa62f0, 0xc71efecc, 0x8bb1f2a8, 0x69aa5eb3, 0x00000001}, {0x82f17460, 0xa2f0a11b, 0xde67602f,
    0x7b6837c9, 0x6f18a2d2, 0x00000000}}, {{0x114dcf6f, 0xac5d0773, 0x2b2bd579, 0x04e6e467, 0x064e282e, 0x00000004},
    {0xa9db6247, 0x8282a2ba, 0xccd702bc, 0x5c77dfde, 0xb1056d3e, 0x00000001}}, {{0xa8c4ffbe, 0x9349e232, 0x8b901f1b,
    0xf2528acd, 0x2c718ba1, 0x00000002}, {0x0ddd2178, 0x7115aaa7, 0xf39b284d, 0x2213290d, 0xd51e8238, 0x00000006}},
    {{0xfbce0e8f, 0x8c160feb, 0x36755af0, 0x85092cb2, 0xd5536677, 0x00000001}, {0xe05dcf76, 0x3983b677, 0xe689a557,
    0xb5c6259c, 0x770b17f0, 0x00000000}}, {{0x662e7388, 0xd2d2cbe2, 0x69c89591, 0x8ce95f0c, 0x21240505, 0x00000004},
    {0x755e4509, 0xa1fcc165, 0x2e57ca27, 0x994a9ff2, 0xefc1e4fd, 0x00000002}}, {{0x5628c787, 0x2acf1a3c, 0x8bf99f05,
    0x5e897290, 0x94b9bc6a, 0x00000007}, {0x44a9e721, 0x967e86c7, 0x047a0171, 0x4c327400, 0xda79363d, 0x00000000}},
    {{0x66922f3b, 0xf649ac02, 0xeaa0fe70, 0xf6cc8dba, 0x04372d3e, 0x00000002}, {0x83ebbaa4, 0x77fbe53f, 0x19da85f1,
    0xa8fb1ed7, 0x0d75def1, 0x00000007}}, {{0x69879891, 0xfabd18a6, 0xf1382e39, 0xafe99fec, 0x509271fc, 0x00000006},
    {0x62cb8513, 0xe1806eba, 0x0ff78df2, 0x343bc2b2, 0x2bb2b2b0, 0x00000001}}, {{0x0c70cc81, 0xfeb16f89, 0xdabaaa99,
    0xdb19f254, 0x9dd07ea5, 0x00000003}, {0xb042c25a, 0x2358e5bb, 0xe5e690a7, 0xf8a1422c, 0x6019c771, 0x00000006}},
    {{0x22531eb8, 0x7b338af9, 0xe7ccd836, 0xfe9575c7, 0x7ac9dc00, 0x00000004}, {0x6a95e1af, 0x3d6895a6, 0x27680ae1,
    0xd76b8e00, 0xd2a03168, 0x00000002}}, {{0xd91d11d4, 0xcef158a1, 0xf6a8d371, 0xd404891d, 0x6097276e, 0x00000007},
    {0x4e81f3d0, 0x01d69cde, 0xd160bd7a, 0xa943b195, 0x16656407, 0x00000002}}, {{0x8b453f81, 0xfc935475, 0x9ea4d94d,
    0x97e32ce4, 0x5ceb3e00, 0x00000006}, {0xe9ac213c, 0x84ebe0af, 0x9f359236, 0x5f1611ed, 0x2322dd6f, 0x00000002}},
    {{0x0a3437bc, 0x683adfe8, 0x4983a79a, 0x7b359688, 0xfca74901, 0x00000000}, {0x84203355, 0x31c22baa, 0x05ad7435,
    0xd8fd9c55, 0x79177637, 0x00000002}}, {{0x3856e425, 0xc8cf62bf, 0x6a89a30e, 0xba3f6a4c, 0x55b52530, 0x00000003},
    {0x44b63145, 0xd2c9c5e9, 0xa0f305e5, 0x1b80efc1, 0xfc29083c, 0x00000005}}, {{0x5520a751, 0x7ffba7d5, 0x7a9dd75c,
    0x4b7f2043, 0x8b4ccca1, 0x00000005}, {0x2cb77fa6, 0xc17428f5, 0x5fbdc2f9, 0x1a23617e, 0x30d35cff, 0x00000000}},
    {{0xd89783b7, 0x1d4d563b, 0x184def48, 0xe9f9405f, 0xd2e11dd7, 0x00000007}, {0xa13ac4d2, 0x82de9240, 0x867c0828,
    0x79921596, 0xa0c56cfe, 0x00000005}}, {{0x35f10cd7, 0xf9c677e2, 0x9e36428f, 0x6dc6c46f, 0xddb36a07, 0x00000006},
    {0xad144f95, 0xfcce0f3a, 0x7d05b5a0, 0x8426dc8a, 0x3a5819f2, 0x00000006}}, {{0x355a3398, 0x9b98d0f8, 0xc7027071,
    0x653debf8, 0xf729dcfb, 0x00000006}, {0x911bda11, 0x6fb89ef4, 0x98c2f1e7, 0x6e78cd8c, 0xdf7e0d39, 0x00000002}},
    {{0xf7751e75, 0xa6daea78, 0xe78a9ca6, 0x11c59b6c, 0x530b8cc5, 0x00000005}, {0xa36666f7, 0xed1a2fa4, 0xc693e3bb,
    0x45f4e0c8, 0xc6533843, 0x00000003}}, {{0x53dc0860, 0x42a2ba85, 0x51949656, 0x46da54f5, 0x2bc4ea15, 0x00000000},
    {0x846bb4ef, 0x4a205c0f, 0x1fd4e8b2, 0xb1c3fbe4, 0xd7a474bd, 0x00000003}}, {{0x547c6804, 0x21de2aea, 0xcb924f63,
    0x8c8caeb9, 0x229ec428, 0x00000003}, {0xfc63d550, 0x602c8d19, 0x447a1e7c, 0x26045bd1, 0x58868deb, 0x00000006}},
    {{0x13d31cc5, 0xd1a31f09, 0x869e28e7, 0xc7dc4b7a, 0x09fee46f, 0x00000002}, {0x45c5e0cb, 0xa9cd8168, 0xd20d3379,
    0x0da141da, 0x622527a7, 0x00000001}}, {{0x94011e6a, 0x7941a335, 0x78bf78d5, 0xc5837502, 0xfbc67e40, 0x00000006},
    {0x2dc5b891, 0xb1f5c3d5, 0x959ce11d, 0x22704219, 0xb8487383, 0x00000001}}, {{0xf87f1b77, 0xa7d7e1cd, 0xc993c6ea,
    0x8f85e3f3, 0x196b8daf, 0x00000006}, {0x02d721e4, 0xc1178daa, 0x6e0f1a7b, 0x540685c2, 0x3b2f6332, 0x00000002}},
    {{0x2fa8aabf, 0x2543ca5b, 0x534799b0, 0xb7fff29f, 0x989b5984, 0x00000001}, {0x0b5a4917, 0xe6144039, 0xf0db2f91,
    0x01d72695, 0x8eea9fff, 0x00000003}}, {{0x07efccd0, 0x474968a5, 0x70ed8734, 0xe733e408, 0x753c2fc1, 0x00000002},
    {0xb9048e9c, 0x6487e4bb, 0xbe16859a, 0xf1debe06, 0x6e702f5b, 0x00000004}}, {{0x337f9f8d, 0x5b97c4d7, 0xbdeb3e4e,
    0x98e2e0bf, 0x8e9b1f72, 0x00000004}, {0x7a26c75a, 0xd1e34b72, 0xf4365e2d, 0xc019c0c0, 0x32ae514d, 0x00000002}},
    {{0x659ec77d, 0x7336b612, 0xef186ac3, 0x849c7747, 0x9cdc8123, 0x00000004}, {0xd70a2fa4, 0x25f5043f, 0x387d076c,
    0x2759d4d3, 0xab118cfd, 0x00000005}}, {{0x7fd40647, 0x12294f3c, 0x7988047e, 0xf75514aa, 0xd9032c99, 0x00000006},
    {0xbb05a797, 0xb58ecd7a, 0x74c6b95c, 0x3298e1ff, 0x2f58ed19, 0x00000006}}, {{0x32de14fd, 0xbfddcf82, 0xbb76289a,
    0xed6b409d, 0x9f2d63e6, 0x00000006}, {0x6925329a, 0x5280d98a, 0x18451662, 0xebf1dce6, 0x5a9223d5, 0x00000002}},
    {{0x4e9d1412, 0xee1a0ae0, 0x35374343, 0xf2ddfb39, 0x6b28daa7, 0x00000004}, {0xc11ac456, 0xe765ae87, 0x6c213fcc,
    0x04e80ae7, 0x740a0c2a, 0x00000004}}, {{0x2850b2ac, 0x83b013fd, 0xbe32e7b8, 0x175251ab, 0x24bcfc41, 0x00000000},
    {0x8c9f70a5, 0xa4712f65, 0xe8e2eb81, 0x0c8dee83, 0x42c2bf66, 0x00000001}}, {{0x7108bd8e, 0x8f5eecd8, 0xfeb87790,
    0x2e54586c, 0x67069680, 0x00000005}, {0x95be975b, 0x00947f5d, 0xf8a48a3b, 0xef4f5477, 0x0f533da6, 0x00000001}},
    {{0xfd40a606, 0x4b95a962, 0x91af1e35, 0x9d67d1f4, 0x33d95f22, 0x00000005}, {0x2bd9875a, 0x968c3679, 0x348e969c,
    0x42c2557a, 0x1b016711, 0x00000000}}, {{0x47b1e681, 0x38fb14e0, 0x91b6fba1, 0x5cd538df, 0x47000616, 0x00000004},
    {0x3118171f, 0xff111513, 0xf78329a9, 0x1c3a9b55, 0x5d1087cc, 0x00000006}}, {{0x680b55d6, 0x0c314637, 0x995f5e6f,
    0x2eceecf0, 0xe43f5d08, 0x00000001}, {0xa5ec00be, 0x32bf3f70, 0xf23b0e7d, 0xef60782d, 0x79844425, 0x00000001}},
    {{0xd7769372, 0xe9b0d885, 0x9d69e8a8, 0xb51e5997, 0xb63a5df9, 0x00000002}, {0x9284674f, 0x097e8296, 0xfec4ab2b,
    0x9096d9ba, 0xea9ba28e, 0x00000006}}, {{0x5b0c32e1, 0x7971e060, 0x560ee809, 0xb27fe280, 0x84688d89, 0x00000003},
    {0x78742615, 0x2f5fb2d4, 0x1db025e0, 0x799ad3b0, 0xca3f86b2, 0x00000001}}, {{0x647be284, 0x3ecbf095, 0x0434e064,
    0x65fbe681, 0x628ef325, 0x00000007}, {0x2ee8c3fb, 0x7c3aa676, 0x0186bde9, 0x721374bc, 0x2a5733e9, 0x00000006}},
    {{0x1d8cc4f0, 0xf54b248f, 0xaaa52aa4, 0x0ec2219c, 0xff136bc8, 0x00000006}, {0x0d1a1df4, 0x1ec524c0, 0x0076775d,
    0xf47059a9, 0x41e48b17, 0x00000004}}, {{0xcd965067, 0x7bb1d2d7, 0x57c3febc, 0x9d075fd2, 0x93fd6596, 0x00000006},
    {0x93f9a34a, 0xc1f6d481, 0xb1a2aa09, 0x35169e06, 0xffdb975d, 0x00000003}}, {{0x09cfe6c2, 0xbee7a6cb, 0x8ebc65b6,
    0x4b794be3, 0xa0b1f819, 0x00000000}, {0xae0a1085, 0x3273d2b7, 0xf3dc5b98, 0x91837af7, 0xb54945d4, 0x00000006}},
    {{0xe4a0b74d, 0xf2f71f1a, 0x78dc6fcb, 0x5e899c5c, 0xca1734c4, 0x00000006}, {0x59175d4e, 0xe1e057a6, 0xb320380f,
    0x4cb35fa9, 0xcde08d90, 0x00000002}}, {{0xf2ea7160, 0xa2cbcc50, 0x13268c9b, 0x4f5727b3, 0xa8df8851, 0x00000003},
    {0xa38006a6, 0x0bac6e00, 0xe7d505e8, 0xa0b7bbcb, 0x8ead83d6, 0x00000005}}, {{0x2a53fa1c, 0xa72970c7, 0x78b943e5,
    0x3b4c8bd9, 0x76b33405, 0x00000003}, {0x1f20f60f, 0x04b1e042, 0xcecc1bae, 0x565063bf, 0xd530178a, 0x00000004}},
    {{0x64406d21, 0xd175f280, 0x8a8f8b07, 0x1450a654, 0x12df3d3f, 0x00000007}, {0x0c5c6bda, 0xbf9d5186, 0x45b823de,
    0x41016b84, 0x3652912f, 0x00000003}}, {{0x1ef416f8, 0xa93dc9d0, 0x4d7f6d0d, 0x89e330bf, 0x3e7573a6, 0x00000006},
    {0xff8a0c1c, 0xd629950d, 0x344cd324, 0xc6bba6e8, 0x034a9a22, 0x00000006}}, {{0x4fe90a26, 0x0b699f05, 0x961afceb,
    0x4db258e9, 0x72926801, 0x00000005}, {0x1f0ba924, 0xd478dc41, 0x434c9f8e, 0xf394dbb0, 0xd2fdf1b0, 0x00000001}},
    {{0x784ff48d, 0xc91397cd, 0xf1ec4c5c, 0x248372fc, 0x47d58829, 0x00000003}, {0xcc157a03, 0xf7f9fada, 0x8b645607,
    0xca47d928, 0xd2e19971, 0x00000006}}, {{0x6c6e624c, 0xed44924e, 0x30517211, 0xb4525554, 0xf912a92d, 0x00000006},
    {0xe15c44f2, 0xa07786d0, 0x334a3047, 0x7b1c3697, 0x28523a18, 0x00000005}}, {{0x87c21a23, 0xa2ba2ec8, 0xcca1f767,
    0xbbd2591f, 0x54b52e50, 0x00000006}, {0xc1709b2b, 0xdaaaa28a, 0x76abd6b1, 0xc649d284, 0x2a424d54, 0x00000001}},
    {{0x663d442c, 0x8c8e5cfb, 0xe3f07185, 0x5f723ae3, 0xeee7b08b, 0x00000005}, {0x98c54681, 0xc408a88f, 0x7283aaa6,
    0x751ad5d6, 0x9f29c088, 0x00000007}}, {{0xd0a4cecc, 0xec87ffcb, 0xfbf89548, 0x2fff444c, 0x208a9146, 0x00000006},
    {0xf86bf634, 0x25f27686, 0xd5d8ec08, 0xa276a432, 0x6d1e6820, 0x00000003}}, {{0x8d2970e6, 0x105eb8ff, 0x6f68d571,
    0x3af3f5a5, 0x7b0c18cd, 0x00000007}, {0x2063c973, 0xd5a69f0c, 0x52618fb4, 0x87551ef8, 0xde4b4341, 0x00000005}},
    {{0xe5488733, 0x24ff3fa3, 0x8423e54c, 0x4000ab90, 0x1a6acf99, 0x00000000}, {0x48363274, 0x41e55b70, 0x50aa875b,
    0x5dec5e91, 0x50eb1599, 0x00000004}}, {{0x35b0623c, 0x9c4a3ad4, 0x7728a41e, 0x453f9023, 0x69007835, 0x00000004},
    {0xd71c6280, 0xc1d3a9c8, 0x985f5fd2, 0xf20b00c0, 0x90140221, 0x00000004}}, {{0x23b75758, 0xa5c60f1d, 0x7de769f3,
    0xcdbc4649, 0xb55d35ea, 0x00000005}, {0xd398a747, 0xece5893a, 0xd2297406, 0x083b03de, 0xa666bc85, 0x00000003}},
    {{0x43bbfff1, 0x927dec9c, 0xcaceacf7, 0x64dee480, 0xc583c5f2, 0x00000006}, {0x4c9ae467, 0x93e76923, 0x93f52cca,
    0x8ddcd245, 0xe74c65e7, 0x00000000}}, {{0x5c8ac801, 0xe5efd02b, 0xd6e3ba05, 0x0692d8c1, 0x4b1f63d4, 0x00000001},
    {0x7a04987a, 0xdd705721, 0xcd6e0e55, 0x9c8093cd, 0x95089a49, 0x00000001}}, {{0x75382406, 0x22531998, 0x2c377e73,
    0x86c80366, 0xb17f46a9, 0x00000004}, {0x6c24b6c1, 0x67a35ad9, 0xcef3fe79, 0xfcfec8cb, 0x38a7e55f, 0x00000002}},
    {{0xbb22beb4, 0x699b5872, 0x19f12392, 0x590971a9, 0xb94688d3, 0x00000000}, {0xd65efe63, 0x2c59d89b, 0x6222f8bb,
    0xe1949a14, 0x7e87f09f, 0x00000001}}, {{0x025fc004, 0xab91945b, 0xb8946c86, 0x896a75ba, 0xac761e1b, 0x00000002},
    {0xd01ac282, 0xd86fb12f, 0xb54ef83d, 0x3a8e457f, 0x528944db, 0x00000006}}, {{0xddf3e456, 0xd75b59d0, 0xb0cea817,
    0x674ad587, 0xe45666f1, 0x00000006}, {0xbb892292, 0x1292ddd7, 0xd9aa45eb, 0x07fb4580, 0x48216d93, 0x00000005}},
    {{0x92c17632, 0x59fc95ea, 0x26fa5702, 0x4ae498ec, 0x65e658b2, 0x00000003}, {0x37cdb8d1, 0x808a75ca, 0x8698f2da,
    0xad004857, 0xa91a7e31, 0x00000006}}, {{0xe35457e3, 0x982508d7, 0x99d8db23, 0xd67a2ef0, 0x5e5711b5, 0x00000006},
    {0xfd5bd61f, 0x5605a01b, 0xcf4c5341, 0x6da3aba7, 0x8286dae2, 0x00000001}}, {{0xf95de8a0, 0x2bd1d485, 0x28e5627d,
    0x21414314, 0xf38f8c17, 0x00000004}, {0xa01660e8, 0xad39a5db, 0xe95a5b18, 0x0ba6c8ff, 0x53a1541d, 0x00000002}},
    {{0x0d2dfaf8, 0xdb231c5a, 0x1df9921f, 0x22f83564, 0x7b8a34e6, 0x00000004}, {0x5e10d462, 0xb259be6a, 0x0017673c,
    0xb1a51dbb, 0x95223182, 0x00000007}}, {{0x5ee5570d, 0xf722dd62, 0xc0a6b693, 0x0d1e3c74, 0x4e9e552b, 0x00000004},
    {0x9a97e380, 0x9270a2a7, 0x9be089ff, 0x05228cb4, 0x230f38da, 0x00000002}}, {{0x47901583, 0xe2606deb, 0x4c15a3d4,
    0x8c7b4f14, 0x1143a4db, 0x00000004}, {0xc6a98688, 0x7fbe5d2b, 0x7893e835, 0xa916e7e3, 0x5b14df18, 0x00000004}},
    {{0x50c56ae3, 0x03601239, 0x475f3fee, 0x848c2efc, 0x8464ff6a, 0x00000006}, {0x840c9446, 0xd628aad4, 0xb12fc25f,
    0x1fd15b22, 0x313d62ca, 0x00000002}}, {{0xd57fbda5, 0xb5d31cc5, 0x697d1e2d, 0x8725b6af, 0xde4a1b5f, 0x00000004},
    {0x18c4359f, 0xce32882f, 0x57ec2dd3, 0xec2107e3, 0xf5c66bb5, 0x00000002}}, {{0x2be233b0, 0x3553f27b, 0xdf1f5b28,
    0x492a1555, 0xbaf8b79b, 0x00000007}, {0x47be8c72, 0x49eb2c5a, 0x14f84ca4, 0x073612c2, 0x453c27bd, 0x00000005}},
    {{0x0a50007a, 0x3cb34d82, 0x7b54369a, 0x425fc097, 0xebff64b1, 0x00000007}, {0x3248ee5d, 0xfaef6e5d, 0x2dab1362,
    0x519bd0de, 0x0739626e, 0x00000003}}, {{0xfeee3162, 0x9ca7bc85, 0xc05c1b43, 0xb32da841, 0x38acffbc, 0x00000007},
    {0x642458ab, 0xc7b93cae, 0xa04eaca5, 0xf238b9d6, 0xcb24b835, 0x00000007}}, {{0xf995d5fa, 0x7b645e1a, 0x3df97ce2,
    0xeae626d8, 0xba2eb56e, 0x00000003}, {0x67ee4b95, 0x868013e0, 0xb9c76573, 0x9181fb1d, 0xa435147a, 0x00000006}},
    {{0xaf70b143, 0x76e87d74, 0x6d39a6e8, 0x9334e612, 0x05dc62ec, 0x00000007}, {0x25d18b88, 0x9d081576, 0xa1f29928,
    0x1393d7b6, 0xfa512380, 0x00000003}}, {{0xe371ac66, 0xdc468fdc, 0x1c5273c3, 0x47a360c5, 0xb07e7863, 0x00000005},
    {0xf6ad54ea, 0x31b08ac8, 0xa1bad178, 0x2f0d35e8, 0x4cca2860, 0x00000004}}, {{0x56073d15, 0xcbd65c02, 0x6960190a,
    0x9c710385, 0x56f63230, 0x00000006}, {0x6e051935, 0x0cde5d92, 0x636feea3, 0xcbe36d6e, 0x254b8cb8, 0x00000004}},
    {{0x522d29de, 0xa1d26b73, 0xf4d72df6, 0xf3011100, 0x658796ff, 0x00000000}, {0x0a5a0354, 0xa130adc0, 0x12485363,
    0xc9434fe0, 0x3689e22e, 0x00000002}}, {{0x7bf2867e, 0x627f1719, 0x3f65526b, 0x1aa8bf54, 0xe21c5008, 0x00000001},
    {0xee7044bd, 0xa93f79eb, 0xbb1860ed, 0x5f209419, 0x4444c24c, 0x00000002}}, {{0x82558747, 0x720645e7, 0x733476eb,
    0xb877f563, 0x9c65d888, 0x00000005}, {0x4ed20c8f, 0x8b4d2dd3, 0xa616b966, 0x34bdf4c0, 0xf663a819, 0x00000006}},
    {{0x7ad7108a, 0xf31d0d4f, 0xb4b0832c, 0x048087bb, 0x76d0de0a, 0x00000006}, {0x250fa463, 0xc2db0544, 0xb0d59cf8,
    0x67efab54, 0x5d2519e5, 0x00000000}}, {{0x267e827e, 0x572c2478, 0x5494211c, 0xf4e632e0, 0x254827e9, 0x00000001},
    {0x7ee32e9e, 0x0e1a0cd5, 0xdcde1332, 0x9ab83923, 0xf4825f93, 0x00000005}}, {{0x5fd91649, 0x2ba57c78, 0xf81548fd,
    0xb4df87d6, 0x16f64c91, 0x00000000}, {0xdd31cbc1, 0x68f223fe, 0x13905974, 0xed30dc8f, 0x5483d180, 0x00000001}},
    {{0x0dff3801, 0x6d8fc859, 0x872d91c0, 0x63d02104, 0xc08b2d49, 0x00000007}, {0xacb35296, 0x5785bffb, 0xc535fcb7,
    0x05d77f2e, 0xc2188c0e, 0x00000002}}, {{0xecff5131, 0x33fab32b, 0xa61c9f99, 0xbf516e24, 0x89f16d5e, 0x00000001},
    {0x679ea32f, 0x4aba247a, 0x7d82613a, 0xaa701e08, 0x690d0120, 0x00000005}}, {{0x7b243282, 0xfb65b472, 0xad9f791d,
    0xf1ee917e, 0xa78e3892, 0x00000001}, {0x8b552553, 0x0d9b80a5, 0x9016bde7, 0xcc12d4b3, 0x7ad651ed, 0x00000007}},
    {{0x45074be0, 0x9f9d387b, 0xa74d4a0c, 0x27ac6ed7, 0x7cb7edf0, 0x00000006}, {0xaa28e98a, 0xffe7cab5, 0x25ddff68,
    0x655654d2, 0x3fc88cd9, 0x00000006}}, {{0xe3fff5c2, 0x5756b6d2, 0xecd36364, 0xa6cb44bb, 0x31f76f6f, 0x00000003},
    {0x4b609a99, 0xd0433790, 0x9bf46597, 0x75cf8433, 0x1a7092a8, 0x00000007}}, {{0xe73b8eb8, 0x9b23370a, 0xf835c352,
    0xd75ee886, 0x7955b881, 0x00000004}, {0xe81c9c3d, 0xb9670e13, 0x4fcb5c3c, 0xaa2af326, 0x5ae66dac, 0x00000000}},
    {{0x5c48be57, 0xbf81a729, 0x6a2a7afc, 0x8a69536c, 0x139638e9, 0x00000004}, {0xcc9c3d2c, 0xfdd9e9c1, 0x78ca8626,
    0xa8dc3bd9, 0xba82a173, 0x00000006}}, {{0xf4d0153f, 0x6c883f5e, 0xd9a08702, 0x7f479fea, 0x8faf29d5, 0x00000007},
    {0xa28d897a, 0x6b6ea77e, 0xf91b2db7, 0x9c736855, 0xfe9f44cf, 0x00000003}}, {{0xeb91cbab, 0x6c2377f8, 0x0ae94c67,
    0x6c8eb01d, 0x57fa2158, 0x00000004}, {0x6a66520b, 0xd3211e40, 0x6eb3b86e, 0x175aec4d, 0xee7b98e3, 0x00000003}},
    {{0x1175a5a7, 0x7ed64cf5, 0x67e56833, 0x5f16cea2, 0x4e61d746, 0x00000002}, {0xf4524dc3, 0x87b36247, 0xc400e7ea,
    0xbc1aefce, 0x7962895b, 0x00000003}}, {{0xe3b25214, 0x697e3845, 0xa194c1d4, 0xe306e212, 0xf61c30de, 0x00000007},
    {0xd84f960c, 0x7decb766, 0xf2d7e059, 0x5f535e6c, 0x7342b1f2, 0x00000001}}, {{0xe1caf255, 0xed82a49e, 0xdfcd14c6,
    0x5f7fa8b1, 0x413a2a2c, 0x00000007}, {0x60dc7380, 0x2c4c31f0, 0x6234fbe1, 0x9180a98e, 0xf7bc3062, 0x00000007}},
    {{0xfd2d15c2, 0x1bdd237d, 0xae1dd206, 0xb755d15b, 0xa2b470e1, 0x00000003}, {0x02d8773b, 0xb95c72a5, 0x3d9a33bc,
    0xa32954ba, 0x5f90e4b3, 0x00000000}}, {{0x2362cd9a, 0xa216cda1, 0x9bc24dc9, 0xf00f5c5a, 0xbce8f0d3, 0x00000004},
    {0xa12c224f, 0xb4e7ea7b, 0x0ca87c3a, 0x711a0479, 0xf078923c, 0x00000004}}, {{0x69bc5031, 0xdcfe0519, 0x9dc6829f,
    0x77a49a4b, 0x5965e95e, 0x00000001}, {0xf4162d05, 0xbcf8d04b, 0xd5fd42cc, 0x017ea46e, 0x02bc7cfc, 0x00000007}},
    {{0xeed26133, 0xa793d88f, 0x97c8c275, 0x862cd45c, 0x5cf6729f, 0x00000005}, {0x88f92bb8, 0xc1691013, 0xc5cdd341,
    0xac25e381, 0x791cad68, 0x00000003}}, {{0xf2fad60c, 0x45d20562, 0xbf345168, 0x7f5cb090, 0x3ae34397, 0x00000005},
    {0x2f1f0853, 0x30553816, 0x89f9a5d3, 0x859283d6, 0xaefedb8c, 0x00000003}}, {{0xd9cd3d91, 0x5e92dd0d, 0x2f3d4594,
    0x3c579b2c, 0x08dd5711, 0x00000004}, {0x5642df89, 0xf78a3e83, 0x689da97d, 0x935ef0fa, 0xc2b420a4, 0x00000005}},
    {{0x07800be8, 0x25699915, 0x597e5924, 0x0e326334, 0x2a1d44b4, 0x00000005}, {0x4e2d1947, 0xbbf87990, 0x0122761c,
    0x0ff271a1, 0x7afdcfb3, 0x00000003}}, {{0xe3fc276a, 0x8178c1ea, 0x8ae6d70c, 0x7c1cca1b, 0xa9f53d59, 0x00000006},
    {0xb665ae69, 0xca9fb6e6, 0x01eecfc1, 0x15eb3bef, 0xeaecdc61, 0x00000001}}, {{0x0b69e8d5, 0x44979854, 0xd48774fd,
    0x6b0a6a7b, 0x8733088a, 0x00000004}, {0x0e701393, 0xf990834e, 0xc2e4f4d5, 0x14234fc5, 0x087bef85, 0x00000007}},
    {{0x111ab64f, 0xb49979e5, 0x845c5718, 0x8f4c9919, 0x4ea39758, 0x00000005}, {0xdc89d7bd, 0x2e18ddd6, 0x3284bfd1,
    0x20653690, 0xb065cd10, 0x00000007}},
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

/* This library takes no secret. */
#define declare_public(bit) (bit)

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
#define fe_copy k163_support_public_support_fe_copy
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

/* The mask of a limb's top bit. */
#define SIGN(value) ((limb)BIT_MASK(TOP_BIT((limb)(value))))

/*
 * All arithmetic on integers is made of this: r += a * factor, or r -= a * factor if flip is ONES, over count limbs.
 * It returns the carry, which after a subtraction with the factor 1 is 1 unless r went negative.
 */
limb k163_support_public_support_mac(limb *r, const limb *a, small count, limb factor, limb flip);
#define mac k163_support_public_support_mac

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
#define add_one k163_support_public_support_add_one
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
void k163_support_public_support_flip_y(const fe x, fe y);
#define flip_y k163_support_public_support_flip_y

/* r = the point at infinity. */
static NOINLINE void set_infinity(point *r)
{
    fe_set(r->x, 1);
    fe_set(r->y, 1);
    fe_set(r->z, 0);
}

/* (x, y) = (x / z, y / z^2), given 1 / z, which is lost. */
void k163_support_public_support_scale(fe x, fe y, fe inverse);
#define scale k163_support_public_support_scale

/* Leaves the affine x and y in p->x and p->y. */
static NOINLINE void make_affine(point *p, const uint8_t *random)
{
    (void)random;
    fe_inv(p->z, p->z);
    scale(p->x, p->y, p->z);
    flip_y(p->x, p->y);
}

/* p = tau * p, which squares each coordinate. */
void k163_support_public_support_frobenius(point *p);
#define frobenius k163_support_public_support_frobenius

/* r += (x, s), given u = s + x. */
void k163_support_public_support_add_affine(point *r, const fe x, const fe s, const fe u);
#define add_affine k163_support_public_support_add_affine

/* r += (x, s), given u = s + x, where r->z is 1. */
void k163_support_public_support_add_both_affine(point *r, const fe x, const fe s, const fe u);
#define add_both_affine k163_support_public_support_add_both_affine

/* r += q, given t = q->x * q->z. */
void k163_support_public_support_add_projective(point *r, const point *q, const fe t);
#define add_projective k163_support_public_support_add_projective

/* r += (x, s), or r -= (x, s) if the digit has its top bit. `held` counts the points in r; with none, r is only set. */
static NOINLINE void add_signed(point *r, const fe x, const fe s, uint8_t digit, uint8_t held)
{
    fe other;
    const word *own = digit >> 7 ? other : s, *opposite = digit >> 7 ? s : other;
    fe_add(other, s, x);
    if (!held) {
        fe_copy(r->x, x);
        fe_copy(r->y, own);
        fe_set(r->z, 1);
    } else if (held == 1) {
        add_both_affine(r, x, own, opposite);
    } else {
        add_affine(r, x, own, opposite);
    }
}

/* r += q. Changes q. */
static NOINLINE void add_points(point *r, point *q)
{
    fe t;
    fe_mul(t, q->x, q->z);
    add_projective(r, q, t);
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
void k163_support_public_support_equation(fe r, const affine *p);
#define equation k163_support_public_support_equation

/* The checks that cost little. A point of odd order can be halved, and then x has the trace of a. */
static NOINLINE int check_equation(const affine *p)
{
    fe gap;
    equation(gap, p);
    return fe_is_zero(gap) && trace(p->x) == 1 ? 0 : ERR_POINT;
}

/* r = (y/x)^2 + y/x, as the curve's equation gives it from 1/x, which is lost. */
void k163_support_public_support_slope_equation(fe r, const fe x, fe inverse);
#define slope_equation k163_support_public_support_slope_equation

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

/*
 * With phi = tau, so that phi^2 = phi - 2, finds a - b * phi = k mod delta, in two's complement: Solinas's partial
 * reduction. Each coordinate of the quotient k / delta is the top of k times a reciprocal, rounded down, plus a bit.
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
        bit = SIGN(quotient[-1]) & 1;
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
 * Writes `count` digits of the width-w tau-adic NAF of k, lowest first (Solinas, 2000).
 * A digit is its magnitude u, with the sign in the top bit. It stands for alpha_u, whose a and b are in `values`.
 *
 * Dividing by phi takes (a, b) to (a/2 - b, a/2). Eight such steps depend only on the lowest two bytes, x and y, so
 * they run on those, and on the lowest bytes alone, c and d. The other bytes then take all eight in one pass.
 */
static NOINLINE void recode(uint8_t *digits, unsigned count, const scalar k, uint8_t width, rom values)
{
    uint8_t a[HALF_BYTES + 1], b[HALF_BYTES + 1], alphas[ALPHA_BYTES];
    uint8_t half = (uint8_t)(1u << (width - 1)), grow = 0;
    small length = HALF_BYTES, step;
    fetch(alphas, values, half);
    reduce_by_delta(a, b, k);
    for (;;) {
        uint16_t x = (uint16_t)(a[0] | (unsigned)a[1] << 8), y = (uint16_t)(b[0] | (unsigned)b[1] << 8);
        int16_t c = a[0], d = b[0], halved;
        for (step = 0; step < 8; step++) {
            *digits = 0;
            if (x & 1) {
                uint8_t u = (uint8_t)((uint8_t)x + (uint8_t)((uint8_t)y * 90) + half);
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
            }
            if (!--count)
                return;
            digits++;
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
    recode(digits, BASE_DIGITS, k, BASE_WIDTH, ROM(BASE_ALPHAS));
    (void)random;
    set_infinity(r);
    do {
        column--;
        if (held) {
            frobenius(r);
        }
        for (place = column, first = 0; place < BASE_DIGITS; place += BASE_COLUMNS, first += BASE_ENTRIES) {
            uint8_t digit = digits[place];
            const affine *entry = (BASE_TABLES + first + BASE_ENTRY(digit));
            if (!digit)
                continue;
            add_signed(r, entry->x, entry->y, digit, held);
            held = MANY;
        }
    } while (column);
}

/* p = (mu - tau) * p, given t = p->x * p->z. */
void k163_support_public_support_conjugate(point *p, const fe t);
#define conjugate k163_support_public_support_conjugate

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
    uint8_t held[ENTRIES];
    point *bucket;
    unsigned place, end = PLACES;
    recode(digits, DIGITS, k, WIDTH, ROM(ALPHAS));
    (void)random;
    clear(held, sizeof held);
    for (bucket = buckets; bucket != buckets + ENTRIES; bucket++)
        set_infinity(bucket);
    while (!digits[end - 1])
        end--;
    fe_copy(r->x, p->x);
    fe_copy(r->y, p->y);
    flip_y(r->x, r->y);
    fe_set(r->z, 0);
    for (place = 0;;) {
        if (digits[place]) {
            small entry = ENTRY(digits[place]);
            add_signed((buckets + entry), r->x, r->y, digits[place], held[entry]);
            held[entry] = (uint8_t)(held[entry] + (held[entry] < MANY));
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

/* sum += k * G. */
static NOINLINE void add_base_multiple(point *sum, const scalar k)
{
    point product;
    multiply_base(&product, k, NULL);
    add_points(sum, &product);
}

/* r = u * G + v * p, or an error if p fails check_order. */
#define multiply_both(r, u, v, p) (multiply(r, v, p, NULL) || (add_base_multiple(r, u), 0))

/* Whether the x of p, which is not at infinity, is r modulo n. Changes p. */
static NOINLINE mask matches_x(point *p, scalar r)
{
    scalar x;
    make_affine(p, NULL);
    reduce_x(x, p);
    mac(x, r, LIMBS, 1, ONES);
    return scalar_is_zero(x);
}

/* Nothing here is secret. r holds s at first. */
static NOINLINE int verify_body(const uint8_t *pub, size_t pub_len, const uint8_t *hash, size_t hash_len, const uint8_t *sig)
{
    scalar r, u, v;
    affine p;
    point sum;
    int status = read_encoded(&p, pub, pub_len);
    if (status)
        return status;
    if (!read_scalar(v, sig) || !read_scalar(r, sig + SCALAR_BYTES))
        return ERR_SIGNATURE;
    read_hash(u, hash, hash_len);
    invert_mod(r);
    mul_mod(u, u, r);
    mul_mod(v, v, r);
    if (multiply_both(&sum, u, v, &p))
        return ERR_POINT;
    read_limbs(r, sig, SCALAR_BYTES);
    return !fe_is_zero(sum.z) && matches_x(&sum, r) ? 0 : ERR_SIGNATURE;
}

NOINLINE int k163_support_public_verify(const uint8_t *pub, size_t pub_len, const uint8_t *hash, size_t hash_len, const uint8_t *sig)
{
    int status = lacks_stack(VERIFY_DEPTH) ? ERR_MEMORY : verify_body(pub, pub_len, hash, hash_len, sig);
    return status;
}

#endif
