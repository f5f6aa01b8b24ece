"""The functions that are seldom called, as loops: in and out of Montgomery form and of bytes, and comparison."""

from ecckit.gen.fields.prime import passes
from ecckit.gen.fields.prime.modulus import Modulus
from ecckit.gen.fields.prime.numbers import Stored, add, constants, masked, negative, store, store_constant
from ecckit.gen.fields.prime.operations import Pointer, Word
from ecckit.gen.fields.prime.program import Program
from ecckit.gen.routine import Routine


def settle(program: Program, modulus: Modulus) -> None:
    """r = a, fully reduced. An element is under 2p."""
    r, a = program.arguments
    one = add(program, [_is_below(program, modulus, a)], [program.constant(1)])[0]
    mask = negative(program, one)
    passes.ripple(program, r, a, modulus.words, [one], subtract=True)
    top = list(Stored(program, r, range(modulus.low, modulus.words)))
    store(program, r, modulus.low, add(program, top, masked(program, modulus.top, mask), subtract=True))


def encode(program: Program, modulus: Modulus, mul: Routine) -> None:
    factor, value = program.buffer(modulus.words), modulus.field.encode(modulus.field.radix)
    program.phase("load", "R^2 mod p")
    store_constant(program, factor, value, modulus.words)
    program.call(mul, *program.arguments, factor)


def decode(program: Program, modulus: Modulus, mul: Routine, settled: Routine) -> None:
    passes.fill(program, one := program.buffer(modulus.words), modulus.words, 1)
    program.call(mul, *program.arguments, one)
    program.call(settled, program.arguments[0], program.arguments[0])


def to_bytes(program: Program, modulus: Modulus, settled: Routine) -> None:
    program.call(settled, reduced := program.buffer(modulus.words), program.arguments[1])
    _reverse(program, program.arguments[0], reduced, modulus.field.byte_length)


def from_bytes(program: Program, modulus: Modulus) -> None:
    (r, s), number = program.arguments, program.buffer(modulus.words)
    store(program, number, modulus.words - 1, [program.constant(0)])
    _reverse(program, number, s, modulus.field.byte_length)
    mask = _is_below(program, modulus, number)

    def keep(words: list[Word]) -> list[Word]:
        for word in words:
            program.logic("and", word, mask)
        return words

    passes.sweep(program, "keep", r, [number], range(modulus.words), keep, [mask])
    program.give(add(program, [program.constant(1)], [mask])[0])


def equal(program: Program, modulus: Modulus, sub: Routine, settled: Routine) -> None:
    program.call(sub, difference := program.buffer(modulus.words), *program.arguments)
    program.call(settled, difference, difference)
    bits, one = passes.any_bits(program, difference, modulus.words), program.constant(1)
    program.give(add(program, [None, one], [bits], subtract=True)[1])


def _is_below(program: Program, modulus: Modulus, number: Pointer) -> Word:
    """A mask that is set if the number is under p."""
    borrow = passes.ripple(program, None, number, modulus.low, [program.constant(1)], subtract=True)
    top, taken = list(Stored(program, number, range(modulus.low, modulus.words))), constants(program, modulus.top)
    return add(program, [None, *top, None], [borrow, *taken], subtract=True)[-1]


def _reverse(program: Program, target: Pointer, source: Pointer, count: int) -> None:
    """Every core here keeps a word's lowest byte first."""
    target, source = program.offset(target), program.offset(source, count - 1)
    with program.loop("reverse", count, [*target, *source]):
        byte = program.load(source, 0, byte=True)
        program.advance(source, -1)
        program.store(target, 0, byte, byte=True)
        program.advance(target, 1)
