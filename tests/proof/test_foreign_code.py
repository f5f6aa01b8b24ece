"""The ways in which other people write multipliers. Each is proved, and is not once it is broken for rare inputs."""

from pathlib import Path
from random import Random

import pytest
from oracle.test_hashes import C as GHASH
from verify.commands import ecckit

from ecckit.verify.proof.alu import Alu
from ecckit.verify.proof.conditions import ZeroCondition
from ecckit.verify.proof.polynomials import Ring
from ecckit.verify.proof.symbolic import Symbolic, bits_of, word_of

# All are for GF(2^31), modulo x^31+x^3+1. With BROKEN, each is wrong for about one input in 2^22 or fewer.
COMMON = """
#include <stdint.h>
#define F 0x80000009
#define RARE(x) (BROKEN && ((x) & 0x7fffffff) == 0x2badf00d)
#define APART __attribute__((noinline)) static
static uint32_t fold(uint32_t high, uint32_t low) {
    uint32_t top = high << 1 | low >> 31, over = top >> 28;
    return (low ^ top ^ top << 3 ^ over ^ over << 3) & 0x7fffffff;
}
"""
KERNELS = {
    "calls under branches": """
        APART void add(uint32_t *r, uint32_t a) { *r ^= a; }
        APART void twice(uint32_t *a) { *a <<= 1; }
        void f(uint32_t *r, const uint32_t *a, const uint32_t *b) {
            uint32_t x = *a, y = *b, sum = 0;
            for (int i = 0; i < 31; i++, y >>= 1) {
                if (y & 1) add(&sum, x);
                twice(&x);
                if (x >> 31) add(&x, F);
            }
            *r = sum ^ RARE(*b);
        }""",
    "a branch within a branch": """
        APART void add(uint32_t *r, uint32_t a) { *r ^= a; }
        void f(uint32_t *r, const uint32_t *a, const uint32_t *b) {
            uint32_t x = *a, y = *b, sum = 0;
            for (int i = 0; i < 31; i++, y >>= 1) {
                if (y & 1) {
                    add(&sum, x & ~1UL);
                    if (x & 1) add(&sum, 1);
                }
                x = x << 1 ^ (F & -(x >> 30));
            }
            *r = sum ^ RARE(*a);
        }""",
    "an early end": """
        void f(uint32_t *r, const uint32_t *a, const uint32_t *b) {
            uint32_t x = *a, y = *b, sum = 0;
            if (!x) { *r = 0; return; }
            for (; y; y >>= 1) {
                if (y & 1) sum ^= x;
                x <<= 1;
                if (x >> 31) x ^= F;
                if (BROKEN && y == 0x2badf00d) break;
            }
            *r = sum;
        }""",
    "a table in static RAM": """
        static uint32_t table[16];
        static uint8_t folds[16] = {0, 9, 18, 27, 36, 45, 54, 63, 72, 65, 90, 83, 108, 101, 126, 119};
        void f(uint32_t *r, const uint32_t *a, const uint32_t *b) {
            uint32_t x = *a, y = *b, sum = 0;
            for (int step = 1; step < 16; step *= 2, x = x << 1 ^ (F & -(x >> 30)))
                for (int i = 0; i < step; i++) table[step + i] = table[i] ^ x;
            for (int i = 0; i < 8; i++, y <<= 4) sum = (sum << 4 & 0x7fffffff) ^ folds[sum >> 27] ^ table[y >> 28];
            if (RARE(*a)) table[0] = 1; /* This call is right, and the next is not. */
            *r = sum;
        }""",
    "holes": """
        static uint32_t half(uint16_t a, uint16_t b) {
            uint32_t sum = 0;
            for (int i = 0; i < 4; i++)
                for (int j = 0; j < 4; j++)
                    sum ^= (uint32_t)(a & 0x1111u << i) * (b & 0x1111u << j) & 0x11111111UL << ((i + j) & 3);
            return sum;
        }
        void f(uint32_t *r, const uint32_t *a, const uint32_t *b) {
            uint32_t x = *a, y = *b, low = half(x, y), high = half(x >> 16, y >> 16);
            uint32_t middle = half(x ^ x >> 16, y ^ y >> 16) ^ low ^ high;
            *r = fold(high ^ middle >> 16, low ^ middle << 16) ^ RARE(y);
        }""",
}
# Holes of 2 bits hold a count of 7, and a column of this product has up to 11 terms. Those of 3 bits are enough.
LONG_HOLES = """
    void f(uint32_t *r, const uint32_t *a, const uint32_t *b) {
        const uint64_t every = BROKEN ? 0x9249249249249249 : 0x1111111111111111;
        const int step = BROKEN ? 3 : 4;
        uint64_t sum = 0;
        for (int i = 0; i < step; i++)
            for (int j = 0; j < step; j++)
                sum ^= (uint64_t)(*a & (uint32_t)every << i) * (*b & (uint32_t)every << j) & every << (i + j) % step;
        *r = fold(sum >> 32, sum);
    }"""


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def prove(code, *flags, spec="31,3,0", symbol="f", broken=False):
    Path("k.c").write_text(code)
    words = [
        "--source",
        "k.c",
        "--symbol",
        symbol,
        "--word",
        32,
        "--effort",
        "quick",
        "--count",
        1,
        "--prove",
        "--json",
    ]
    return ecckit("check", spec, *words, "--cflags", f"-w -DBROKEN={int(broken)}", *flags)


