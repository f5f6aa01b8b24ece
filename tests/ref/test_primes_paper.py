"""The word-by-word algorithms for Optimal Prime Fields."""

from itertools import product
from random import Random

import pytest

from ecckit.ref import InputError, PrimeField
from ecckit.ref.primes import liu
from ecckit.ref.primes.optimal import is_proth_prime

OPF160 = PrimeField("opf160")
LOW_U = PrimeField(next(p for k in range(48, 999) if is_proth_prime(p := (32769 << k) + 1)))


@pytest.mark.parametrize("word", [5, 8, 16, 32])
@pytest.mark.parametrize("field", [OPF160, LOW_U, PrimeField("126*2^152+1")], ids=repr)
def test_incompletely_reduced_operands(field, word):
    p, top, rng = field.modulus, 1 << field.bits, Random(word)
    unit = pow(2, -word * -(-field.bits // word), p)
    values = [0, 1, p - 1, p, p + 1, top - 1, top - p, top >> 1, rng.randrange(p), rng.randrange(p, top)]
    fired = set()
    for a, b in product(values, repeat=2):
        for function, operands, right in (
            (liu.add, (a, b), a + b),
            (liu.sub, (a, b), a - b),
            (liu.mul, (a, b), a * b * unit),
            (liu.sqr, (a,), a * a * unit),
        ):
            value, _, corrections = function(field, *operands, word)
            assert 0 <= value < top
            assert (value - right) % p == 0
            fired.add((function, corrections))
    assert fired >= set(product((liu.add, liu.sub), [(0, 0), (1, 0), (1, 1)]))
    assert field.bits % word or (liu.mul, (1,)) in fired


@pytest.mark.parametrize("name", ["opf160", "opf256"])
def test_the_counts_of_products(name):
    field = PrimeField(name)
    for word in 16, 32:
        s = field.bits // word
        assert liu.mul(field, 3, 5, word).products == s * s + s
        assert liu.sqr(field, 3, word).products == (s * s + s) // 2 + s
    s = field.byte_length
    assert liu.mul(field, 3, 5, 8).products == s * s + 2 * s  # u takes two words


@pytest.mark.parametrize("function", [liu.add, liu.sub])
def test_how_often_the_second_correction_fires(function):
    def share(field):
        rng = Random(0)
        runs = [function(field, rng.getrandbits(field.bits), rng.getrandbits(field.bits)) for _ in range(3000)]
        return sum(run.corrections[1] for run in runs) / len(runs)

    assert 0.11 < share(LOW_U) < 0.14
    assert share(OPF160) == 0


@pytest.mark.parametrize(("a", "word"), [(1 << 160, 32), (-1, 32), (1, 0), (1, 150)])
def test_bad_input(a, word):
    with pytest.raises(InputError):
        liu.sqr(OPF160, a, word)
