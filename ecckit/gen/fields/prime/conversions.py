"""The functions that are seldom called, as loops: in and out of Montgomery form and of bytes, and comparison."""

from collections.abc import Callable, Iterator

from ecckit.gen.fields.octets import pack, places, unpack
from ecckit.gen.fields.prime import loops
from ecckit.gen.fields.prime.job import Callees, PrimeJob
from ecckit.gen.fields.prime.modulus import Modulus
from ecckit.gen.fields.prime.numbers import subtract
from ecckit.gen.fields.selection import select
from ecckit.gen.ir.program import Program
from ecckit.gen.ir.values import ZERO, Address
from ecckit.gen.method import Design
from ecckit.gen.routine import Routine


def designs(job: PrimeJob, function: str, callees: Callees) -> Iterator[Design]:
    write, names = (_FUNCTIONS if job.modulus.montgomery else _FUNCTIONS | _PLAIN)[function]
    routines = [job.freeze if name == "freeze" else callees.get(name) for name in names]
    return job.calling(function, "loops", "a few words in each round", write, routines)


def _encode(program: Program, modulus: Modulus, mul: Routine) -> None:
    program.phase("load", "R^2 mod p")
    program.call(mul, *program.arguments, modulus.in_frame(program, "r_squared", "R^2 mod p.", modulus.radix**2))


def _decode(program: Program, modulus: Modulus, mul: Routine, freeze: Routine) -> None:
    (r, a), one = program.arguments, program.buffer(modulus.words)
    loops.fill(program, program.at(one), modulus.words, 1)
    program.call(mul, r, a, one)
    program.call(freeze, r, r)


def _copy(program: Program, modulus: Modulus) -> None:
    r, a = map(program.at, program.arguments)
    loops.copy(program, r, a, modulus.words)


def _reduce(program: Program, modulus: Modulus, freeze: Routine) -> None:
    program.call(freeze, *program.arguments)


def _to_bytes(program: Program, modulus: Modulus, freeze: Routine) -> None:
    (s, a), reduced = program.arguments, program.buffer(modulus.words)
    program.call(freeze, reduced, a)
    top, size, length = modulus.words - 1, program.word // 8, modulus.field.byte_length
    string, number = program.at(s, 1), program.at(reduced)
    program.phase("store", "the top word, which may be short, and then the others")
    unpack(program, number.load(top), string, places(length, size, top))
    if not top:
        return
    string, number = string.walker(offset=length - top * size), number.walker(offset=top - 1)
    with program.times("store", top):
        word = number.load(0)
        number.advance(-1)
        unpack(program, word, string, places(size, size, 0))
        string.advance(size)


def _from_bytes(program: Program, modulus: Modulus) -> None:
    (r, s), gathered = program.arguments, program.at(program.buffer(modulus.words))
    top, size, length = modulus.words - 1, program.word // 8, modulus.field.byte_length
    program.phase("load", "r may be s, so gather the words in the frame")
    string = program.at(s, 1)
    gathered.store(top, pack(program, string, places(length, size, top)))
    if top:
        string, number = string.walker(offset=length - top * size), gathered.walker(offset=top - 1)
        with program.times("load", top):
            word = pack(program, string, places(size, size, 0))
            string.advance(size)
            number.store(0, word)
            number.advance(-1)
    program.phase("store", "store them, or zeros if the number is not under p")
    mask = modulus.is_below(program, gathered)
    loops.sweep(
        program, "keep", program.at(r), [gathered], modulus.words, lambda words: [program.and_(w, mask) for w in words]
    )
    program.result(program.plus(program.constant(1), mask))


def _equal(program: Program, modulus: Modulus, sub: Routine, freeze: Routine) -> None:
    difference = program.buffer(modulus.words)
    program.call(sub, difference, *program.arguments)
    _return_is_zero(program, modulus, freeze, difference, difference)


def _is_zero(program: Program, modulus: Modulus, freeze: Routine) -> None:
    _return_is_zero(program, modulus, freeze, program.buffer(modulus.words), program.arguments[0])


def _return_is_zero(program: Program, modulus: Modulus, freeze: Routine, reduced: Address, element: Address) -> None:
    program.call(freeze, reduced, element)
    bits = loops.any_bits(program, program.at(reduced), modulus.words)
    program.result(subtract(program, [ZERO, program.constant(1)], [bits])[1])


def _select(program: Program, modulus: Modulus) -> None:
    select(program, modulus.words)


_FUNCTIONS: dict[str, tuple[Callable[..., None], tuple[str, ...]]] = {
    "encode": (_encode, ("mul",)),
    "decode": (_decode, ("mul", "freeze")),
    "to_bytes": (_to_bytes, ("freeze",)),
    "from_bytes": (_from_bytes, ()),
    "equal": (_equal, ("sub", "freeze")),
    "is_zero": (_is_zero, ("freeze",)),
    "select": (_select, ()),
}
_PLAIN: dict[str, tuple[Callable[..., None], tuple[str, ...]]] = {
    "encode": (_copy, ()),
    "decode": (_reduce, ("freeze",)),
}
