"""The functions that only add, copy or compare."""

from collections.abc import Iterator

from ecckit.gen.fields.binary.loops import store_sum, sweep
from ecckit.gen.fields.binary.words.job import WordJob
from ecckit.gen.fields.octets import pack, places, unpack
from ecckit.gen.ir.values import ZERO
from ecckit.gen.ir.words import WordCursor, WordProgram
from ecckit.gen.method import Design
from ecckit.gen.routine import Routine

_METHOD = "wordwise"
_MOST_UNROLLED = 40  # words


def designs(job: WordJob, function: str) -> list[Design]:
    if function in ("add", "add_wide"):
        return list(_additions(job, function, job.size if function == "add" else 2 * job.size))
    routine = {"to_bytes": _to_bytes, "from_bytes": _from_bytes, "equal": _equal}[function](job)
    return [Design(_METHOD, "a loop", (routine,))]


def _additions(job: WordJob, function: str, size: int) -> Iterator[Design]:
    for unroll in sorted({1, size if size <= _MOST_UNROLLED else 8}):
        yield Design(_METHOD, "unrolled" if unroll == size else "a loop", (_add(job, function, size, unroll),))


def _add(job: WordJob, function: str, size: int, unroll: int) -> Routine:
    program = job.program(function)
    result, a, b = cursors = [program.at(argument) for argument in program.arguments]
    together = 2 if program.barrel else 1  # Thumb moves two words in one instruction

    def add(run: range) -> None:
        for part in (run[start : start + together] for start in range(0, len(run), together)):
            sums = map(program.xor, [a.load(index) for index in part], [b.load(index) for index in part])
            for index, value in zip(part, list(sums), strict=True):
                result.store(index, value)

    program.phase("add")
    sweep(program, "add", range(size), unroll, cursors, add)
    return program.finish()


def copy(program: WordProgram, target: WordCursor, source: WordCursor, size: int) -> None:
    store_sum(program, target, [(source, size)], size, 1)


def plain_prepared(job: WordJob, mul: Routine) -> Design:
    """Where preparing saves nothing, or its code doesn't fit, a prepared operand is a copy."""

    def prepare() -> Routine:
        program = job.program("prepare")
        copy(program, program.at(program.arguments[0]), program.at(program.arguments[1]), job.size)
        return program.finish()

    program = job.program("mul_prepared")
    program.call(mul, *program.arguments)
    routines = program.finish(), job.once("copy", prepare)
    return Design(_METHOD, "mul, on a copy of the operand", routines, job.size * job.word // 8)


def _places(job: WordJob, index: int) -> range:
    return places(job.field.byte_length, job.word // 8, index)


def _to_bytes(job: WordJob) -> Routine:
    program = job.program("to_bytes")
    string, words, top = program.at(program.arguments[0], 1), program.at(program.buffer(job.size)), job.size - 1
    program.phase("load", "s may be a, so work from a copy")
    copy(program, words, program.at(program.arguments[1]), job.size)
    program.phase("store")
    unpack(program, words.load(top), string, _places(job, top))
    if top:
        with program.loop("store", top, {words.pointer: -1, string.pointer: 1}):
            unpack(program, words.load(top - 1), string, _places(job, top - 1))
    return program.finish()


def _from_bytes(job: WordJob) -> Routine:
    program = job.program("from_bytes")
    result, string = program.at(program.arguments[0]), program.at(program.arguments[1], 1)
    words, top = program.at(program.buffer(job.size)), job.size - 1
    program.phase("load", "r may be s, so gather the words in the frame")
    highest = pack(program, string, _places(job, top))
    words.store(top, highest)
    refused = program.any_mask(program.keep(highest, ~program.word_mask(job.bits, top)))
    if top:
        with program.loop("load", top, {words.pointer: -1, string.pointer: 1}):
            words.store(top - 1, pack(program, string, _places(job, top - 1)))
    program.phase("store", "store them, or zeros if the value is not reduced")
    kept = program.variable(program.xor(refused, program.constant(-1))) if refused else None
    with program.loop("store", job.size, {words.pointer: 1, result.pointer: 1}):
        result.store(0, program.and_(words.load(0), kept) if kept else words.load(0))
    program.result(program.offset(kept, 1) if kept else ZERO)
    return program.finish()


def _equal(job: WordJob) -> Routine:
    program = job.program("equal")
    a, b = map(program.at, program.arguments)
    difference = program.variable()
    program.phase("compare")
    with program.loop("compare", job.size, {a.pointer: 1, b.pointer: 1}):
        program.assign(difference, program.or_(program.xor(a.load(0), b.load(0)), difference))
    program.result(program.offset(program.any_mask(difference), 1))
    return program.finish()
