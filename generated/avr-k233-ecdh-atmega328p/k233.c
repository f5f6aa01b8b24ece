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

/* The build stops on any chip where this code would be wrong. */
#ifdef __AVR_DEVICE_NAME__
#include <avr/io.h>
#undef RAMPZ
#undef SPL
#undef SPH
#undef SREG
#endif
#if !defined(__AVR__)
#if defined(__MSP430__)
#error "k233: this code is for AVR, and the compiler is for MSP430. Run: ecckit gen K-233 --target msp430 --mcu PART --only keygen,public_key,ecdh --out DIR"
#elif __ARM_ARCH_PROFILE == 'M'
#error "k233: this code is for AVR, and the compiler is for Arm Cortex-M. Run: ecckit gen K-233 --target thumb --mcu PART --only keygen,public_key,ecdh --out DIR"
#else
#error "k233: this code is for AVR, and the compiler is for another architecture. Run: ecckit gen K-233 --target c --only keygen,public_key,ecdh --out DIR"
#endif
#elif !defined(__AVR_HAVE_MUL__)
#error "k233: this code needs an AVR with mul, and avr-gcc. Give -mmcu, or for another core run: ecckit gen K-233 --target c --only keygen,public_key,ecdh --out DIR"
#elif defined(__AVR_XMEGA__)
#error "k233: this code is for a classic ATmega, and the build is for an AVRxt or an XMEGA. Run: ecckit gen K-233 --target avr --mcu PART --only keygen,public_key,ecdh --out DIR"
#elif !defined(__AVR_HAVE_JMP_CALL__)
#error "k233: this code needs jmp and call, which a part with 8 KiB of flash or less lacks. Run: ecckit gen K-233 --target avr --mcu PART --only keygen,public_key,ecdh --out DIR"
#elif defined(__AVR_ATmega8__) && !defined(K233_MORE_RAM)
#error "k233: its stack and operands take 1306 bytes of RAM, the rest of a program needs 61, and the atmega8 has 1024. Run: ecckit gen K-233 --target avr --mcu atmega8 --only keygen,public_key,ecdh --out DIR"
#elif defined(__AVR_ATmega88__) && !defined(K233_MORE_RAM)
#error "k233: its stack and operands take 1306 bytes of RAM, the rest of a program needs 61, and the atmega88 has 1024. Run: ecckit gen K-233 --target avr --mcu atmega88 --only keygen,public_key,ecdh --out DIR"
#elif defined(__AVR_ATmega168__) && !defined(K233_MORE_RAM)
#error "k233: its stack and operands take 1306 bytes of RAM, the rest of a program needs 61, and the atmega168 has 1024. Run: ecckit gen K-233 --target avr --mcu atmega168 --only keygen,public_key,ecdh --out DIR"
#elif defined(RAMSTART) && RAMEND - RAMSTART + 1 < 1367 && !defined(K233_MORE_RAM)
#error "k233: its stack and operands take 1306 bytes of RAM, the rest of a program needs 61, and this part has less. With a PART of `ecckit list parts` that has no more RAM than this one, run: ecckit gen K-233 --target avr --mcu PART --only keygen,public_key,ecdh --out DIR"
#else

/* Freestanding C99. It calls only the other sources in this folder. */

#include "k233.h"

#define QUOTE(text) #text
#define SECTION(kind, line) __attribute__((section(kind ".k233_" QUOTE(line))))

/*
 * Inlining would merge frames that are never needed together, and bring secrets above the part that is wiped. With a
 * section of its own, a function is dropped by --gc-sections whatever the compiler's flags.
 */
#define NOINLINE __attribute__((noinline)) SECTION(".text", __LINE__)

#define IN_FLASH SECTION(".progmem.data", __LINE__)

/* An address in flash, which may lie beyond 64 KiB. */
typedef uint32_t rom;

#define ROM(table) (__extension__({ \
    rom address; \
    __asm__("ldi %A0, lo8(%1)\n\tldi %B0, hi8(%1)\n\tldi %C0, hh8(%1)\n\tldi %D0, 0" : "=d"(address) : "p"(table)); \
    address; \
}))

/* A count of at most 255. */
typedef uint8_t small;

/* All ones or all zeros, as wide as a register. */
typedef uint8_t mask;

#define SCALAR_BYTES K233_SCALAR_BYTES
#define COORD_BYTES K233_COORD_BYTES
#define POINT_BYTES K233_POINT_BYTES
#define PUBLIC_KEY_BYTES K233_PUBLIC_KEY_BYTES
#define COMPRESSED_BYTES K233_COMPRESSED_BYTES
#define SIGNATURE_BYTES K233_SIGNATURE_BYTES
#define DER_MAX_BYTES K233_DER_MAX_BYTES
#define SEED_BYTES K233_SEED_BYTES
#define RANDOM_BYTES K233_RANDOM_BYTES
#define ERR_SCALAR K233_ERR_SCALAR
#define ERR_ENCODING K233_ERR_ENCODING
#define ERR_POINT K233_ERR_POINT
#define ERR_INFINITY K233_ERR_INFINITY
#define ERR_SIGNATURE K233_ERR_SIGNATURE
#define ERR_SELF_TEST K233_ERR_SELF_TEST
#define ERR_MEMORY K233_ERR_MEMORY
#define FE_WORDS 30
#define MANY 2 /* the count of points in any sum that has more than one */
#define DEGREE 233
#define TOP_BYTE 1 /* the bits of a coordinate's first byte */
#define ORDER_BITS 232
#define SPARE_BITS 0 /* in a scalar's first byte */
#define LIMB_BITS 8
#define LIMB_LOG 0 /* of a limb's bytes */
#define LIMBS 31
#define MINUS_INVERSE 0xe1 /* -1/n, modulo one limb */
#define BATCHES 77 /* of division steps, of which (9437 * ORDER_BITS + 1) / 4096 are proved to be enough */
#define NONCE_STREAM_BYTES 32
#define HALF_BYTES 17 /* of each coordinate of k mod delta */
#define HALF_LIMBS 17
#define LOW_LIMBS 17 /* of k, that reach the remainder */
#define TOP_LIMBS 17 /* of k, that reach the quotient */
#define CONSTANT_LIMBS 17
#define FRACTION_LIMBS 17 /* of the quotient */
#define QUOTIENT_LIMBS 34
#define ALPHA_BYTES 64
#define WIDTH 4
#define ENTRIES 4
#define DIGITS 79 /* enough for any scalar */
#define BASE_WIDTH 7
#define BASE_ENTRIES 32
#define BASE_DIGITS 39 /* enough for any scalar */
#define PLACES 235
#define LINK_DIGIT 0
#define LINK_PARENT 1
#define LINK_SIGN 2
#define LINK_SHIFT 3
#define LINK_UNIT 4
#define LINK_BYTES 5
#define BASE_COLUMNS 39

