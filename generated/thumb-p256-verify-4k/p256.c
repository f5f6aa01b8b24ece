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

/* The build stops on any chip where this code would be wrong. */
#if !defined(__arm__)
#if defined(__AVR__)
#error "p256: this code is for Arm Cortex-M, and the compiler is for AVR. Run: ecckit gen P-256 --target avr --mcu PART --only verify --out DIR"
#elif defined(__MSP430__)
#error "p256: this code is for Arm Cortex-M, and the compiler is for MSP430. Run: ecckit gen P-256 --target msp430 --mcu PART --only verify --out DIR"
#else
#error "p256: this code is for Arm Cortex-M, and the compiler is for another architecture. Run: ecckit gen P-256 --target c --only verify --out DIR"
#endif
#elif defined(__ARMEB__) || defined(__ARM_BIG_ENDIAN)
#error "p256: this code is little-endian, and the build is big-endian. Run: ecckit gen P-256 --target c --only verify --out DIR"
#elif !defined(__ARM_ARCH) || __ARM_ARCH < 6
#error "p256: this code needs ARMv6 or later. Give -mcpu, or for an older core run: ecckit gen P-256 --target c --only verify --out DIR"
#else

/* Freestanding C99. It calls only the other sources in this folder. */

#include "p256.h"

#define QUOTE(text) #text
#define SECTION(kind, line) __attribute__((section(kind ".p256_" QUOTE(line))))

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

#define SCALAR_BYTES P256_SCALAR_BYTES
#define COORD_BYTES P256_COORD_BYTES
#define POINT_BYTES P256_POINT_BYTES
#define PUBLIC_KEY_BYTES P256_PUBLIC_KEY_BYTES
#define COMPRESSED_BYTES P256_COMPRESSED_BYTES
#define SIGNATURE_BYTES P256_SIGNATURE_BYTES
#define DER_MAX_BYTES P256_DER_MAX_BYTES
#define SEED_BYTES P256_SEED_BYTES
#define RANDOM_BYTES P256_RANDOM_BYTES
#define ERR_SCALAR P256_ERR_SCALAR
#define ERR_ENCODING P256_ERR_ENCODING
#define ERR_POINT P256_ERR_POINT
#define ERR_INFINITY P256_ERR_INFINITY
#define ERR_SIGNATURE P256_ERR_SIGNATURE
#define ERR_SELF_TEST P256_ERR_SELF_TEST
#define ERR_MEMORY P256_ERR_MEMORY
#define FE_WORDS 8
#define TOP_BYTE 127 /* the bits of a first byte that keep any number under p */
#define LOWEST_WORD 0xffffffff /* of p */
#define PRIME_BITS 256
#define ORDER_BITS 256
#define SPARE_BITS 0 /* in a scalar's first byte */
#define LIMB_BITS 32
#define LIMB_LOG 2 /* of a limb's bytes */
#define LIMBS 10
#define MINUS_INVERSE 0xee00bc4f /* -1/n, modulo one limb */
#define BATCHES 20 /* of division steps, of which (9437 * ORDER_BITS + 1) / 4096 are proved to be enough */
#define NONCE_STREAM_BYTES 32
#define WIDTH 2
#define ENTRIES 1
#define PUBLIC_WIDTH 3
#define PUBLIC_ENTRIES 2
#define DIGITS 256
#define WALKED_BITS 256
#define RISKY_DIGITS 0 /* the last ones, which may meet equal points */

/* An integer, lowest limb first. It has three bits and a limb to spare, for signs and carries. */
typedef uint32_t limb;
typedef limb scalar[LIMBS];

#define ONES ((limb)-1)

typedef p256_fe_word word;
typedef p256_fe_t fe;

/* How deep a function goes: with -Os, and with any other level or a stack protector, which enlarges the frames. */
/* The first figure is for this architecture alone, since another has other frames, and its interrupts push more. */
#if defined(__OPTIMIZE_SIZE__) && !defined(__SSP__) && !defined(__SSP_STRONG__) && !defined(__SSP_ALL__) && \
    (defined(__ARM_ARCH_6M__) || defined(__ARM_ARCH_6SM__))
#define DEPTH(size, other) size
#else
#define DEPTH(size, other) other
#endif

#define VERIFY_DEPTH DEPTH(792, 1360)