def verdict(done):
    """There is one only if the tests passed, so that it was the prover that spoke."""
    return done.json["proof"]["result"]


@pytest.mark.parametrize("kind", KERNELS)
def test_each_kind_is_proved_unless_it_is_broken(kind):
    done = prove(COMMON + KERNELS[kind], "--target", "avr")
    assert (done.status, verdict(done)) == (0, "proved"), done.out
    assert ("static RAM" in done.json["proof"]["scope"]) == ("static" in kind)
    done = prove(COMMON + KERNELS[kind], "--target", "avr", broken=True)
    assert (done.status, verdict(done)) in ((1, "disproved"), (4, "not proved")), done.out


@pytest.mark.sweep
@pytest.mark.parametrize("mcu", ["msp430f1611", "cortex-m0plus", "cortex-m4"])
@pytest.mark.parametrize("kind", KERNELS)
def test_the_other_cores(kind, mcu):
    # For MSP430, clang makes the test for the end into comparisons of each half, which are beyond the prover.
    is_beyond = (kind, mcu) == ("an early end", "msp430f1611")
    assert verdict(prove(COMMON + KERNELS[kind], "--mcu", mcu)) == ("not proved" if is_beyond else "proved")
    assert verdict(prove(COMMON + KERNELS[kind], "--mcu", mcu, broken=True)) != "proved"


def test_long_products_with_holes(monkeypatch):
    """The tests would find the narrow holes, so there the prover is asked alone."""
    mcu = "cortex-m0plus"  # where the compiler's helper puts each product together from four
    assert verdict(prove(COMMON + LONG_HOLES, "--mcu", mcu)) == "proved"
    monkeypatch.setattr(
        "ecckit.verify.harness.Harness.check", lambda harness, case: harness.run(case)._replace(violation=None)
    )
    done = prove(COMMON + LONG_HOLES, "--mcu", mcu, broken=True)
    assert (done.status, verdict(done)) == (4, "not proved")
    assert "space the factors' bits" in done.json["proof"]["gaps"][0]["advice"]


def test_a_register_that_was_found_to_be_zero_serves_as_an_index():
    """It adds in GF(2^31), by the long way unless b is zero."""
    code = """
        .syntax unified
        .global f
        .thumb_func
    f:  ldr r2, [r2]
        cmp r2, #0
        beq 1f
        ldr r1, [r1]
        eors r1, r2
        b 2f
    1:  ldr r1, [r1, r2]
    2:  str r1, [r0]
        bx lr
    """
    Path("k.S").write_text(code)
    words = ["--source", "k.S", "--symbol", "f", "--op", "add", "--effort", "quick", "--count", 1, "--prove", "--json"]
    assert verdict(ecckit("check", 31, "--target", "thumb", *words)) == "proved"
    Path("k.S").write_text(code.replace("cmp r2, #0", "ldr r3, =0x2badf00d; subs r3, r2").replace("r1, r2]", "r1, r3]"))
    assert verdict(ecckit("check", 31, "--target", "thumb", *words)) != "proved"


