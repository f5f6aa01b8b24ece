"""Square roots in constant time, by Tonelli and Shanks's method, where p - 1 = u·2^k and u is odd.

x = a^((u + 1)/2) has x² = a·t, where t = a^u. If a is a square, t's order divides 2^(k - 1). Each of k - 1 steps halves
that bound: where t's order reaches it, x is multiplied by a root of unity c, and t by c². For p = 3 mod 4 there is no
step. Finding t's order takes as many squarings as there are steps left, which is k²/2 in all. So the steps go in blocks
of about √k, which share the squarings that lie beyond the block. In the end, x is the root if its square is a.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import count
from math import isqrt

from ecckit.gen.fields.prime import loops
from ecckit.gen.fields.prime.job import Callees, PrimeJob
from ecckit.gen.fields.prime.modulus import Modulus
from ecckit.gen.fields.prime.powers import Power, square_in_place
from ecckit.gen.ir.operations import Keep
from ecckit.gen.ir.program import Program
from ecckit.gen.ir.values import ZERO, Address, Value
from ecckit.gen.method import Candidate, Design
from ecckit.gen.routine import Routine

_MOST_IN_ONE_BLOCK = 8  # steps


@dataclass(frozen=True)
class _Called:
    mul: Routine
    sqr: Routine
    equal: Routine
    select: Routine


def candidates(job: PrimeJob, callees: Callees) -> Iterator[Candidate]:
    names = ("mul", "sqr", "equal", "select")
    if not callees.keys() >= set(names):
        return
    called, (u, k) = _Called(*(callees[name] for name in names)), _odd_form(job.field.modulus)
    exponent = (u + 1) // 2 if k == 1 else (u - 1) // 2
    for power in job.powers(exponent, called.mul, called.sqr) if exponent else [None]:
        steps = f", then {k - 1} step(s)" if k > 1 else ""
        build = partial(_design, job, f"{power.description if power else 'a copy'}{steps}", power, called)
        work = (power.cycles(called.mul, called.sqr) if power else 0) + k * isqrt(k) * called.sqr.cycles
        yield job.power_candidate(("sqrt", power), build, work, [callees[name] for name in names])


def _design(job: PrimeJob, description: str, power: Power | None, called: _Called) -> Design:
    return Design("tonelli-shanks", description, (job.routine("sqrt", _root, power, called),))


def _odd_form(p: int) -> tuple[int, int]:
    k = ((p - 1) & (1 - p)).bit_length() - 1
    return p >> k, k


def _root(program: Program, modulus: Modulus, power: Power | None, called: _Called) -> None:
    (r, a), words = program.arguments, modulus.words
    x, t = program.buffer(words), program.buffer(words)
    if _odd_form(modulus.p)[1] == 1:
        assert power
        power.write(program, modulus, x, a, called.mul, called.sqr)
    else:
        if power:
            power.write(program, modulus, t, a, called.mul, called.sqr)
            program.phase("power", "x = a^((u + 1) / 2) and t = a^u")
            program.call(called.mul, x, t, a)
            program.call(called.mul, t, t, x)
        else:
            for target in (x, t):
                loops.copy(program, program.at(target), program.at(a), words)
        _steps(program, modulus, called, x, t)
    program.phase("check", "keep x if its square is a, and else give zeros")
    program.call(called.sqr, t, x)
    is_root = _are_equal(program, called, t, a)
    mask = program.minus(ZERO, is_root)
    loops.sweep(program, "keep", program.at(r), [program.at(x)], words, lambda xs: [program.and_(w, mask) for w in xs])
    program.result(program.xor(is_root, program.constant(1)))


def _are_equal(program: Program, called: _Called, a: Address, b: Address) -> Value:
    return program.assume(program.call(called.equal, a, b, results=1)[0], 1)


def _steps(program: Program, modulus: Modulus, called: _Called, x: Address, t: Address) -> None:
    p, (u, k) = modulus.p, _odd_form(modulus.p)
    size = k - 1 if k - 1 <= _MOST_IN_ONE_BLOCK else isqrt(k)
    blocks, first = -(-(k - 1) // size), (k - 2) % size + 1
    generator = pow(next(n for n in count(2) if pow(n, p >> 1, p) != 1), u, p)  # Its order is 2^k.

    def load_root(target: Address, order_bits: int) -> None:
        root = pow(generator, 1 << k - order_bits, p) * modulus.radix
        modulus.load_constant(program, program.at(target), "unity", f"A root of unity of order 2^{order_bits}.", root)

    def multiply_unless(is_one: Value, target: Address, factor: Address) -> None:
        program.call(called.mul, probe, target, factor)
        program.call(called.select, target, probe, target, [is_one, ZERO])

    program.phase("steps", f"{k - 1} step(s), in {blocks} block(s); within a block, near and unit stand for t and c^2")
    c, probe, one = (program.buffer(modulus.words) for _ in range(3))
    near, unit = (program.buffer(modulus.words), program.buffer(modulus.words)) if blocks > 1 else (t, c)
    load_root(c, k)
    load_root(one, 0)
    if blocks > 1:
        load_root(unit, first)
    left, later = (program.variable(program.constant(start), Keep.COLD) for start in (first, blocks - 1))
    with program.times("block", blocks):
        if blocks > 1:
            loops.copy(program, program.at(near), program.at(t), modulus.words)
            with (
                program.when("more", 1 - 1 / blocks, (later, "!=", ZERO)),
                program.count_down("later", later, blocks / 2),
            ):
                square_in_place(program, called.sqr, near, size)
            program.assign(later, program.minus(later, program.constant(1)))
        with program.count_down("step", left, (k - 1) / blocks):
            program.assign(left, program.minus(left, program.constant(1)))
            loops.copy(program, program.at(probe), program.at(near), modulus.words)
            if k - 1 > blocks:
                squarings = first * (first - 1) // 2 + (blocks - 1) * size * (size - 1) // 2
                with (
                    program.when("further", 1 - blocks / (k - 1), (left, "!=", ZERO)),
                    program.count_down("square", left, squarings / (k - 1 - blocks)),
                ):
                    program.call(called.sqr, probe, probe)
            is_one = _are_equal(program, called, probe, one)
            multiply_unless(is_one, x, c)
            if k > 2:
                program.call(called.sqr, c, c)
                multiply_unless(is_one, t, c)
            if blocks > 1:
                multiply_unless(is_one, near, unit)
                program.call(called.sqr, unit, unit)
        if blocks > 1:
            load_root(unit, size)
            program.assign(left, program.constant(size))