#define fe_add p256_fe_add
#define fe_sub p256_fe_sub
#define fe_mul p256_fe_mul
#define fe_sqr p256_fe_sqr
#define fe_encode p256_fe_encode
#define fe_decode p256_fe_decode
#define fe_equal p256_fe_equal

typedef struct {
    fe x, y;
} affine;

/* p, as a scalar. */
static const limb PRIME[10] IN_FLASH = {
    0xffffffff, 0xffffffff, 0xffffffff, 0x00000000, 0x00000000, 0x00000000, 0x00000001, 0xffffffff, 0x00000000,
    0x00000000,
};

/* 1. */
static const word ONE[8] IN_FLASH = {
    0x00000001, 0x00000000, 0x00000000, 0xffffffff, 0xffffffff, 0xffffffff, 0xfffffffe, 0x00000000,
};

/* b. */
static const word CURVE_B[8] IN_FLASH = {
    0x29c4bddf, 0xd89cdf62, 0x78843090, 0xacf005cd, 0xf7212ed6, 0xe5a220ab, 0x04874834, 0xdc30061d,
};

/* n. */
static const limb ORDER[10] IN_FLASH = {
    0xfc632551, 0xf3b9cac2, 0xa7179e84, 0xbce6faad, 0xffffffff, 0xffffffff, 0x00000000, 0xffffffff, 0x00000000,
    0x00000000,
};

