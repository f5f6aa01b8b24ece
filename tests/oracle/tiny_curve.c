/* Constant-time functions for y^2 + xy = x^3 + 1 over GF(2^7), where n = 29. Each macro plants a fault. */
#include <stddef.h>
#include <stdint.h>

typedef struct { uint8_t x, y; } point; /* (0, 0) is infinity */

static uint8_t mul(uint8_t a, uint8_t b)
{
    uint8_t r = 0;
    for (int i = 6; i >= 0; i--) {
        r = (uint8_t)(r << 1 ^ (a & -(b >> i & 1)));
        r ^= 0x83 & -(r >> 7);
    }
    return r;
}

static uint8_t over(uint8_t a, uint8_t b)
{
    for (int i = 0; i < 6; i++)
        a = mul(a, b = mul(b, b));
    return a;
}

static point add(point p, point q)
{
    if (!(p.x | p.y) || !(q.x | q.y))
        return (point){p.x | q.x, p.y | q.y};
    if (p.x == q.x && (p.y ^ q.y) == p.x)
        return (point){0, 0};
    uint8_t slope = p.x == q.x ? p.x ^ over(p.y, p.x) : over(p.y ^ q.y, p.x ^ q.x);
    uint8_t x = mul(slope, slope) ^ slope ^ p.x ^ q.x;
    return (point){x, mul(slope, p.x ^ x) ^ x ^ p.y};
}

/* The additions depend on the point alone, and k only picks one of the sums. */
static int multiply(point *r, uint8_t k, point p)
{
    point sum = {0, 0};
    if ((p.x | p.y) >> 7 || mul(p.y, p.y ^ p.x) != (mul(mul(p.x, p.x), p.x) ^ 1) || k < 1 || k > 28)
        return 1;
    *r = sum;
    for (uint8_t i = 1; i <= 29; i++) {
        sum = add(sum, p);
        volatile uint8_t mask = (uint8_t)((uint16_t)((i ^ k) - 1) >> 8);
        r->x |= sum.x & mask;
        r->y |= sum.y & mask;
#ifdef EARLY_EXIT
        if (i == k && over(1, p.x) == 0xff)
            return 1;
#endif
    }
#ifdef NO_SUBGROUP
    return 0;
#else
    return sum.x | sum.y ? -1 : 0;
#endif
}

int point_mul(uint8_t *out, const uint8_t *k, const uint8_t *p, const uint8_t *random)
{
    point r;
#ifdef CLEARS_FIRST
    *(volatile uint8_t *)out = 0;
#endif
#ifdef OVERRUN
    out[2] = 0;
#endif
#ifdef DEEP
    volatile uint8_t deep[5000];
    deep[0] = 0;
#endif
#ifdef BLINDING
    if (random)
        return 1;
#endif
    (void)random;
    if (multiply(&r, *k, (point){p[0], p[1]}))
        return 7;
    out[0] = r.x;
    out[1] = r.y;
    return 0;
}

int ecdh(uint8_t *secret, const uint8_t *k, const uint8_t *peer, size_t length, const uint8_t *random)
{
    point r, p = {length > 1 ? peer[1] : 0, length > 2 ? peer[2] : 0};
    (void)random;
    if (length == 2 && (peer[0] | 1) == 3) {
        uint8_t z = peer[0] & 1;
        while (z < 128 && (mul(z, z) ^ z) != (p.x ^ over(1, mul(p.x, p.x))))
            z += 2;
        p.y = mul(p.x, z);
    } else if (length != 3 || peer[0] != 4)
        return 2;
    if (multiply(&r, *k, p))
        return 3;
    *secret = r.x;
    return 0;
}
