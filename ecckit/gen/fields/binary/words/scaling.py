"""`scale` and `scale_add` on a word machine: a string of elements, one in each byte, times one element.

Multiplying by c is linear, so it is a sum of c * x^i over the bits of a byte. Those sums are looked up in tables in the
frame, or where no secret may be an index, made by masks for all the bytes of a word at once.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial, reduce

from ecckit.contract.functions import LONGEST_DATA
from ecckit.gen.fields.binary.words.job import WordJob
from ecckit.gen.fields.octets import pack
from ecckit.gen.ir.values import ZERO, Value
from ecckit.gen.ir.words import WordCursor, WordProgram
from ecckit.gen.method import Design
from ecckit.gen.routine import Memory, Routine

Products = Callable[[WordCursor, range], Iterator[Value]]  # c times each of these bytes
_UNROLL = 8
_SHORT_TABLE = 16  # words, which are stored in a straight line


def designs(job: WordJob, function: str, has_tables: bool = True) -> Iterator[Design]:
    """A table is written in words and read in bytes, which portable C may not do."""
    lanes = job.word // 8
    for unroll in (1, lanes):
        description = f"masks, for {unroll} bytes at once" if unroll > 1 else "masks, for one byte at a time"
        yield Design("masks", description, (_scale(job, function, unroll, _by_masks),))
    if has_tables and not (job.constant_time and Memory.RAM.is_cached(job.part)):
        for window, unroll in ((4, 1), (8, 1), (4, _UNROLL), (8, _UNROLL)):
            description = f"a lookup for each {'nibble' if window == 4 else 'byte'}, {unroll} in each round"
            yield Design("tables", description, (_scale(job, function, unroll, partial(_by_tables, window)),))


def _powers(job: WordJob, program: WordProgram, c: Value) -> Iterator[Value]:
    """c, c * x and so on."""
    for _ in range(job.bits):
        yield c
        modulus = program.and_(program.bit_mask(c, job.bits - 1), program.constant(job.field.modulus))
        c = program.assume(program.xor(program.shifted(c, 1), modulus), (1 << job.bits) - 1)


def _in_each_lane(program: WordProgram, byte: Value) -> Value:
    for distance in (8, 16):
        byte = program.or_(byte, program.shifted(byte, distance)) if distance < program.word else byte
    return byte


def _by_masks(job: WordJob, program: WordProgram, c: Value, unroll: int) -> Products:
    powers = program.at(program.buffer(job.bits))
    for bit, power in enumerate(_powers(job, program, c)):
        powers.store(bit, _in_each_lane(program, power) if unroll > 1 else power)

    def products(a: WordCursor, run: range) -> Iterator[Value]:
        word, total = pack(program, a, run), ZERO
        for bit in range(job.bits):
            mask = program.lane_masks(word, bit) if len(run) > 1 else program.bit_mask(word, bit)
            total = program.xor(total, program.and_(mask, powers.load(bit)))
        for _ in run:
            yield total
            total = program.shifted(total, -8)

    return products


def _by_tables(window: int, job: WordJob, program: WordProgram, c: Value, unroll: int) -> Products:
    powers = list(_powers(job, program, c))
    tables = [_tabulate(program, powers[start : start + window]) for start in range(0, job.bits, window)]

    def product(byte: Value) -> Value:
        digits = [program.keep(byte, 15), program.shifted(byte, -4)] if len(tables) > 1 else [byte]
        return reduce(program.xor, (table.indexed(digit).load(0) for table, digit in zip(tables, digits, strict=True)))

    return lambda a, run: (product(program.keep(a.load(offset, 255), (1 << job.bits) - 1)) for offset in run)


def _tabulate(program: WordProgram, powers: Sequence[Value]) -> WordCursor:
    """A table of all the sums of these bytes."""
    within = (program.word // 8).bit_length() - 1  # the bits of an index that choose a byte of a word
    spread = [_in_each_lane(program, power) for power in powers[within:]]
    place = program.buffer(1 << len(spread))
    first = ZERO
    for bit, power in enumerate(powers[:within]):
        power = program.or_(power, program.shifted(power, 8)) if bit else power
        first = program.or_(first, program.shifted(program.xor(first, power), 8 << bit))
    words, near = program.at(place), _SHORT_TABLE.bit_length() - 1
    if len(spread) <= near:
        _store_sums(program, words, first, spread)
        return program.at(place, 1)
    # Each round stores a stretch of the table, from a first word that was put there beforehand.
    _store_sums(program, words, first, spread[near:], _SHORT_TABLE)
    kept = [program.variable(power) for power in spread[:near]]
    with program.loop("table", 1 << len(spread) - near, {words.pointer: _SHORT_TABLE}):
        _store_sums(program, words, words.load(0), kept, has_first=True)
    return program.at(place, 1)


def _store_sums(
    program: WordProgram, out: WordCursor, word: Value, terms: Sequence[Value], stride: int = 1, has_first: bool = False
) -> None:
    """Stores the word plus each subset of the terms, in the order of a Gray code."""
    for step in range(1 << len(terms)):
        word = program.xor(word, terms[(step & -step).bit_length() - 1]) if step else word
        if step or not has_first:
            out.store(stride * (step ^ step >> 1), word)


def _scale(
    job: WordJob, function: str, unroll: int, begin: Callable[[WordJob, WordProgram, Value, int], Products]
) -> Routine:
    program = job.program(function)
    result, operand, c, length = program.arguments
    program.phase("table", "the multiples of c")
    products = begin(job, program, program.keep(program.number(c), (1 << job.bits) - 1), unroll)
    r, a = program.at(result, 1).walker(), program.at(operand, 1).walker()
    left = program.variable(program.number(length))
    for size in sorted({unroll, 1}, reverse=True):
        program.phase("scale", f"{size} bytes at a time" if size > 1 else "a byte at a time")
        is_first = size == unroll
        more = left, ">=", program.constant(size)
        with program.when("any", is_first, more), program.repeat("run", LONGEST_DATA / unroll, more):
            for offset, product in enumerate(products(a, range(size))):
                (r.add if function == "scale_add" else r.store)(offset, product)
            r.advance(size)
            a.advance(size)
            program.assign(left, program.offset(left, -size))
    return program.finish()
