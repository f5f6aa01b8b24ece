"""The functions that are seldom called, as loops: in and out of Montgomery form and of bytes, and comparison."""

from collections.abc import Callable, Iterator

from ecckit.gen.fields.octets import pack, places, unpack
from ecckit.gen.fields.prime import loops
from ecckit.gen.fields.prime.job import Callees, PrimeJob
from ecckit.gen.fields.prime.modulus import Modulus
from ecckit.gen.fields.prime.numbers import store_constant, subtract
from ecckit.gen.ir.program import Program
from ecckit.gen.ir.values import ZERO
from ecckit.gen.method import Design
from ecckit.gen.routine import Routine


def designs(job: PrimeJob, function: str, callees: Callees) -> Iterator[Design]:
    write, names = _FUNCTIONS[function]
    routines = [job.freeze if name == "freeze" else callees.get(name) for name in names]
    return job.calling(function, "loops", "a few words in each round", write, routines)


def _encode(program: Program, modulus: Modulus, mul: Routine) -> None:
    factor = program.buffer(modulus.words)
    program.phase("load", "R^2 mod p")
    store_constant(program.at(factor), modulus.field.encode(modulus.field.radix), modulus.words)
    program.call(mul, *program.arguments, factor)


def _decode(program: Program, modulus: Modulus, mul: Routine, freeze: Routine) -> None:
    (r, a), one = program.arguments, program.buffer(modulus.words)
    loops.fill(program, program.at(one), modulus.words, 1)
    program.call(mul, r, a, one)
    program.call(freeze, r, r)


def _to_bytes(program: Program, modulus: Modulus, freeze: Routine) -> None:
    (s, a), reduced = program.arguments, program.buffer(modulus.words)
    program.call(freeze, reduced, a)
    top, size, length = modulus.words - 1, program.word // 8, modulus.field.byte_length
    string, number = program.at(s, 1), program.at(reduced)
    program.phase("store", "the top word, which may be short, and then the others")
    unpack(program, number.load(top), string, places(length, size, top))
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
    program.call(freeze, difference, difference)
    bits = loops.any_bits(program, program.at(difference), modulus.words)
    program.result(subtract(program, [ZERO, program.constant(1)], [bits])[1])


_FUNCTIONS: dict[str, tuple[Callable[..., None], tuple[str, ...]]] = {
    "encode": (_encode, ("mul",)),
    "decode": (_decode, ("mul", "freeze")),
    "to_bytes": (_to_bytes, ("freeze",)),
    "from_bytes": (_from_bytes, ()),
    "equal": (_equal, ("sub", "freeze")),
}