/* An integer, lowest limb first. It has three bits and a limb to spare, for signs and carries. */
typedef uint8_t limb;
typedef limb scalar[LIMBS];

#define ONES ((limb)-1)

typedef k233_fe_word word;
typedef k233_fe_t fe;

/* How deep a function goes: with -Os, and with any other level or a stack protector, which enlarges the frames. */
#if defined(__OPTIMIZE_SIZE__) && !defined(__SSP__) && !defined(__SSP_STRONG__) && !defined(__SSP_ALL__)
#define DEPTH(size, other) size
#else
#define DEPTH(size, other) other
#endif

#define KEYGEN_DEPTH DEPTH(360, 540)
#define PUBLIC_KEY_DEPTH DEPTH(736, 864)
#define ECDH_DEPTH DEPTH(1140, 1216)

#define fe_add k233_fe_add
#define fe_mul k233_fe_mul
#define fe_sqr k233_fe_sqr
#define fe_inv k233_fe_inv
#define fe_to_bytes k233_fe_to_bytes
#define fe_from_bytes k233_fe_from_bytes

typedef struct {
    fe x, y;
} affine;

/* Bit i is the trace of x^i. */
static const word TRACE_MASK[30] IN_FLASH = {
    0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
    0x00, 0x80, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
};

/* n. */
static const limb ORDER[31] IN_FLASH = {
    0xdf, 0xab, 0x73, 0xf1, 0xd5, 0x1a, 0xfb, 0x6e, 0xd4, 0xbc, 0x15, 0xb9, 0x5b, 0x9d, 0x06, 0x00, 0x00, 0x00,
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x00, 0x00,
};

/* Montgomery's R, mod n. */
static const limb R_MOD_N[31] IN_FLASH = {
    0xdf, 0xed, 0x1b, 0x0a, 0xf3, 0x6e, 0xc5, 0x78, 0xf6, 0x13, 0x9c, 0x8d, 0xe9, 0xe5, 0xcb, 0xf2, 0xff, 0xff,
    0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x7f, 0x00, 0x00,
};

/* R^2 mod n. */
static const limb R_SQUARED[31] IN_FLASH = {
    0x08, 0xbf, 0x6b, 0x00, 0x2b, 0x98, 0x45, 0x65, 0x4a, 0x0b, 0xff, 0x65, 0xdb, 0xd7, 0xb6, 0xb5, 0xee, 0x13,
    0xc8, 0x93, 0x02, 0xd8, 0xbe, 0xbe, 0x59, 0x7b, 0x9a, 0x3b, 0x19, 0x00, 0x00,
};

/* For each coordinate of the quotient: its reciprocal, and what a unit of it adds to a and to b. */
static const limb DELTA[102] IN_FLASH = {
    0x72, 0x55, 0x07, 0x82, 0x21, 0x90, 0xa6, 0xee, 0x78, 0x38, 0xa9, 0x5f, 0xff, 0x2d, 0xbb, 0x0a, 0x00, 0x3b,
    0xbb, 0x75, 0xba, 0xf4, 0xc0, 0x32, 0xda, 0xd1, 0x0e, 0xcb, 0x2d, 0x40, 0x25, 0x03, 0x00, 0x00, 0xe6, 0xbe,
    0x36, 0xcb, 0x3c, 0x14, 0xaa, 0x16, 0x6e, 0xe3, 0x7a, 0x2d, 0xd7, 0x82, 0x08, 0x00, 0x00, 0x1e, 0xcb, 0x7d,
    0x6d, 0x96, 0x79, 0x28, 0x54, 0x2d, 0xdc, 0xc6, 0xf5, 0x5a, 0xae, 0x05, 0x11, 0x00, 0x34, 0x82, 0x92, 0x69,
    0x86, 0xd7, 0xab, 0xd2, 0x23, 0x39, 0x0a, 0xa5, 0x51, 0xfa, 0xee, 0xff, 0xff, 0x55, 0xfc, 0x3e, 0xef, 0xb7,
    0xac, 0x88, 0xc3, 0x63, 0x2b, 0x50, 0x00, 0x69, 0xa2, 0xfa, 0xff, 0xff,
};

/* The a and b of each u mod tau^4. */
static const uint8_t ALPHAS[8] IN_FLASH = {
    0x01, 0x00, 0xfd, 0xff, 0xff, 0xff, 0x01, 0xff,
};

/* The a and b of each u mod tau^7. */
static const uint8_t BASE_ALPHAS[64] IN_FLASH = {
    0x01, 0x00, 0x03, 0x00, 0x05, 0x00, 0x07, 0x00, 0xfb, 0x03, 0xfd, 0x03, 0xff, 0x03, 0x01, 0x03, 0x03, 0x03,
    0x05, 0x03, 0xfd, 0xfc, 0xff, 0xfc, 0x01, 0xfc, 0x03, 0xfc, 0x01, 0x06, 0xf9, 0xff, 0xfb, 0xff, 0xfd, 0xff,
    0xff, 0xff, 0x01, 0xff, 0x03, 0xff, 0x05, 0xff, 0x07, 0xff, 0xfb, 0x02, 0xfd, 0x02, 0xff, 0x02, 0x01, 0x02,
    0x03, 0x02, 0x05, 0x02, 0x07, 0x02, 0xff, 0xfb, 0x01, 0xfb,
};