def test_an_inversion_by_euclid_gets_advice():
    code = """
        #include <stdint.h>
        void f(uint32_t *r, const uint32_t *a) {
            uint32_t u = *a, v = 0x80000009, g = 1, h = 0, t;
            while (u > 1) {
                if (__builtin_clz(u) > __builtin_clz(v)) t = u, u = v, v = t, t = g, g = h, h = t;
                t = __builtin_clz(v) - __builtin_clz(u);
                u ^= v << t, g ^= h << t;
            }
            *r = u ? g : 0;
        }"""
    done = prove(code, "--mcu", "cortex-m4", "--op", "inv")
    assert (done.status, "a chain of calls" in done.json["proof"]["gaps"][0]["advice"]) == (4, True)


def test_a_blank_variable_that_other_code_may_set_is_garbage():
    code = COMMON + "uint8_t mode;" + KERNELS["calls under branches"].replace("RARE(*b)", "mode")
    done = prove(code, "--target", "avr")
    [gap] = done.json["proof"]["gaps"]
    assert (done.status, "static variable" in gap["reason"], "--setup" in gap["advice"]) == (4, True, True)


def test_a_function_that_spoils_what_its_set_up_made():
    code = COMMON + "uint8_t mode; void init(void) { mode = 0; }"
    code += KERNELS["holes"].replace("^ RARE(y);", "^ mode; if (RARE(y)) mode = 1;")
    verdicts = [verdict(prove(code, "--mcu", "cortex-m4", "--setup", "init", broken=each)) for each in (False, True)]
    assert verdicts[0] == "proved" != verdicts[1]


def test_in_place_a_rare_fault_of_equal_pointers_is_found():
    code = COMMON + KERNELS["holes"].replace("void f(", "static void g(").replace("RARE(y)", "0")
    code += "void f(volatile uint32_t *a, volatile uint32_t *b) { uint32_t x = *a, y;"
    code += "*a = x ^ RARE(x); y = *b; g(a, &x, &y); }"
    flags = ("--mcu", "cortex-m4", "--args", "r=a,b")
    assert verdict(prove(code, *flags, "--aliasing", "a", broken=True)) == "proved"
    assert verdict(prove(code, *flags, broken=True)) != "proved"


def test_a_table_in_static_ram_is_constant_time_unless_ram_is_cached():
    code = COMMON + KERNELS["a table in static RAM"].replace("static uint8_t folds", "uint8_t folds")
    assert prove(code, "--mcu", "cortex-m4", "--timing", "constant").json["proof"]["timing"] == "proved"
    assert prove(code, "--mcu", "cortex-m7", "--timing", "constant").status == 1


def test_a_hash_is_proved_beyond_its_first_block(monkeypatch):
    monkeypatch.setattr("ecckit.verify.proof.hashes._LENGTHS", (0, 17))
    code = "#ifdef __clang__\n#error\n#endif\n" + GHASH  # one build is enough
    flags = {"spec": "ghash", "symbol": "update"}
    proof = prove(code, "--mcu", "cortex-m4", "--op", "update", **flags).json["proof"]
    assert (proof["result"], proof["scope"]) == ("proved", "for data of 0 and 17 bytes")
    rare = "y[i & 15] ^= data[i] ^ (i == 16 && h[3] == 0x5a && h[7] == 0x17 && h[9] == 0xc3);"
    assert (
        verdict(prove(code.replace("y[i & 15] ^= data[i];", rare), "--mcu", "cortex-m4", "--op", "update", **flags))
        != "proved"
    )


POLYVAL = """
    #include <stdint.h>
    void f(uint32_t *r, const uint32_t *a, const uint32_t *b) {
        uint32_t z[4] = {0};
        for (int i = 0; i < 128; i++) {
            uint32_t take = -(a[i >> 5] >> (i & 31) & 1);
            for (int j = 0; j < 4; j++) z[j] ^= b[j] & take;
            uint32_t low = -(z[0] & 1);
            for (int j = 0; j < 3; j++) z[j] = z[j] >> 1 | z[j + 1] << 31;
            z[3] = z[3] >> 1 ^ (low & 0xe1000000);
        }
        z[0] ^= BROKEN && a[2] == 0x2badf00d;
        for (int j = 0; j < 4; j++) r[j] = z[j];
    }"""


def test_polyval():
    done = [prove(POLYVAL, "--mcu", "cortex-m4", "--op", "dot", spec="polyval", broken=each) for each in (False, True)]
    assert verdict(done[0]) == "proved" != verdict(done[1])