/* G, 3 * G and so on. */
static const affine PUBLIC_TABLE[2] IN_FLASH = {
    {{0x18a9143c, 0x79e730d4, 0x5fedb601, 0x75ba95fc, 0x77622510, 0x79fb732b, 0xa53755c6, 0x18905f76}, {0xce95560a,
    0xddf25357, 0xba19e45c, 0x8b4ab8e4, 0xdd21f325, 0xd2e88688, 0x25885d85, 0x8571ff18}}, {{0x4eebc127, 0xffac3f90,
    0x087d81fb, 0xb027f84a, 0x87cbbc98, 0x66ad77dd, 0xb6ff747e, 0x26936a3f}, {0xc983a7eb, 0xb04c5c1f, 0x0861fe1a,
    0x583e47ad, 0x1a2ee98e, 0x78820831, 0xe587cc07, 0xd5f06a29}},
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

#define COPY_ENTRY(to, from) copy(to, from, sizeof(affine))

#define FETCH_ENTRY(to, from) fetch(to, from, sizeof(affine))

/* r = a. */
#define fe_copy p256_support_fe_copy
void fe_copy(volatile word *r, const word *a);
NOINLINE void fe_copy(volatile word *r, const word *a)
{
    small left = FE_WORDS;
    do
        *r++ = *a++;
    while (--left);
}

/* r = CURVE_B. */
#define load_curve_b p256_support_load_curve_b
void load_curve_b(fe r);
NOINLINE void load_curve_b(fe r)
{
    fetch(r, ROM(CURVE_B), sizeof(fe));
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

/*
 * All arithmetic on integers is made of this: r += a * factor, or r -= a * factor if flip is ONES, over count limbs.
 * It returns the carry, which after a subtraction with the factor 1 is 1 unless r went negative.
 */
limb p256_support_mac(limb *r, const limb *a, small count, limb factor, limb flip);
#define mac p256_support_mac

/* r = the big-endian number in the bytes. */
static NOINLINE void read_limbs(limb *r, const uint8_t *bytes, small size)
{
    clear(r, sizeof(scalar));
    copy_reversed((uint8_t *)r, bytes, size); /* The core is little-endian. */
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

/* A bit of k, for a place that is no secret. A place past the order's bits gives 0, and so does one under 0. */
static NOINLINE uint8_t bit_at(const scalar k, unsigned place)
{
    return place < ORDER_BITS ? k[place >> (LIMB_LOG + 3)] >> (place & (LIMB_BITS - 1)) & 1 : 0;
}

/* a = a / 2. */
static NOINLINE void halve(volatile limb *a)
{
    small i;
    for (i = 1; i < LIMBS; i++, a++)
        a[0] = (limb)(a[0] >> 1 | a[1] << (LIMB_BITS - 1));
    a[0] >>= 1;
}

/*
 * r = r / s mod n by the binary form of Euclid's algorithm, in variable time and in little flash. Each of the two rows
 * is a number and then a multiplier. The multiplier times s stays the number times the first r.
 */
static NOINLINE void divide_mod(scalar r, const scalar s)
{
    limb rows[4 * LIMBS];
    scalar n;
    limb *one = rows, *other = rows + 2 * LIMBS;
    fetch(n, ROM(ORDER), sizeof n);
    copy(one, s, sizeof n);
    copy(one + LIMBS, r, sizeof n);
    copy(other, n, sizeof n);
    clear(other + LIMBS, sizeof n);
    while (!scalar_is_zero(one)) {
        if (!(one[0] & 1)) {
            halve(one);
            mac(one + LIMBS, n, LIMBS, one[LIMBS] & 1, 0);
            halve(one + LIMBS);
        } else if (!mac(one, other, LIMBS, 1, ONES)) {
            limb *smaller = one;
            mac(one, other, LIMBS, 1, 0);
            one = other;
            other = smaller;
        } else if (!mac(one + LIMBS, other + LIMBS, LIMBS, 1, ONES)) {
            mac(one + LIMBS, n, LIMBS, 1, 0);
        }
    }
    copy(r, other + LIMBS, sizeof n);
}

/* The table's entry for a digit. The mask drops its sign, and shows `ecckit prove` that the entry exists. */
#define ENTRY(digit) ((small)(((digit) & (2 * ENTRIES - 1)) >> 1))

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
    scalar number;
    read_limbs(number, bytes, COORD_BYTES);
    if (!is_below(number, ROM(PRIME)))
        return 1;
    fe_encode(r, number);
    return 0;
}

/* What is known of a public number's next digit: in how many places it comes, and in how many its window ends. */
typedef struct {
    uint8_t digit, delay, wait;
} naf;

/*
 * The digit of a public k at this place, or 0. It is asked for each place from the top down, with `wait` at first 0.
 * Bit i - 1 less bit i is a digit for place i, and a window of those begins at each that is not 0. That has as few
 * digits as the NAF of its width, and needs no table of them (Okeya et al., 2004).
 */
static NOINLINE uint8_t next_digit(naf *state, const limb *k, unsigned place, small width)
{
    if (!state->wait) {
        uint8_t sign = bit_at(k, place), size = 0;
        if (sign == bit_at(k, place - 1))
            return 0;
        state->wait = state->delay = (uint8_t)width;
        while (--width)
            size = (uint8_t)(size << 1 | (bit_at(k, --place) ^ sign));
        for (size = (uint8_t)(size + (bit_at(k, place - 1) ^ sign)); !(size & 1); size >>= 1)
            state->delay--;
        state->digit = (uint8_t)(size | sign << 7);
    }
    state->wait--;
    return --state->delay ? 0 : state->digit;
}

/* Brings the generator's multiple for a public digit into RAM. */
#define PUBLIC_ENTRY(entry, digit) FETCH_ENTRY(entry, ROM(PUBLIC_TABLE) + (unsigned)((digit) >> 1 & 63) * 64)

/* Jacobian coordinates: x = X/Z^2 and y = Y/Z^3, and Z = 0 at infinity. */
typedef struct {
    fe x, y, z;
} point;

/* As fe_is_zero, but sooner, for what is no secret. */
static mask is_public_zero(const fe a)
{
    return (!a[0] || a[0] == LOWEST_WORD) && fe_is_zero(a);
}

/* r = -a. */
static NOINLINE void negate(fe r, const fe a)
{
    fe zero;
    fe_set(zero, 0);
    fe_sub(r, zero, a);
}

/* r = p, with Z = 1. */
static NOINLINE void set_point(point *r, const affine *p)
{
    fe_copy(r->x, p->x);
    fe_copy(r->y, p->y);
    fetch(r->z, ROM(ONE), sizeof(fe));
}

/* The points stay on this curve. */
#define leave(p) (void)(p)

/* r = 2r. */
void p256_support_double_point(point *r);
#define double_point p256_support_double_point

/* Leaves the differences of x and of y, between p and r, in p. */
void p256_support_find_gaps(const point *r, affine *p);
#define find_gaps p256_support_find_gaps

/* r += p, given what find_gaps left of p, which is lost. gaps->x is not 0. */
void p256_support_add_from_gaps(point *r, affine *gaps);
#define add_from_gaps p256_support_add_from_gaps

/* r += p for any r, in variable time. Changes p. */
static NOINLINE void add_any(point *r, affine *p)
{
    if (is_public_zero(r->z)) {
        set_point(r, p);
        return;
    }
    find_gaps(r, p);
    if (!is_public_zero(p->x))
        add_from_gaps(r, p);
    else if (is_public_zero(p->y))
        double_point(r);
    else
        fe_set(r->z, 0);
}

/* r += entry, with the digit's sign. Changes the entry. */
static NOINLINE void add_digit(point *r, affine *entry, uint8_t digit)
{
    if (digit >> 7)
        negate(entry->y, entry->y);
    add_any(r, entry);
}

/* r = x^3 + ax + b. */
void p256_support_right_side(fe r, const fe x);
#define right_side p256_support_right_side

/* Returns 0 if p is on the curve. */
static NOINLINE int check_equation(const affine *p)
{
    fe left, right;
    fe_sqr(left, p->y);
    right_side(right, p->x);
    return fe_equal(left, right) ? 0 : ERR_POINT;
}

/* Every point of the curve has order n. */
#define check_order(p) 0

/* Finds the y that ends in the bit. If there is none, what it finds fails check_equation. */
static NOINLINE void find_y(affine *p, uint8_t bit)
{
    fe number;
    scalar prime;
    unsigned place = PRIME_BITS - 1;
    right_side(number, p->x);
    fe_copy(p->y, number);
    fetch(prime, ROM(PRIME), sizeof prime);
    /* The root is the number to the power (p + 1)/4, which is 1 more than p without its last two bits. */
    while (--place > 1) {
        fe_sqr(p->y, p->y);
        if (bit_at(prime, place))
            fe_mul(p->y, p->y, number);
    }
    fe_mul(p->y, p->y, number);
    fe_decode(number, p->y);
    if ((number[0] ^ bit) & 1)
        negate(p->y, p->y);
}

/* r = u * G + v * P, given the odd multiples of P. */
static NOINLINE void walk_public(point *r, const limb *u, const scalar v, const affine *table)
{
    affine entry;
    naf states[2];
    unsigned place = WALKED_BITS + 1;
    uint8_t digit;
    clear(states, sizeof states);
    fe_set(r->z, 0);
    do {
        place--;
        if (!is_public_zero(r->z))
            double_point(r);
        if ((digit = next_digit(states, v, place, WIDTH))) {
            COPY_ENTRY(&entry, (table + ENTRY(digit)));
            add_digit(r, &entry, digit);
        }
        if ((digit = next_digit(states + 1, u, place, PUBLIC_WIDTH))) {
            PUBLIC_ENTRY(&entry, digit);
            add_digit(r, &entry, digit);
        }
    } while (place);
}

/* r = u * G + v * p in variable time, or an error if p fails check_order. */
static NOINLINE int multiply_both(point *r, const limb *u, const scalar v, const affine *p)
{
    if (check_order(p))
        return ERR_POINT;
    walk_public(r, u, v, p);
    return 0;
}

/* Whether the x of p is r modulo n. It tries each r + j * n under the prime, and so needs no inversion. Changes both. */
static NOINLINE mask matches_x(point *p, scalar r)
{
    scalar n;
    leave(p);
    fe_sqr(p->z, p->z);
    fetch(n, ROM(ORDER), sizeof n);
    while (is_below(r, ROM(PRIME))) {
        fe_encode(p->y, r);
        fe_mul(p->y, p->y, p->z);
        if (fe_equal(p->x, p->y))
            return 1;
        mac(r, n, LIMBS, 1, 0);
    }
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
}

/* e = the hash's leftmost bits, mod n. */
static NOINLINE void read_hash(scalar e, const uint8_t *hash, size_t size)
{
    read_leftmost(e, hash, size);
    reduce_once(e);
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
    divide_mod(u, r);
    divide_mod(v, r);
    if (multiply_both(&sum, u, v, &p))
        return ERR_POINT;
    read_limbs(r, sig, SCALAR_BYTES);
    return !fe_is_zero(sum.z) && matches_x(&sum, r) ? 0 : ERR_SIGNATURE;
}

NOINLINE int p256_verify(const uint8_t *pub, size_t pub_len, const uint8_t *hash, size_t hash_len, const uint8_t *sig)
{
    int status = lacks_stack(VERIFY_DEPTH) ? ERR_MEMORY : verify_body(pub, pub_len, hash, hash_len, sig);
    return status;
}

#endif
