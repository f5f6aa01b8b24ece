"""Fast reduction, derived from the polynomial: from the top down, each word is folded onto the words below it."""

from functools import lru_cache, reduce

from ecckit.ref import poly
from ecckit.ref.counted.machine import Counted, CountingMachine, Words, in_range
from ecckit.ref.field import BinaryField


def fast_reduce(field: BinaryField, wide: int, *, word_bits: int = 8) -> Counted:
    """A product, of at most 2m - 1 bits, modulo the field's polynomial."""
    machine = CountingMachine(word_bits)
    return machine.result(reduce_words(machine, field, machine.words(wide, 2 * field.degree - 1)))


def grouped_reduce(field: BinaryField, wide: int, *, group_words: int = 4, word_bits: int = 8) -> Counted:
    """The same, several words a step, as in TinyECCK16's Alg. 3. A word that several folds reach is stored once."""
    machine, size = CountingMachine(word_bits), in_range(group_words, 1, 256, "group_words")
    memory = machine.words(wide, 2 * field.degree - 1)
    for start in reversed(range(field.degree // machine.width, len(memory), size)):
        group = range(start, min(start + size, len(memory)))
        registers = {i: machine.load(memory, i) for i in group}
        for i in reversed(group):
            fold_register(machine, field, registers, i)
        for j, word in registers.items():
            if j in group:  # This is what is left of the word that holds x^m.
                machine.store(memory, j, word)
            else:
                machine.add_to_memory(memory, j, [word])
    return machine.result(memory[: machine.length(field.degree)])


def reduce_words(machine: CountingMachine, field: BinaryField, memory: Words) -> Words:
    """Reduce in place, and return the words of the result."""
    for i in reversed(range(field.degree // machine.width, len(memory))):
        for j, word in _fold(machine, field, i, machine.load(memory, i)).items():
            machine.add_to_memory(memory, j, [word])
        if kept := _kept(machine, field, i):
            machine.store(memory, i, machine.low_bits(machine.load(memory, i), kept))
    return memory[: machine.length(field.degree)]


def fold_register(machine: CountingMachine, field: BinaryField, registers: dict[int, int], i: int) -> None:
    """Fold word i, the highest of the words in `registers`, onto the others. They are keyed by index."""
    for j, word in _fold(machine, field, i, registers[i]).items():
        machine.accumulate(registers, j, word)
    if kept := _kept(machine, field, i):
        registers[i] = machine.low_bits(registers[i], kept)
    else:
        del registers[i]


def _kept(machine: CountingMachine, field: BinaryField, i: int) -> int:
    """How many bits of word i lie below x^m."""
    return max(0, field.degree - i * machine.width)


def _fold(machine: CountingMachine, field: BinaryField, i: int, word: int) -> dict[int, int]:
    """What replaces the bits of word i from x^m up, as {index: word to add}."""
    kept = _kept(machine, field, i)
    excess = machine.shift(word, -kept)
    quotient = reduce(
        machine.xor, (machine.shift(excess, -distance) for distance in _refold_distances(field, machine.width))
    )
    base = i * machine.width + kept - field.degree
    return _scatter(machine, quotient, [base + e for e in field.exponents[1:]], i + (kept > 0))


@lru_cache(maxsize=64)
def _refold_distances(field: BinaryField, width: int) -> list[int]:
    """A term within a word of the top folds part of a word back onto itself, again and again, by these distances.

    Together those folds multiply the word by the leading bits of 1/f. For most polynomials that is 1, and is free.
    """
    return [width - 1 - e for e in poly.exponents(poly.divide(1 << field.degree + width - 1, field.modulus)[0])]


def _scatter(machine: CountingMachine, word: int, positions: list[int], limit: int) -> dict[int, int]:
    """The sum of a word placed at each bit position, as {index: word} for the indices below `limit`."""
    shifted: dict[int, int] = {}  # Terms that are a whole number of words apart share their shifts.
    sums: dict[int, int] = {}
    for position in positions:
        index, offset = divmod(position, machine.width)
        for j, distance in ((index, offset), (index + 1, offset - machine.width)):
            if j < limit and distance != -machine.width:
                if distance not in shifted:
                    shifted[distance] = machine.shift(word, distance)
                machine.accumulate(sums, j, shifted[distance])
    return sums