/* alpha[digit] = sign * tau^shift * alpha[parent] + unit, where 0x80 is -1 and 0 is 1.
   With no shift there is no unit, and the factor is mu - tau. */
static const uint8_t LINKS[15] IN_FLASH = {
    0x02, 0x00, 0x00, 0x00, 0x00, 0x03, 0x02, 0x80, 0x00, 0x00, 0x01, 0x03, 0x00, 0x00, 0x00,
};

/* x and s of each alpha_u * G, and then of the same points moved on by a row of digits. */
static const affine BASE_TABLES[32] IN_FLASH = {
    {{0x26, 0x61, 0xad, 0xef, 0x6e, 0x9d, 0x4c, 0x0a, 0xf5, 0x6b, 0xc2, 0x19, 0xa4, 0x63, 0x95, 0x14, 0xf4, 0x2f,
    0xf2, 0x29, 0xf1, 0x1a, 0x73, 0x7e, 0x3a, 0x85, 0xba, 0x32, 0x72, 0x01}, {0x92, 0x7b, 0xbb, 0x8e, 0xae, 0xab,
    0xb2, 0x84, 0x70, 0x4a, 0x3d, 0x32, 0xd0, 0xc0, 0xd7, 0xb9, 0xc7, 0x66, 0x93, 0xeb, 0x8b, 0x05, 0x5e, 0xb8,
    0xd0, 0x00, 0xd2, 0xef, 0xc8, 0x00}}, {{0x46, 0x7a, 0x3a, 0xe5, 0x27, 0xfa, 0x9b, 0xc2, 0x89, 0xf7, 0xa1, 0xba,
    0x41, 0x7b, 0x28, 0xac, 0x7f, 0x4a, 0xca, 0x15, 0x77, 0x40, 0x41, 0xe3, 0xbb, 0xaa, 0xe0, 0x56, 0x46, 0x00},
    {0x9d, 0x7c, 0x1e, 0xdd, 0x82, 0x1d, 0x5e, 0xc8, 0x17, 0x1e, 0x16, 0x3e, 0x24, 0x87, 0x2b, 0xdd, 0x09, 0x64,
    0xf9, 0x8f, 0x71, 0x93, 0x75, 0xc0, 0xd2, 0xff, 0x35, 0x2d, 0x35, 0x00}}, {{0x81, 0x4c, 0xec, 0x2a, 0x56, 0x4d,
    0x4d, 0x85, 0xb7, 0x28, 0x17, 0x70, 0x96, 0x5f, 0x66, 0x1d, 0xb1, 0xdc, 0x32, 0xb6, 0xac, 0x1f, 0x2c, 0xfe,
    0x7f, 0x11, 0x3d, 0x20, 0xe6, 0x01}, {0x66, 0x7f, 0x02, 0x95, 0x2b, 0x1f, 0xf6, 0x2a, 0xb7, 0x03, 0xf0, 0xe9,
    0xb8, 0x08, 0xc5, 0x2a, 0x50, 0x5f, 0x37, 0xb7, 0xf9, 0x78, 0x1d, 0x1d, 0xa9, 0x1b, 0x10, 0x49, 0x2f, 0x01}},
    {{0x2d, 0xeb, 0xaf, 0xc5, 0x23, 0xdc, 0xe0, 0x1a, 0x01, 0x28, 0xfe, 0x2b, 0x4c, 0x1f, 0xf3, 0x8d, 0x06, 0x82,
    0x40, 0x9d, 0x57, 0xbc, 0x2e, 0x25, 0xb9, 0xd6, 0xc4, 0xa2, 0xf6, 0x01}, {0xc8, 0x56, 0x8d, 0xa3, 0x45, 0xa4,
    0x43, 0xed, 0x5c, 0x05, 0xa1, 0x5c, 0x5f, 0xfe, 0x73, 0x27, 0xbf, 0xbe, 0x15, 0x3b, 0x28, 0x2a, 0x62, 0x26,
    0x66, 0x21, 0x5f, 0xc2, 0x8e, 0x01}}, {{0xe4, 0x82, 0x6a, 0x84, 0x25, 0x41, 0xcf, 0x76, 0xd6, 0x41, 0xa8, 0x1e,
    0xb6, 0x4a, 0xd8, 0x14, 0x9b, 0xb6, 0x95, 0x25, 0xd8, 0x75, 0xec, 0xff, 0x40, 0x62, 0x42, 0x27, 0x28, 0x00},
    {0xae, 0xc5, 0x84, 0x68, 0xbd, 0x81, 0x09, 0xb5, 0xc9, 0x40, 0xf4, 0x00, 0x91, 0x5b, 0xc3, 0xad, 0x64, 0x19,
    0x94, 0x78, 0xad, 0xbf, 0xa3, 0xc2, 0x0a, 0xa7, 0x78, 0xab, 0x02, 0x01}}, {{0xbf, 0x4d, 0x61, 0x6e, 0xe0, 0x8a,
    0xfb, 0x7e, 0x82, 0xdb, 0xf8, 0x4f, 0x9f, 0xf5, 0xf5, 0x09, 0xf2, 0x71, 0xff, 0xfc, 0xf5, 0x23, 0x69, 0xc7,
    0x53, 0xf8, 0x17, 0xcd, 0x88, 0x01}, {0x1d, 0x68, 0x74, 0x1b, 0x67, 0x77, 0x9b, 0x37, 0xc0, 0x00, 0xfc, 0xaf,
    0x0e, 0x31, 0x85, 0xd9, 0x0a, 0x2a, 0x43, 0xcf, 0x61, 0x43, 0x1d, 0xe2, 0x7e, 0x74, 0xd3, 0x8c, 0x03, 0x00}},
    {{0x9f, 0x8f, 0x99, 0x38, 0xf8, 0xc1, 0x5b, 0x1c, 0x96, 0x4c, 0x65, 0x60, 0x05, 0x97, 0xbf, 0xbe, 0x21, 0x78,
    0x34, 0xa3, 0xb0, 0x7f, 0x31, 0xe7, 0x60, 0x82, 0x26, 0x7d, 0xd6, 0x00}, {0x45, 0x31, 0x20, 0x5c, 0x99, 0xab,
    0xeb, 0x5e, 0x97, 0x42, 0x35, 0x11, 0xce, 0xf1, 0x5b, 0x66, 0xd5, 0xd5, 0xa9, 0x25, 0x12, 0x24, 0xd1, 0x63,
    0xb7, 0x93, 0x87, 0x19, 0x1d, 0x00}}, {{0x83, 0x6f, 0xdd, 0x94, 0x7b, 0x61, 0x99, 0x01, 0x2c, 0x4a, 0x13, 0x55,
    0xf6, 0xe5, 0x74, 0x4c, 0xfa, 0x93, 0x64, 0xfc, 0xd9, 0x01, 0xb6, 0x7d, 0x91, 0xee, 0x30, 0x3b, 0x75, 0x01},
    {0xe1, 0x82, 0x55, 0x82, 0x6d, 0xdd, 0x37, 0x78, 0x76, 0x08, 0x5f, 0x32, 0x13, 0x85, 0x06, 0xe4, 0x75, 0x2f,
    0x03, 0x4c, 0xd8, 0x0e, 0x39, 0xe7, 0x1a, 0xee, 0xf1, 0x7f, 0x64, 0x00}}, {{0x03, 0xdb, 0x3c, 0x0e, 0xf2, 0x4a,
    0x98, 0x7a, 0xf3, 0x6a, 0xeb, 0x78, 0xd8, 0xc9, 0xe9, 0xb4, 0x7b, 0xd4, 0x54, 0xc6, 0xc3, 0x09, 0x17, 0x6f,
    0xf5, 0x68, 0x68, 0x71, 0x2a, 0x01}, {0xdd, 0xf0, 0xc6, 0xff, 0xbf, 0xf4, 0x9a, 0x73, 0xc6, 0xa4, 0xe2, 0xdc,
    0x21, 0x05, 0xd1, 0xe0, 0xa9, 0xcb, 0xca, 0x19, 0x88, 0xae, 0xab, 0xa8, 0x50, 0x44, 0x85, 0x97, 0xed, 0x01}},
    {{0x73, 0xea, 0x94, 0x25, 0xaa, 0x19, 0xf1, 0x96, 0x1c, 0x4b, 0xe0, 0x39, 0x80, 0xa8, 0xe3, 0x48, 0x69, 0xd8,
    0x1a, 0xda, 0xfa, 0x28, 0xc0, 0x0d, 0x7b, 0xce, 0xdb, 0x16, 0xa0, 0x00}, {0xfc, 0x3e, 0xbd, 0x34, 0x6b, 0xcd,
    0xec, 0x4e, 0xe2, 0xe8, 0x49, 0x1d, 0xd8, 0x03, 0x25, 0x7c, 0x62, 0xe6, 0x45, 0x2e, 0xd8, 0xa4, 0x1f, 0x25,
    0xa0, 0x75, 0x8d, 0xab, 0x0c, 0x00}}, {{0xd4, 0x19, 0x30, 0x72, 0x6d, 0x02, 0x04, 0xa9, 0xdd, 0xce, 0xd7, 0x36,
    0x74, 0xee, 0x40, 0x37, 0x5c, 0x77, 0x2c, 0x40, 0x12, 0xab, 0x8d, 0xa4, 0xad, 0x53, 0x94, 0xf5, 0x38, 0x00},
    {0xe6, 0x83, 0x51, 0x93, 0xaa, 0x7d, 0x1b, 0x77, 0x94, 0xc3, 0xf7, 0x25, 0xbd, 0x1f, 0x32, 0xa9, 0x58, 0x95,
    0x05, 0x22, 0x2f, 0x2a, 0x0c, 0xb1, 0x08, 0x7a, 0xa1, 0x32, 0x29, 0x00}}, {{0xaa, 0x9b, 0x3e, 0x76, 0x2a, 0xa9,
    0x90, 0xdd, 0x4e, 0x80, 0xf5, 0x57, 0xb5, 0x58, 0x2c, 0xb6, 0x16, 0x9b, 0x59, 0x55, 0x0d, 0xaf, 0xa9, 0xd9,
    0x28, 0x0c, 0x29, 0x0f, 0xe5, 0x01}, {0x74, 0xb3, 0xf4, 0xac, 0x8a, 0x3c, 0x5a, 0x18, 0x63, 0x1e, 0x6c, 0xf1,
    0xeb, 0x84, 0xcf, 0x08, 0xe6, 0x4a, 0xbf, 0x39, 0x12, 0x02, 0x14, 0x1b, 0x2d, 0x9f, 0x4f, 0x84, 0x95, 0x00}},
    {{0x62, 0x11, 0xbb, 0x7f, 0x9a, 0x88, 0x9e, 0x9a, 0x28, 0x16, 0x95, 0x50, 0xf2, 0xc9, 0x51, 0x19, 0x29, 0x98,
    0x97, 0x50, 0xe5, 0x3a, 0xbe, 0xcf, 0xf4, 0x9d, 0x1b, 0x4d, 0xe0, 0x00}, {0x25, 0xe8, 0xb0, 0xff, 0x80, 0x16,
    0xcf, 0xc3, 0x34, 0x79, 0xa7, 0x81, 0xe4, 0x58, 0x87, 0x73, 0x62, 0xd8, 0x47, 0xbf, 0xbe, 0x62, 0x9f, 0xb2,
    0xca, 0x12, 0xf6, 0xb8, 0x05, 0x01}}, {{0x8c, 0x55, 0x55, 0x74, 0x24, 0xde, 0x6a, 0x4b, 0x50, 0x44, 0x0c, 0x12,
    0xb8, 0xcb, 0xc8, 0x56, 0xc3, 0xd0, 0x05, 0x07, 0x3c, 0x55, 0x2e, 0xa3, 0xe8, 0xda, 0x6b, 0x92, 0x66, 0x00},
    {0x96, 0x96, 0x6f, 0x94, 0x92, 0x8d, 0x6f, 0x90, 0x1d, 0x89, 0xf8, 0xae, 0x7f, 0x18, 0x6a, 0x5f, 0x76, 0xc9,
    0xd5, 0xae, 0x9c, 0x6a, 0x65, 0x5a, 0xfa, 0xd1, 0x43, 0xb3, 0xed, 0x00}}, {{0x17, 0xbc, 0x5e, 0x89, 0x5b, 0xec,
    0xd7, 0xd8, 0x5c, 0x5a, 0xa5, 0xc8, 0x2c, 0x29, 0x2d, 0xb5, 0x6a, 0x84, 0x07, 0x91, 0x4c, 0x43, 0xa7, 0x7c,
    0x9f, 0xc9, 0x19, 0x8b, 0x37, 0x00}, {0x99, 0x14, 0x59, 0x0d, 0xfe, 0x3a, 0xf6, 0x01, 0x22, 0x44, 0x52, 0x40,
    0xad, 0x80, 0xbe, 0xb1, 0x48, 0xb0, 0x01, 0x9e, 0x44, 0xa4, 0x62, 0x66, 0x92, 0x85, 0x68, 0xb5, 0x1e, 0x00}},
    {{0x9d, 0x4f, 0x64, 0xc5, 0xa2, 0xa6, 0x2f, 0x6e, 0x2c, 0x48, 0x6a, 0x71, 0x6a, 0x83, 0x0b, 0x7f, 0x8b, 0x92,
    0x90, 0xa4, 0x84, 0xf6, 0x6f, 0x04, 0xa8, 0x1c, 0x88, 0xb1, 0xf8, 0x01}, {0x27, 0x09, 0x2a, 0xb1, 0x0b, 0x32,
    0x4f, 0x73, 0x33, 0xdf, 0x05, 0xec, 0x42, 0x8c, 0x59, 0x6f, 0x78, 0x9d, 0xe4, 0xff, 0x66, 0xa0, 0x4a, 0xb4,
    0x82, 0x63, 0x69, 0x2f, 0x88, 0x00}}, {{0x69, 0xd7, 0x19, 0xd2, 0xcd, 0xa9, 0x5d, 0xbf, 0x62, 0xfb, 0xbc, 0xf2,
    0x32, 0xae, 0x83, 0xf4, 0xd5, 0x9c, 0x04, 0x8c, 0xdd, 0x46, 0xa3, 0x3b, 0x2d, 0x72, 0xed, 0x70, 0xc8, 0x00},
    {0xfa, 0x13, 0x88, 0xaa, 0x72, 0x07, 0x52, 0xcd, 0xe2, 0xeb, 0x3d, 0x11, 0x5f, 0x97, 0x18, 0x23, 0xaa, 0x20,
    0xab, 0x57, 0x0f, 0x08, 0xbb, 0x0f, 0x4b, 0x96, 0xaf, 0x25, 0x3f, 0x00}}, {{0xe6, 0x5b, 0xb2, 0x35, 0x87, 0x23,
    0x38, 0x89, 0x3e, 0x5e, 0x1f, 0x73, 0xf0, 0x69, 0x70, 0x6b, 0xbb, 0x89, 0x54, 0x19, 0xe9, 0xff, 0xa0, 0xf5,
    0x79, 0x0f, 0x0f, 0x31, 0x2c, 0x01}, {0xab, 0xeb, 0xe7, 0x00, 0x10, 0xf7, 0x8d, 0xb9, 0x0e, 0xbd, 0x38, 0x25,
    0x7c, 0x2b, 0x86, 0xf7, 0x77, 0xd5, 0x42, 0x9f, 0x9e, 0xba, 0x92, 0xfe, 0xd2, 0x1c, 0x99, 0xc9, 0x83, 0x00}},
    {{0xc0, 0x7a, 0x07, 0x32, 0xa5, 0x78, 0x1c, 0xa2, 0xa1, 0xd4, 0xa4, 0x00, 0xda, 0x8c, 0xb1, 0x43, 0xf2, 0x96,
    0x77, 0x4c, 0xb6, 0xf6, 0x4e, 0x85, 0xea, 0xf3, 0x9d, 0x8b, 0x9e, 0x00}, {0x0b, 0xe1, 0xc6, 0xb8, 0x11, 0x4b,
    0x4b, 0xe2, 0xb1, 0xdc, 0x52, 0x35, 0x80, 0xf2, 0xce, 0x4e, 0x5a, 0x00, 0x60, 0x16, 0x77, 0x42, 0xf4, 0xe3,
    0x9e, 0x4d, 0xe9, 0x10, 0x25, 0x00}}, {{0xf4, 0x9e, 0xca, 0x68, 0x79, 0x11, 0x05, 0x32, 0xb8, 0xa6, 0xed, 0x22,
    0xec, 0x91, 0x93, 0xdb, 0x40, 0x84, 0xf8, 0x17, 0x32, 0x40, 0x51, 0x3a, 0xb0, 0x9a, 0xa3, 0xc1, 0x61, 0x00},
    {0xcb, 0xf9, 0x0c, 0x0d, 0xca, 0xcb, 0x0b, 0x2d, 0x54, 0x84, 0xe1, 0x57, 0x1f, 0x79, 0x98, 0xfa, 0x71, 0xbd,
    0x3d, 0x9c, 0x20, 0xf3, 0x55, 0xf4, 0xe3, 0xa9, 0x6e, 0x06, 0xb1, 0x01}}, {{0xbb, 0x7a, 0xaa, 0x00, 0xec, 0x02,
    0xd8, 0xd6, 0xe0, 0x03, 0x67, 0x70, 0xe4, 0xa0, 0xcb, 0x33, 0x8c, 0x08, 0x47, 0x91, 0xc6, 0x1e, 0x88, 0x73,
    0xa1, 0x1b, 0x63, 0x04, 0x8a, 0x01}, {0xa4, 0x9a, 0x11, 0xba, 0xb7, 0x8a, 0xfa, 0xb2, 0x2f, 0x6e, 0x8f, 0x33,
    0xa9, 0xe5, 0x15, 0x13, 0xfb, 0xc6, 0xd1, 0xe7, 0x6e, 0xe7, 0xbb, 0x63, 0x2f, 0xf1, 0x8b, 0xfb, 0x6a, 0x00}},
    {{0x4b, 0x6d, 0x05, 0x14, 0xe7, 0x7f, 0x99, 0x90, 0x5a, 0x9b, 0x0a, 0x6b, 0xee, 0xf9, 0x91, 0xe8, 0xee, 0x3c,
    0x55, 0xff, 0xa2, 0xfb, 0xfa, 0xc8, 0xbb, 0x1a, 0x13, 0x58, 0xba, 0x00}, {0x8b, 0x6e, 0xeb, 0xa5, 0xef, 0x63,
    0x10, 0xdb, 0x09, 0xce, 0x71, 0x33, 0xc9, 0x07, 0x6c, 0x3d, 0x80, 0x6b, 0xd0, 0x58, 0xbd, 0x91, 0x3f, 0xa0,
    0xfc, 0x66, 0xc7, 0x94, 0x6a, 0x01}}, {{0xbd, 0xe8, 0xba, 0x7c, 0x23, 0x8d, 0xbc, 0xec, 0x98, 0xec, 0x3c, 0xb1,
    0x1b, 0x64, 0x7c, 0xe7, 0x4c, 0x48, 0xb5, 0xd2, 0xa5, 0x16, 0xa1, 0x74, 0xd0, 0x52, 0x2b, 0xd5, 0x4b, 0x00},
    {0x43, 0x1b, 0xd7, 0x3c, 0xb3, 0x83, 0x8c, 0x53, 0x3f, 0x4a, 0x52, 0x5d, 0x26, 0x1b, 0x87, 0xb9, 0x05, 0xa1,
    0xee, 0x91, 0xaa, 0xe9, 0xcc, 0x2d, 0x3d, 0x1d, 0x5e, 0x6f, 0x4e, 0x01}}, {{0xca, 0x02, 0x78, 0xca, 0x38, 0x78,
    0xdf, 0x4a, 0x6d, 0xf1, 0x67, 0xea, 0x21, 0x44, 0x64, 0x11, 0xcb, 0x99, 0x00, 0x6b, 0x41, 0xc9, 0x6a, 0x4e,
    0x80, 0x8b, 0xef, 0xfb, 0xf2, 0x00}, {0xfd, 0x5e, 0xb2, 0xb7, 0xde, 0xd0, 0x41, 0xc1, 0x39, 0xd9, 0x6e, 0x34,
    0xd0, 0x27, 0x25, 0x42, 0x0e, 0x8c, 0xa5, 0x1f, 0x53, 0x17, 0x0e, 0x57, 0x03, 0xa3, 0xa2, 0x82, 0xa3, 0x00}},
    {{0x4a, 0xd7, 0x79, 0x8b, 0x22, 0x2c, 0xbf, 0xe0, 0xf5, 0x9f, 0x8b, 0xc3, 0x9a, 0x27, 0xe5, 0xeb, 0x4b, 0x3b,
    0x2c, 0x0c, 0x1e, 0x92, 0x0b, 0x9b, 0x0b, 0x6a, 0x73, 0x33, 0x9b, 0x00}, {0x0e, 0x9a, 0xfd, 0x18, 0x1b, 0xa1,
    0x04, 0x18, 0x9a, 0x3f, 0xa6, 0x95, 0xa0, 0x8d, 0x5b, 0x1e, 0x5a, 0x30, 0x81, 0x65, 0x6b, 0x40, 0xb5, 0xed,
    0xee, 0x1c, 0x97, 0xfd, 0x07, 0x01}}, {{0xea, 0x60, 0x16, 0x67, 0x4d, 0x23, 0xfe, 0x4d, 0xca, 0x23, 0x45, 0xd5,
    0x56, 0x12, 0x1c, 0x69, 0x6c, 0x0b, 0xf9, 0x02, 0xff, 0x99, 0x96, 0xb2, 0xd3, 0x4b, 0x92, 0x44, 0x6d, 0x00},
    {0x0f, 0x52, 0xde, 0x22, 0xf7, 0xe1, 0xb1, 0x75, 0x84, 0x53, 0x68, 0x58, 0x2d, 0x6f, 0x63, 0x2a, 0xb3, 0x4c,
    0xb6, 0xc7, 0xad, 0x97, 0x00, 0x78, 0x11, 0xab, 0x4b, 0x13, 0x16, 0x01}}, {{0x01, 0x07, 0x09, 0xf6, 0x69, 0x54,
    0x8a, 0x2c, 0x17, 0x57, 0x90, 0x48, 0x09, 0x18, 0x1b, 0xda, 0x40, 0x3f, 0x5a, 0xe4, 0x9d, 0xeb, 0x01, 0x79,
    0x27, 0x7c, 0x2e, 0x1d, 0x77, 0x01}, {0x22, 0xd1, 0xee, 0x50, 0x1a, 0xdf, 0x85, 0x9e, 0x41, 0x96, 0x67, 0x3f,
    0x60, 0xd7, 0xe0, 0x28, 0x3f, 0x9c, 0x34, 0x30, 0x95, 0x88, 0x26, 0x9a, 0x1b, 0xdf, 0x3b, 0xac, 0x67, 0x01}},
    {{0x07, 0x65, 0x04, 0xa2, 0xeb, 0xf8, 0x75, 0x2d, 0x3e, 0x18, 0xc6, 0xec, 0x1d, 0x4e, 0x37, 0x02, 0xef, 0xce,
    0x93, 0x9c, 0x66, 0x4c, 0x0b, 0x86, 0xe6, 0x1f, 0x86, 0x07, 0x79, 0x01}, {0xe1, 0xf6, 0x7b, 0xfe, 0x50, 0x0b,
    0x14, 0x75, 0x4a, 0x77, 0x0d, 0xe4, 0x16, 0xd7, 0xb7, 0x9e, 0x79, 0x0c, 0x7c, 0xf8, 0xef, 0xcc, 0x68, 0x06,
    0x40, 0x5f, 0x5f, 0x37, 0xef, 0x00}}, {{0x0b, 0x0b, 0xba, 0x2f, 0x87, 0x6f, 0x2d, 0xc3, 0xa0, 0xf7, 0x6a, 0xee,
    0x8d, 0x16, 0x2c, 0xfa, 0xeb, 0x26, 0xea, 0x95, 0x12, 0x7e, 0x52, 0x63, 0x3a, 0x72, 0x7a, 0xd9, 0x6f, 0x01},
    {0xd3, 0x84, 0xa4, 0xad, 0x2f, 0x67, 0x2f, 0x1f, 0x76, 0xef, 0x32, 0x23, 0xcf, 0x25, 0x03, 0x9c, 0x62, 0x37,
    0xd7, 0xdc, 0x76, 0x03, 0x40, 0x5c, 0x2e, 0xf8, 0xb8, 0x20, 0x76, 0x01}}, {{0x7b, 0x34, 0x3c, 0x56, 0x91, 0xec,
    0x1d, 0x11, 0xb0, 0x0f, 0xc0, 0xf1, 0xe5, 0xa6, 0xdf, 0x23, 0x87, 0xd9, 0xe1, 0x97, 0x65, 0x3b, 0xb7, 0x2c,
    0xf6, 0x64, 0xb7, 0x48, 0x7b, 0x00}, {0xab, 0x67, 0x70, 0x2c, 0xb9, 0x48, 0xf1, 0xfe, 0x2b, 0x03, 0x82, 0xfb,
    0x5f, 0x23, 0xdc, 0xef, 0xfe, 0x7c, 0xd7, 0x12, 0x2c, 0x30, 0x56, 0xf2, 0x1d, 0x95, 0xbf, 0x85, 0xb1, 0x00}},
    {{0x7d, 0x4a, 0x38, 0xd5, 0x92, 0xb3, 0x53, 0xd8, 0xe5, 0xc3, 0x2d, 0xdd, 0x1a, 0x16, 0x42, 0x19, 0x3c, 0x7d,
    0x60, 0xbf, 0x65, 0x0e, 0x22, 0x09, 0x88, 0x4d, 0xfc, 0x95, 0x60, 0x00}, {0x05, 0xe5, 0x71, 0xc4, 0x80, 0x55,
    0x92, 0x00, 0xbb, 0x06, 0xc7, 0x7c, 0x24, 0x04, 0xfc, 0x51, 0x8a, 0x50, 0x68, 0x44, 0x91, 0x2b, 0x77, 0xbf,
    0xb0, 0x65, 0xa8, 0x5b, 0xe9, 0x00}}, {{0x02, 0x72, 0x28, 0x8f, 0x5c, 0xd0, 0x06, 0xd4, 0x82, 0x79, 0x40, 0xfb,
    0x71, 0x6a, 0xbf, 0xc8, 0x8f, 0x47, 0x2a, 0x19, 0xc4, 0x28, 0xd8, 0xd3, 0x1f, 0x7c, 0xf2, 0x3e, 0x75, 0x00},
    {0xc5, 0x70, 0x31, 0x09, 0x4d, 0x64, 0x6d, 0xe5, 0x38, 0x9e, 0xdd, 0x8e, 0x4e, 0x76, 0x77, 0x83, 0x50, 0x5a,
    0xf6, 0x84, 0x4d, 0xf6, 0x4b, 0xd8, 0xff, 0x9e, 0x2c, 0x09, 0x69, 0x00}},
};

