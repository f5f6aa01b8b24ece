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

/* The build stops on any chip where this code would be wrong. */
#if !defined(__arm__)
#if defined(__AVR__)
#error "mont256: this code is for Arm Cortex-M, and the compiler is for AVR. Run: ecckit gen mont256 --target avr --mcu PART --only keygen,public_key,ecdh --out DIR"
#elif defined(__MSP430__)
#error "mont256: this code is for Arm Cortex-M, and the compiler is for MSP430. Run: ecckit gen mont256 --target msp430 --mcu PART --only keygen,public_key,ecdh --out DIR"
#else
#error "mont256: this code is for Arm Cortex-M, and the compiler is for another architecture. Run: ecckit gen mont256 --target c --only keygen,public_key,ecdh --out DIR"
#endif
#elif defined(__ARMEB__) || defined(__ARM_BIG_ENDIAN)
#error "mont256: this code is little-endian, and the build is big-endian. Run: ecckit gen mont256 --target c --only keygen,public_key,ecdh --out DIR"
#elif !defined(__ARM_ARCH) || __ARM_ARCH < 6
#error "mont256: this code needs ARMv6 or later. Give -mcpu, or for an older core run: ecckit gen mont256 --target c --only keygen,public_key,ecdh --out DIR"
#elif !defined(__ARM_ARCH_6M__) && !defined(__ARM_ARCH_6SM__) && !defined(__ARM_ARCH_7M__) && !defined(MONT256_UNCACHED_RAM)
#error "mont256: this code indexes tables in RAM by secrets, which a data cache would leak, and this architecture may have one. Define MONT256_UNCACHED_RAM if no cache covers the stack and the operands, as on most Cortex-M4 parts, or else run: ecckit gen mont256 --target thumb --mcu PART --only keygen,public_key,ecdh --out DIR"
#else

/* Freestanding C99. It calls only the other sources in this folder. */

#include "mont256.h"

#define QUOTE(text) #text
#define SECTION(kind, line) __attribute__((section(kind ".mont256_" QUOTE(line))))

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

#define SCALAR_BYTES MONT256_SCALAR_BYTES
#define COORD_BYTES MONT256_COORD_BYTES
#define POINT_BYTES MONT256_POINT_BYTES
#define PUBLIC_KEY_BYTES MONT256_PUBLIC_KEY_BYTES
#define SEED_BYTES MONT256_SEED_BYTES
#define RANDOM_BYTES MONT256_RANDOM_BYTES
#define ERR_SCALAR MONT256_ERR_SCALAR
#define ERR_ENCODING MONT256_ERR_ENCODING
#define ERR_POINT MONT256_ERR_POINT
#define ERR_INFINITY MONT256_ERR_INFINITY
#define ERR_SIGNATURE MONT256_ERR_SIGNATURE
#define ERR_SELF_TEST MONT256_ERR_SELF_TEST
#define ERR_MEMORY MONT256_ERR_MEMORY
#define FE_WORDS 8
#define TOP_BYTE 127 /* the bits of a first byte that keep any number under p */
#define ORDER_BITS 253
#define SPARE_BITS 3 /* in a scalar's first byte */
#define LIMB_BITS 32
#define LIMB_LOG 2 /* of a limb's bytes */
#define LIMBS 9
#define MINUS_INVERSE 0xe4c44421 /* -1/n, modulo one limb */
#define BATCHES 19 /* of division steps, of which (9437 * ORDER_BITS + 1) / 4096 are proved to be enough */
#define NONCE_STREAM_BYTES 32

/* An integer, lowest limb first. It has three bits and a limb to spare, for signs and carries. */
typedef uint32_t limb;
typedef limb scalar[LIMBS];

#define ONES ((limb)-1)

typedef mont256_fe_word word;
typedef mont256_fe_t fe;

