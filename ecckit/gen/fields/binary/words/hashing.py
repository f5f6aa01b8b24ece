"""GHASH and POLYVAL on a word machine, by calls of `mul_prepared`. `fields/binary/hashing.py` has the method."""

from collections.abc import Callable, Iterator

from ecckit.contract.functions import BLOCK, LONGEST_DATA
from ecckit.contract.signature import Signature
from ecckit.gen.fields.binary.hashing import (
    FOLD_NOTES,
    PREPARE_NOTES,
    REFLECTED,
    UPDATE_NOTES,
    Hashing,
    Scheme,
    is_ghash,
    key_factor,
)
from ecckit.gen.fields.binary.loops import store_sum, sweep
from ecckit.gen.fields.binary.words import shoup
from ecckit.gen.fields.binary.words.job import WordJob
from ecckit.gen.fields.octets import pack, unpack
from ecckit.gen.ir.operations import Keep
from ecckit.gen.ir.values import ZERO, Address, Value
from ecckit.gen.ir.words import WordProgram
from ecckit.gen.method import Design, no_offers
from ecckit.gen.routine import Routine
from ecckit.isa.parts import Part


def _reflect(program: WordProgram, word: Value) -> Value:
    """Reverses the bits of each byte."""
    for distance in (4, 2, 1):
        lower = program.ones // ((1 << distance) + 1)
        down = program.keep(program.shifted(word, -distance), lower)
        word = program.xor(down, program.shifted(program.keep(word, lower), distance))
    return word


def _absorb(job: WordJob, unroll: int, by_table: bool) -> Routine:
    program = job.routine("absorb", ("r", "data"))
    state, string, width = program.at(program.arguments[0]), program.at(program.arguments[1], 1), job.word // 8

    def add(run: range) -> None:
        for index in run:
            offsets = range(width * index, width * index + width)
            if by_table:
                table = program.at(job.table("reflected", REFLECTED, "Each byte with its bits reversed.", 1), 1)
                word = ZERO
                for place, offset in enumerate(offsets):
                    word = program.xor(word, program.shifted(table.indexed(string.load(offset)).load(0), 8 * place))
            else:
                word = pack(program, string, offsets)
            state.add(index, _reflect(program, word) if is_ghash(job) and not by_table else word)

    program.phase("absorb")
    sweep(program, "word", range(job.size), unroll, [state, string], add)
    return program.finish(
        f"r = r + data{', each byte reflected' if is_ghash(job) else ''}.", "Bounds: both have 16 bytes."
    )


def _load(job: WordJob, program: WordProgram, absorb: Routine, state: Address, source: Address) -> None:
    program.at(source, 1)  # Only a callee reads it, but C must know that it is bytes.
    store_sum(program, program.at(state), [], job.size, 1)
    program.call(absorb, state, source)


def _prepare(job: WordJob, multiplication: Design, absorb: Routine) -> Routine:
    mul_prepared, prepare = multiplication.routines
    program = job.routine("prepare_key", ("key", "h"))
    (key, h), state = program.arguments, program.buffer(job.size)
    program.phase("key")
    if factor := key_factor(job):
        for index, word in enumerate(job.split(factor, job.size)):
            program.at(state).store(index, program.constant(word))
        program.call(prepare, key, state)
    _load(job, program, absorb, state, h)
    if factor:
        program.call(mul_prepared, state, state, key)
    program.call(prepare, key, state)
    return program.finish(*PREPARE_NOTES)


def _fold(job: WordJob, mul_prepared: Routine, absorb: Routine) -> Routine:
    program = job.routine("fold", ("y", "key", "data", "len"))
    y, key, data, length = program.arguments
    state, last = program.buffer(job.size), program.byte_buffer(BLOCK)

    def fold(source: Address) -> None:
        program.call(absorb, state, source)
        program.call(mul_prepared, state, state, key)

    program.phase("absorb", "state = y")
    _load(job, program, absorb, state, y)
    program.phase("absorb", "for each whole block: state = (state + block) * key")
    source = program.at(data, 1).walker(Keep.COLD)
    left, whole = program.variable(program.number(length), Keep.COLD), program.constant(BLOCK)
    with (
        program.when("whole", 1, (left, ">=", whole)),
        program.repeat("block", LONGEST_DATA / BLOCK, (left, ">=", whole)),
    ):
        fold(Address(source.pointer))
        source.advance(BLOCK)
        program.assign(left, program.offset(left, -BLOCK))
    program.phase("absorb", "pad what is left with zeros")
    with program.when("short", 0, (left, "!=", ZERO)):
        target = program.at(last, 1)
        with program.loop("pad", job.size, {target.pointer: 1}):
            unpack(program, ZERO, target, range(job.word // 8))
        target = target.walker()
        with program.counted("copy", left, BLOCK / 2, {}):
            target.store(0, source.load(0))
            target.advance(1)
            source.advance(1)
        fold(last)

    program.phase("store", "y = state")
    words, string = program.at(state), program.at(y, 1)
    with program.loop("store", job.size, {words.pointer: 1, string.pointer: 1}):
        word = words.load(0)
        unpack(program, _reflect(program, word) if is_ghash(job) else word, string, range(job.word // 8))
    return program.finish(*FOLD_NOTES)


def _horner(job: WordJob, multiplication: Design) -> Iterator[Scheme]:
    for unroll, by_table in ((1, False), (job.size, is_ghash(job) and not job.cached_flash)):
        absorb = _absorb(job, unroll, by_table)
        prepare, fold = _prepare(job, multiplication, absorb), _fold(job, multiplication.main, absorb)
        yield Scheme.horner(multiplication, prepare, fold, by_table)


def _with_key_in_frame(job: WordJob, scheme: Scheme) -> Routine:
    program = job.routine("hash", ("y", "h", "data", "len"))
    (y, h, data, length), key = program.arguments, program.buffer(scheme.key_bytes * 8 // job.word)
    for string in (y, h, data):
        program.at(string, 1)  # Only the callees read it, but C must know that it is bytes.
    program.phase("key")
    program.call(scheme.prepare, key, h)
    program.call(scheme.fold, y, key, data, [program.number(length)])
    return program.finish(*UPDATE_NOTES)


def hashing(wiping: Callable[[Signature, Routine, Part], Routine], has_tables: bool = True) -> Hashing[WordJob]:
    """Shoup's method reads its key both as words and as bytes, which portable C may not do."""
    tables = shoup.schemes if has_tables else no_offers
    return Hashing(horner=_horner, shoup=tables, with_key_in_frame=_with_key_in_frame, wiping=wiping)