/* Hides what the compiler knows of a value, from which it might make a branch. */
static inline __attribute__((always_inline)) mask hide(mask value)
{
    __asm__("" : "+r"(value));
    return value;
}

/* The mask of a value's lowest bit. Even at -O0, GCC makes a branch of (x ^ 1) & 1, so the value is hidden first. */
#define BIT_MASK(value) hide((mask)-hide((mask)(hide((mask)(value)) & 1)))

#define TOP_BIT(x) ((x) >> 7)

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

void k233_support_fetch(void *to, rom from, small size);
#define fetch k233_support_fetch

/* r = a. */
#define fe_copy k233_support_fe_copy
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
    extern char __heap_start, *__brkval __attribute__((weak));
    char here;
    depth += 37;
    return IS_WITHIN(&__heap_start) || (&__brkval && IS_WITHIN(__brkval));
}

void k233_support_wipe(size_t size);
#define wipe k233_support_wipe

/* The mask of a limb's top bit. */
#define SIGN(value) ((limb)BIT_MASK(TOP_BIT((limb)(value))))

/*
 * All arithmetic on integers is made of this: r += a * factor, or r -= a * factor if flip is ONES, over count limbs.
 * It returns the carry, which after a subtraction with the factor 1 is 1 unless r went negative.
 */