/* How deep a function goes: with -Os, and with any other level or a stack protector, which enlarges the frames. */
/* The first figure is for this architecture alone, since another has other frames, and its interrupts push more. */
#if defined(__OPTIMIZE_SIZE__) && !defined(__SSP__) && !defined(__SSP_STRONG__) && !defined(__SSP_ALL__) && \
    (defined(__ARM_ARCH_6M__) || defined(__ARM_ARCH_6SM__))
#define DEPTH(size, other) size
#else
#define DEPTH(size, other) other
#endif

#define KEYGEN_DEPTH DEPTH(568, 1256)
#define PUBLIC_KEY_DEPTH DEPTH(768, 1208)
#define ECDH_DEPTH DEPTH(752, 1088)

#define fe_add mont256_fe_add
#define fe_sub mont256_fe_sub
#define fe_mul mont256_fe_mul
#define fe_sqr mont256_fe_sqr
#define fe_mul_small mont256_fe_mul_small
#define fe_inv mont256_fe_inv
#define fe_encode mont256_fe_encode
#define fe_decode mont256_fe_decode
#define fe_to_bytes mont256_fe_to_bytes
#define fe_from_bytes mont256_fe_from_bytes
#define fe_equal mont256_fe_equal

/* The x of G. */
static const word GENERATOR_X[8] IN_FLASH = {
    0xfffffff0, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0x02dfffff,
};

/* n. */
static const limb ORDER[9] IN_FLASH = {
    0xb4c3c01f, 0x02b11da9, 0xef176033, 0xec608ecd, 0xffffffff, 0xffffffff, 0xffffffff, 0x1ffa3fff, 0x00000000,
};

/* Montgomery's R, mod n. */
static const limb R_MOD_N[9] IN_FLASH = {
    0x59e1ff08, 0xea7712b2, 0x8744fe67, 0x9cfb8990, 0x00000000, 0x00000000, 0x00000000, 0x002e0000, 0x00000000,
};

/* R^2 mod n. */
static const limb R_SQUARED[9] IN_FLASH = {
    0xf9e15a14, 0x483aec91, 0x5526088c, 0x27b8ebfc, 0x7320a0f0, 0xc8fda0c5, 0x054e3f7c, 0x0019ebcc, 0x00000000,
};

/* Hides what the compiler knows of a value, from which it might make a branch. */
static inline __attribute__((always_inline)) mask hide(mask value)
{
    __asm__("" : "+r"(value));
    return value;
}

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
#define fe_copy mont256_support_fe_copy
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

void mont256_support_wipe(size_t size);
#define wipe mont256_support_wipe

/*
 * All arithmetic on integers is made of this: r += a * factor, or r -= a * factor if flip is ONES, over count limbs.
 * It returns the carry, which after a subtraction with the factor 1 is 1 unless r went negative.
 */
limb mont256_support_mac(limb *r, const limb *a, small count, limb factor, limb flip);
#define mac mont256_support_mac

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

static NOINLINE int keygen_body(uint8_t *k, const uint8_t *seed)
{
    scalar key;
    mask is_blank = is_one_byte(seed);
    reduce_mod(key, seed, SEED_BYTES);
    write_scalar(k, key);
    return declare_public(scalar_is_zero(key) | is_blank) ? ERR_SCALAR : 0;
}

/* Zero may be held as p. */
static NOINLINE mask fe_is_zero(const fe a)
{
    fe zero;
    fe_set(zero, 0);
    return (mask)fe_equal(a, zero);
}

/* Returns 1 unless the number is under p. */
static NOINLINE int read_coordinate(fe r, const uint8_t *bytes)
{
    int status = fe_from_bytes(r, bytes);
    fe_encode(r, r);
    return status;
}

/* Changes a. */
static NOINLINE void write_coordinate(uint8_t *bytes, fe a)
{
    fe_decode(a, a);
    fe_to_bytes(bytes, a);
}

/* r = a * (A + 2)/4. */
#define times_constant mont256_support_times_constant
void times_constant(fe r, const fe a);
NOINLINE void times_constant(fe r, const fe a)
{
    fe_mul_small(r, a, 23572u);
}

/* An x alone, as X/Z. */
typedef struct {
    fe x, z;
} xz_point;