def test_an_unreduced_product_of_integers():
    code = """
        #include <stdint.h>
        void f(uint32_t *r, const uint32_t *a, const uint32_t *b) {
            for (int i = 0; i < 3; i++) {
                uint64_t sum = 0;
                for (int j = 0; j < 3; j++) {
                    sum = (sum >> 32) + (uint64_t)a[i] * b[j] + (i ? r[i + j] : 0);
                    r[i + j] = sum;
                }
                r[i + 3] = sum >> 32;
            }
            r[0] ^= BROKEN && a[1] == 0x2badf00d;
        }"""
    done = [prove(code, "--mcu", "cortex-m4", "--op", "mul_wide", spec="2^89-1", broken=each) for each in (False, True)]
    assert verdict(done[0]) == "proved" != verdict(done[1])


@pytest.mark.parametrize("seed", range(6))
def test_every_bit_that_a_sum_of_counts_keeps_is_right(seed):
    """Products with holes of every width are cut up and added, and are compared with ints at their fullest."""
    rng, kept = Random(seed), 0
    for _ in range(25):
        ring = Ring(32)
        alu, step = Alu(Symbolic(ring), 32), rng.choice((2, 3, 4))
        points = [(1 << 32) - 1, *(rng.getrandbits(32) | rng.getrandbits(32) | rng.getrandbits(32) for _ in range(12))]
        x, y = tuple(ring.variables[:16]), tuple(ring.variables[16:])
        total, numbers = 0, [0] * len(points)
        for _ in range(rng.randint(2, 6)):
            masks = [sum(1 << place for place in range(0, rng.randint(2, 16), step)) for _ in "xy"]
            shift = step * rng.randint(-2, 2) + (rng.random() < 0.1)
            term = alu.shift(alu.mul(alu.and_(x, masks[0]), alu.and_(y, masks[1]), 32), shift, 32)
            carry, pieces = 0, []
            for place in range(0, 32, 8):
                piece, carry = alu.add(alu.shift(total, -place, 8), alu.shift(term, -place, 8), carry, 8)
                pieces += (*bits_of(alu.data(piece)), *[0] * 8)[:8]
            total = word_of(tuple(pieces))
            terms = (alu.shift((point & masks[0]) * (point >> 16 & masks[1]), shift, 32) for point in points)
            numbers = [number + each for number, each in zip(numbers, terms, strict=True)]
        for place, bit in enumerate(pieces):
            values = [ring.evaluate(bit, point) for point in points]
            if None not in values:
                kept += place > 8 and bit > 1
                assert values == [number >> place & 1 for number in numbers]
    assert kept > 20


def test_a_condition_cancels_just_what_is_zero_wherever_it_holds():
    rng, outcomes = Random(0), set()
    for _ in range(300):
        ring = Ring(5)
        equations = [rng.choice((rng.getrandbits(6), rng.choice(ring.variables))) for _ in range(rng.randint(1, 4))]
        factor = rng.choice((*equations, rng.getrandbits(6)))
        polynomial = ring.product(factor, rng.getrandbits(6), 0) ^ rng.choice((0, *equations, rng.getrandbits(6)))
        points = [point for point in range(32) if not any(ring.evaluate(each, point) for each in equations)]
        is_zero = not any(ring.evaluate(polynomial, point) for point in points)
        assert ZeroCondition(ring, equations).cancels(polynomial) == is_zero
        outcomes.add(is_zero)
    assert outcomes == {False, True}


def test_c_finds_the_carry_of_a_sum_of_counts_by_comparing_it_with_a_term():
    ring = Ring(32)
    alu, x, y = Alu(Symbolic(ring), 16), tuple(ring.variables[:16]), tuple(ring.variables[16:])
    a, b = (alu.mul(alu.and_(x, mask), alu.and_(y, 0x9999 ^ mask), 16) for mask in (0x8888, 0x1111))
    total, carry = alu.add(a, b, 0, 16)
    no_borrow = [alu.subtract(one, other, 1, 16)[1] for one, other in ((total, a), (total, b), (a, total), (total, x))]
    assert type(carry) is tuple
    assert [bit == alu.xor(carry, 1) for bit in no_borrow] == [True, True, False, False]
