"""The word-by-word algorithms: right in every kind of field, with the counts that the paper implies."""

from functools import cache
from random import Random

import pytest

from ecckit.ref import BinaryField, InputError, counted, poly
from ecckit.ref.counted import Counts, blocks, formulae, karatsuba, squaring
from ecckit.ref.counted.encoding import encoded_index
from ecckit.ref.counted.machine import CountingMachine
from ecckit.ref.irreducible import random_irreducible

K233 = BinaryField(233)
ONES = 2**233 - 1
BLOCK_METHODS = [
    counted.block_comb,
    counted.unbalanced_block_comb,
    counted.encoded_block_comb,
    counted.karatsuba_block_comb,
    counted.encoded_karatsuba_block_comb,
]
# Under a word, around word boundaries, middle terms near the top, and dense.
FIELDS = [
    *map(BinaryField, [2, 3, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 163, 233, 283]),
    *map(BinaryField, ["0x1009", "polyval", "x^127+x^126+1", "233,159,0", "dstu233"]),
    *(BinaryField.from_modulus(random_irreducible(m, Random(m))) for m in (13, 32, 97, 160)),
]
every_field = pytest.mark.parametrize("field", FIELDS, ids=lambda field: field.name)
every_width = pytest.mark.parametrize("word_bits", [8, 16, 32, 64])


@cache
def operands(bits):
    rng = Random(bits)
    return 0, 1, 1 << bits - 1, (1 << bits) - 1, rng.getrandbits(bits), rng.getrandbits(bits)


def pairs(bits):
    zero, one, top, ones, a, b = operands(bits)
    return (a, zero), (one, b), (top, top), (ones, ones), (a, b)


@every_field
@every_width
def test_products(field, word_bits):
    for method in (*BLOCK_METHODS, counted.lopez_dahab_comb):
        for a, b in pairs(field.degree):
            assert method(field, a, b, word_bits=word_bits).value == poly.mul(a, b), method.__name__


@every_field
@every_width
def test_reduction_squaring_and_inversion(field, word_bits):
    for wide in operands(2 * field.degree - 1):
        assert counted.fast_reduce(field, wide, word_bits=word_bits).value == field.reduce(wide)
    for a in operands(field.degree):
        assert counted.table_square(field, a, word_bits=word_bits).value == field.sqr(a)
        assert counted.reduced_table_square(field, a, word_bits=word_bits).value == field.sqr(a)
        assert counted.euclid_inverse(field, a, word_bits=word_bits).value == field.inv(a)
        assert counted.itoh_tsujii_inverse(field, a).value == field.inv(a)


def test_reduction_by_every_small_polynomial():
    for f in filter(poly.is_irreducible, range(4, 1 << 11)):
        field = BinaryField.from_modulus(f)
        for i in range(2 * field.degree - 1):  # reduction is linear, so single bits prove it
            assert counted.fast_reduce(field, 1 << i).value == poly.divide(1 << i, f)[1]


@pytest.mark.parametrize("size", range(1, 9))
def test_every_block_size_and_window(size):
    a, b = operands(233)[-2:]
    for method in BLOCK_METHODS:
        assert method(K233, a, b, block_words=size).value == poly.mul(a, b)
    assert counted.lopez_dahab_comb(K233, a, b, window=size).value == poly.mul(a, b)


def test_largest_field():
    field = BinaryField("2048,19,14,13,0")
    a, b = operands(2048)[-2:]
    wide = counted.encoded_karatsuba_block_comb(field, a, b).value
    assert counted.fast_reduce(field, wide).value == field.mul(a, b)
    assert counted.reduced_table_square(field, a).value == field.sqr(a)


@pytest.mark.parametrize(
    ("bits", "published"),
    [
        (128, [9, 9, 6, 3]),
        (163, [16, 9, 6, 6]),
        (192, [16, 16, 9, 6]),
        (233, [25, 25, 13, 9]),
        (256, [36, 25, 13, 9]),
        (320, [49, 36, 17, 13]),
        (384, [64, 49, 22, 17]),
        (448, [100, 64, 27, 22]),
        (512, [121, 100, 39, 27]),
    ],
)
def test_table_1(bits, published):
    a, b = operands(bits)[-2:]
    runs = [method(BinaryField(bits), a, b) for method in BLOCK_METHODS if method is not counted.encoded_block_comb]
    assert {run.value for run in runs} == {poly.mul(a, b)}
    assert [run.counts.block_products for run in runs] == published


@pytest.mark.parametrize("n", range(1, 21))
def test_formulae_hold_for_all_operands(n):
    for i in range(n):
        for j in range(n):
            total = 0
            for chosen, weight in formulae.formula(n).items():
                total ^= weight * (chosen >> i & chosen >> j & 1)
            assert total == 1 << i + j


def test_a_formula_short_of_one_product_is_rejected():
    sets = list(formulae.formula(5))
    for missing in sets:
        with pytest.raises(ValueError, match="can't give"):
            formulae.solve(5, [chosen for chosen in sets if chosen != missing])