/* (p, q) = (2p, p + q), where x is that of their difference. */
void mont256_support_ladder_step(xz_point *p, xz_point *q, const fe x);
#define ladder_step mont256_support_ladder_step

/* pair = (kP, (k + 1)P) by Montgomery's ladder, for k under 2^place and an x that is not 0. */
static NOINLINE void ladder_x(xz_point *pair, const scalar k, unsigned place, const fe x, const uint8_t *random)
{
    read_random(pair[1].z, random);
    fe_mul(pair[1].x, pair[1].z, x);
    fe_copy(pair[0].x, pair[1].z);
    fe_set(pair[0].z, 0);
    do {
        place--;
        mask bit = hide((mask)((byte_of(k, (small)(place >> 3)) >> (place & 7)) & 1));
        xz_point *choices[2];
        choices[bit] = pair;
        choices[bit ^ 1] = pair + 1;
        ladder_step(choices[0], choices[1], x);
    } while (place);
}

/* p = 2p. */
void mont256_support_double_xz(xz_point *p);
#define double_xz mont256_support_double_xz

/*
 * Writes the x of 2^doublings * k * P, for k under n and any P of the curve or of its twist. Three doublings remove any
 * part of small order. They also serve the point of order 2, for which the ladder leaves X or Z zero.
 */
static NOINLINE int multiply_x(uint8_t *out, const scalar k, small doublings, const fe x, const uint8_t *random)
{
    xz_point pair[2];
    ladder_x(pair, k, ORDER_BITS, x, random);
    while (doublings--)
        double_xz(pair);
    if (declare_public(fe_is_zero(pair->z)))
        return ERR_INFINITY;
    fe_inv(pair->z, pair->z);
    fe_mul(pair->x, pair->x, pair->z);
    write_coordinate(out, pair->x);
    return 0;
}

static NOINLINE int base_mul_body(uint8_t *out, const uint8_t *k, const uint8_t *random)
{
    scalar factor;
    fe x;
    if (!read_scalar(factor, k))
        return ERR_SCALAR;
    fetch(x, ROM(GENERATOR_X), sizeof x);
    return multiply_x(out, factor, 0, x, random);
}

static NOINLINE int public_key_body(uint8_t *pub, const uint8_t *k, const uint8_t *random)
{
    return base_mul_body(pub, k, random);
}

static NOINLINE int ecdh_body(uint8_t *secret, const uint8_t *k, const uint8_t *peer, size_t peer_len, const uint8_t *random)
{
    scalar factor;
    fe x;
    if (!read_scalar(factor, k))
        return ERR_SCALAR;
    if (peer_len != COORD_BYTES)
        return ERR_ENCODING;
    return read_coordinate(x, peer) ? ERR_POINT : multiply_x(secret, factor, 3, x, random);
}

NOINLINE int mont256_keygen(uint8_t *k, const uint8_t *seed)
{
    int status = lacks_stack(KEYGEN_DEPTH) ? ERR_MEMORY : keygen_body(k, seed);
    if (status)
        clear(k, 32);
    if (status != ERR_MEMORY)
        wipe(KEYGEN_DEPTH);
    return status;
}

NOINLINE int mont256_public_key(uint8_t *pub, const uint8_t *k, const uint8_t *random)
{
    int status = lacks_stack(PUBLIC_KEY_DEPTH) ? ERR_MEMORY : public_key_body(pub, k, random);
    if (status)
        clear(pub, 32);
    if (status != ERR_MEMORY)
        wipe(PUBLIC_KEY_DEPTH);
    return status;
}

NOINLINE int mont256_ecdh(uint8_t *secret, const uint8_t *k, const uint8_t *peer, size_t peer_len, const uint8_t *random)
{
    int status = lacks_stack(ECDH_DEPTH) ? ERR_MEMORY : ecdh_body(secret, k, peer, peer_len, random);
    if (status)
        clear(secret, 32);
    if (status != ERR_MEMORY)
        wipe(ECDH_DEPTH);
    return status;
}

#endif