limb k233_support_mac(limb *r, const limb *a, small count, limb factor, limb flip);
#define mac k233_support_mac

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

/* Adds the multiple of n that clears the lowest limb. */
static NOINLINE void clear_lowest(limb *t, const scalar n)
{
    limb factor = 0;
    mac(&factor, t, 1, MINUS_INVERSE, 0);
    mac(t, n, LIMBS, factor, 0);
}

/* r = a * b / R mod n, for a < n and b < R, where R is the weight of a scalar's last limb. That limb takes the carries. */
static NOINLINE void montgomery(scalar r, const scalar a, const scalar b)
{
    scalar n;
    limb t[2 * LIMBS];
    small i;
    fetch(n, ROM(ORDER), sizeof n);
    clear(t, sizeof t);
    for (i = 0; i < LIMBS - 1; i++) {
        mac(t + i, a, LIMBS, b[i], 0);
        clear_lowest(t + i, n);
    }
    copy(r, t + LIMBS - 1, sizeof(scalar));
    reduce_once(r);
}

/* r = r * constant / R mod n. */
static NOINLINE void montgomery_by(scalar r, rom constant)
{
    scalar a;
    fetch(a, constant, sizeof a);
    montgomery(r, a, r);
}

/* Any big-endian number mod n, in pieces under R from its end. */
static NOINLINE void reduce_mod(scalar r, const uint8_t *bytes, size_t size)
{
    scalar piece, weight;
    clear(r, sizeof(scalar));
    fetch(weight, ROM(R_MOD_N), sizeof weight);
    while (size) {
        small taken = (small)(size < sizeof piece - sizeof(limb) ? size : sizeof piece - sizeof(limb));
        size -= taken;
        read_limbs(piece, bytes + size, taken);
        montgomery(piece, weight, piece);
        add_mod(r, piece);
        if (size)
            montgomery_by(weight, ROM(R_SQUARED));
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
#define add_one k233_support_add_one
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
void k233_support_flip_y(const fe x, fe y);
#define flip_y k233_support_flip_y

/* p = (X * factor : Y * factor^2 : Z * factor), which is the same point. The factor is lost. */
void k233_support_rescale(point *p, fe factor);
#define rescale k233_support_rescale

/* Gives p random coordinates. */
static NOINLINE void blind(point *p, const uint8_t *random)
{
    fe factor;
    read_random(factor, random);
    rescale(p, factor);
}

/* (x, y) = (x / z, y / z^2), given 1 / z, which is lost. */
void k233_support_scale(fe x, fe y, fe inverse);
#define scale k233_support_scale

/* Leaves the affine x and y in p->x and p->y. */
static NOINLINE void make_affine(point *p, const uint8_t *random)
{
    (void)random;
    fe_inv(p->z, p->z);
    scale(p->x, p->y, p->z);
    flip_y(p->x, p->y);
}

/* p = tau * p, which squares each coordinate. */
void k233_support_frobenius(point *p);
#define frobenius k233_support_frobenius

/* r += (x, s), given u = s + x. */
void k233_support_add_affine(point *r, const fe x, const fe s, const fe u);
#define add_affine k233_support_add_affine

/* r += q, given t = q->x * q->z. */
void k233_support_add_projective(point *r, const point *q, const fe t);
#define add_projective k233_support_add_projective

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

/* The trace of a, which is 0 or 1. */
static NOINLINE uint8_t trace(const fe a)
{
    fe bits;
    word sum = 0;
    small i;
    fetch(bits, ROM(TRACE_MASK), sizeof bits);
    for (i = 0; i < FE_WORDS; i++)
        sum ^= a[i] & bits[i];
    for (i = 4; i; i >>= 1)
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
void k233_support_equation(fe r, const affine *p);
#define equation k233_support_equation

/* The checks that cost little. A point of odd order can be halved, and then x has the trace of a. */
static NOINLINE int check_equation(const affine *p)
{
    fe gap;
    equation(gap, p);
    return fe_is_zero(gap) && trace(p->x) == 0 ? 0 : ERR_POINT;
}

/* With the cofactor 4, the point's half must halve too. slope is the half-trace of x + a, and is lost. */
static NOINLINE int check_half(const affine *p, fe slope)
{
    fe_mul(slope, slope, p->x);
    fe_add(slope, slope, p->y);
    return trace(slope) ? ERR_POINT : 0;
}

/* r = (y/x)^2 + y/x, as the curve's equation gives it from 1/x, which is lost. */
void k233_support_slope_equation(fe r, const fe x, fe inverse);
#define slope_equation k233_support_slope_equation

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
 * With phi = -tau, so that phi^2 = phi - 2, finds a - b * phi = k mod delta, in two's complement: Solinas's partial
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

/* A byte with its sign. For a cast, avr-gcc may write an instruction that is skipped or not, by that sign. */
#define SIGNED(byte) ((int16_t)(uint16_t)((unsigned)(uint8_t)(byte) | (unsigned)BIT_MASK((uint8_t)(byte) >> 7) << 8))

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
        c = SIGNED((uint16_t)c >> 8);
        d = SIGNED((uint16_t)d >> 8);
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
                *digits = (uint8_t)(u | (negative ^ step) << 7); /* phi^step is tau^step, with a sign */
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
    affine entry[1];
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
            fetch(entry, ROM(BASE_TABLES) + (first + BASE_ENTRY(digit)) * sizeof entry, sizeof entry);
            add_signed(r, entry->x, entry->y, digit, held);
            if (!held)
                blind(r, random);
            held = MANY;
        }
    } while (column);
}