def test_four_blocks_give_equation_4():
    assert karatsuba.shared_factors(4) == {
        0b1111: {0b0001: 0, 0b0010: 1, 0b0100: 2, 0b1000: 3},
        0b101: {0b0011: 1, 0b1100: 3},
        0b11: {0b0101: 2, 0b1010: 3},
        0b1: {0b1111: 3},
    }


@pytest.mark.parametrize(("size", "word_bits"), [(8, 8), (5, 8), (8, 16), (16, 16), (3, 32)])
def test_encoding_follows_the_index_map(size, word_bits):
    places = [encoded_index(i, size, word_bits) for i in range(233)]
    assert len(set(places)) == 233
    for i, place in enumerate(places):
        assert counted.encode_multiplier(K233, 1 << i, block_words=size, word_bits=word_bits).value == 1 << place


def test_index_map_departs_from_equation_3_only_where_that_collides():
    assert [i for i in range(233) if encoded_index(i) != i % 64 * 8 % 63 + (i >> 6) * 64] == [63, 127, 191]


@pytest.mark.parametrize("method", [counted.encoded_block_comb, counted.encoded_karatsuba_block_comb])
def test_encoding_beforehand_saves_exactly_its_cost(method):
    a, b = operands(233)[-2:]
    encoded, cost = counted.encode_multiplier(K233, b)
    assert cost == Counts(loads=30, stores=32, shifts=233 + 256)
    whole, rest = method(K233, a, b), method(K233, a, encoded, pre_encoded=True)
    assert whole.value == rest.value
    assert vars(whole.counts) == {name: n + getattr(cost, name) for name, n in vars(rest.counts).items()}


@pytest.mark.parametrize(
    ("product", "size", "expected"),
    [
        (blocks.left_to_right, 6, Counts(loads=12, xors=48 * 6, shifts=8 * 13, bit_tests=48, block_products=1)),
        (blocks.right_to_left, 7, Counts(loads=14, xors=56 * 8, shifts=7 * 8, bit_tests=56, block_products=1)),
        (blocks.encoded, 8, Counts(loads=16, xors=64 * 9, shifts=7 * 9, bit_tests=64, block_products=1)),
    ],
)
def test_cost_of_one_block_product(product, size, expected):
    machine = CountingMachine(8)
    total = product(machine, [255] * size, [255] * size, [0] * 2 * size)
    assert machine.result(total) == (poly.square(256**size - 1), expected)


def test_comb_xors_follow_the_multipliers_weight():
    assert [counted.unbalanced_block_comb(BinaryField(56), 1, b).counts.xors for b in (0, 1, 7)] == [0, 8, 24]


def test_reduction_takes_four_shifts_and_xors_a_byte():
    # Bytes 30 to 58 in full, then the top seven bits of byte 29, as in lines 29 to 33 of Alg. 6.
    counts = counted.fast_reduce(K233, 2**465 - 1).counts
    assert (counts.shifts, counts.xors, counts.masks) == (29 * 4 + 3, 29 * 4 + 3, 1)
    assert counts == counted.fast_reduce(K233, 0).counts


def test_squaring_tables_are_the_papers():
    assert squaring.first_folded_byte(K233) == 20
    assert [sum(map(len, squaring.table(offset, 8))) for offset in (0, 1, 7)] == [512, 512, 768]
    assert counted.reduced_table_square(K233, ONES).counts.shifts == 10 * 4 + 3  # only bytes 29 to 39 are left
    assert counted.table_square(K233, ONES).counts.shifts == 29 * 4 + 3


@pytest.mark.parametrize(("m", "multiplications"), [(2, 0), (8, 4), (163, 9), (233, 10), (571, 13)])
def test_cost_of_itoh_tsujii(m, multiplications):
    counts = counted.itoh_tsujii_inverse(BinaryField(m), 2).counts
    assert counts == Counts(multiplications=multiplications, squarings=m - 1)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: counted.block_comb(K233, 1 << 233, 1), "at most 233 bits"),
        (lambda: counted.block_comb(K233, 1, -1), "non-negative"),
        (lambda: counted.block_comb(K233, 1, 1.0), "integer"),
        (lambda: counted.block_comb(K233, 1, 1, block_words=0), "block_words"),
        (lambda: counted.block_comb(K233, 1, 1, word_bits=3), "word_bits"),
        (lambda: counted.table_square(K233, 1, word_bits=12), "8, 16, 32 or 64"),
        (lambda: counted.encoded_block_comb(K233, 1, 1, block_words=257), "1 to 256"),
        (lambda: counted.lopez_dahab_comb(K233, 1, 1, window=9), "window"),
        (lambda: counted.fast_reduce(K233, 1 << 465), "at most 465 bits"),
        (lambda: counted.euclid_inverse(K233, K233.modulus), "at most 233 bits"),
        (lambda: counted.itoh_tsujii_inverse(K233, K233.modulus), "at most 233 bits"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(InputError, match=message):
        call()