/* p = (mu - tau) * p, given t = p->x * p->z. */
void k233_support_conjugate(point *p, const fe t);
#define conjugate k233_support_conjugate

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
 *
 * The squares of x add up to the half-trace that check_order would compute, so that check is made at the end. Until
 * then p may be off by the point of order 2, and nothing that comes of that is returned.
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
        if (place < DEGREE && !(place & 1))
            fe_add(r->z, r->z, r->x);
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
    if (check_half(p, r->z))
        return ERR_POINT;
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

static NOINLINE int public_key_body(uint8_t *pub, const uint8_t *k, const uint8_t *random)
{
    int status = base_mul_body(pub + 1, k, random);
    pub[0] = 4;
    return status;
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

NOINLINE int k233_keygen(uint8_t *k, const uint8_t *seed)
{
    int status = lacks_stack(KEYGEN_DEPTH) ? ERR_MEMORY : keygen_body(k, seed);
    if (status)
        clear(k, 29);
    if (status != ERR_MEMORY)
        wipe(KEYGEN_DEPTH);
    return status;
}

NOINLINE int k233_public_key(uint8_t *pub, const uint8_t *k, const uint8_t *random)
{
    int status = lacks_stack(PUBLIC_KEY_DEPTH) ? ERR_MEMORY : public_key_body(pub, k, random);
    if (status)
        clear(pub, 61);
    if (status != ERR_MEMORY)
        wipe(PUBLIC_KEY_DEPTH);
    return status;
}

NOINLINE int k233_ecdh(uint8_t *secret, const uint8_t *k, const uint8_t *peer, size_t peer_len, const uint8_t *random)
{
    int status = lacks_stack(ECDH_DEPTH) ? ERR_MEMORY : ecdh_body(secret, k, peer, peer_len, random);
    if (status)
        clear(secret, 30);
    if (status != ERR_MEMORY)
        wipe(ECDH_DEPTH);
    return status;
}

#endif
