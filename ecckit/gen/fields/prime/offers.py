"""The designs of each function of a prime field, in assembly."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from ecckit.contract.functions import Timing
from ecckit.contract.prime_functions import PRIME_FUNCTIONS
from ecckit.errors import Infeasible
from ecckit.gen.fields.binary.job import UNROLL_LIMIT
from ecckit.gen.fields.prime import avr, conversions, division, inversion, liu, msp430, rolled, thumb, unrolled
from ecckit.gen.fields.prime.modulus import Modulus
from ecckit.gen.fields.prime.program import Program
from ecckit.gen.fields.prime.request import Request
from ecckit.gen.method import Candidate, Chosen, Design
from ecckit.gen.routine import Routine
from ecckit.isa.avr.parts import PARTS

_PROGRAMS: dict[str, type[Program]] = {"avr": avr.Program, "msp430": msp430.Program, "thumb": thumb.Program}
_MOST_UNROLLED = 576  # bits. Beyond them a straight-line product passes 32 KB
_SHORTEST_LEAF, _LONGEST_LEAF = 40, 192  # bits, of the products that Karatsuba's levels may end in
_MULTIPLIER = (
    f"Uses the hardware multiplier, with interrupts masked for at most {msp430.MOST_MASKED} word products at a time."
)
# What each function may call, itself apart. They are served in this order.
CALLS: dict[str, tuple[str, ...]] = {
    "mul": (),
    "sqr": ("mul",),
    "add": (),
    "sub": (),
    "mul_small": (),
    "inv": ("mul", "sqr", "add", "sub", "mul_small"),
    "encode": ("mul",),
    "decode": ("mul",),
    "to_bytes": (),
    "from_bytes": (),
    "equal": ("sub",),
}


class Offers:
    def __init__(self, request: Request, as_paper: bool = False) -> None:
        """`as_paper` keeps to its loops where they exist, and in variable time to its inversion."""
        self._request, self._type = request, _PROGRAMS[request.target.name]
        self._modulus, self._named = Modulus(request.field, self._type.bits), request.named("mul")
        self._build = cache(self._make)
        self._arithmetic = cache(lambda function: list(self._arithmetic_designs(function)))
        self._has_paper = request.target.name == "avr" and liu.suits(request.field)
        is_variable = request.timing is Timing.VARIABLE
        self._inversions = ["kaliski"] * is_variable + ["fermat", "division-steps"] * (not (as_paper and is_variable))
        if self._has_paper and as_paper:
            self._named = self._named or "fips"

    def __call__(self, function: str, chosen: Chosen) -> list[Candidate]:
        designs = self._arithmetic(function) if function in ("mul", "sqr", "add", "sub", "mul_small") else []
        main = {name: design.main for name, design in chosen.items()}
        return [Candidate.of(design) for design in (*designs, *self._callers(function, main))]

    def _arithmetic_designs(self, function: str) -> Iterator[Design]:
        named, field, is_product = self._named, self._request.field, function in ("mul", "sqr")
        more = (function == "sub",) if function in ("add", "sub") else ()
        name = "mul" if is_product else "add_or_sub" if more else function
        is_papers = self._has_paper and function != "mul_small"
        if named == "karatsuba" and field.bits > _MOST_UNROLLED:
            raise Infeasible(f"karatsuba unrolls up to {_MOST_UNROLLED} bits; name product-scanning instead")
        if named == "karatsuba" or (not named and self._request.optimize == "speed" and field.bits <= _MOST_UNROLLED):
            for levels in self._levels() if is_product else [None]:
                with suppress(Infeasible):
                    routine = self._build(function, getattr(unrolled, name), *more, *[levels] * is_product)
                    if routine.size <= UNROLL_LIMIT or named:
                        steps = f"{levels} level(s) of Karatsuba over product scanning" if is_product else "unrolled"
                        yield Design("karatsuba" if is_product else "unrolled", steps, (routine,))
        if is_papers and named in (None, "fips"):
            yield self._papers(function)
        if function != "sqr" and (named in (None, "product-scanning") or (named == "fips" and not is_papers)):
            for limb in self._type.limbs if is_product else [None]:
                routine = self._build(function, getattr(rolled, name), *more, *[limb] * is_product)
                description = f"loops on {limb} word(s) at a time" if is_product else "loops"
                yield Design("product-scanning" if is_product else "loops", description, (routine,))

    def _levels(self) -> list[int]:
        words, asked = self._modulus.words, self._request.karatsuba
        if asked is not None and words >> asked < 2:
            raise Infeasible(f"{words} words take at most {words.bit_length() - 2} level(s) of Karatsuba")
        usual = (n for n in range(1, 5) if _SHORTEST_LEAF <= self._request.field.bits >> n <= _LONGEST_LEAF)
        return [0, *(levels for levels in usual if words >> levels >= 2)] if asked is None else [asked]

    def _papers(self, function: str) -> Design:
        part, field = PARTS[self._request.mcu], self._request.field
        if function in ("mul", "sqr"):
            core = liu.montgomery(part, field.bits // 32, squares=function == "sqr")
        else:
            core = liu.add_or_sub(part, field.bits // 32, subtract=function == "sub")
        routines = liu.for_one_prime(function, part, core, field), liu.for_any_prime(function, part, core)
        return Design("fips", "the paper's loops, which take the length at run time", routines)

    def _callers(self, function: str, main: dict[str, Routine]) -> Iterator[Design]:
        def design(method: str, description: str, build: Callable[..., None], *callees: str) -> Iterator[Design]:
            if all(name in main or name == "settle" for name in callees):
                routines = (main.get(name) or self._build("settle", conversions.settle) for name in callees)
                yield Design(method, description, (self._build(function, build, *routines),))

        named = self._request.named("inv")
        if function == "sqr" and self._named in (None, "product-scanning"):
            yield from design("mul-square", "calls mul", _square_by_mul, "mul")
        elif function == "inv":
            inversions: dict[str, tuple[Any, ...]] = {
                "fermat": ("a chain of sqr and mul", inversion.fermat, "mul", "sqr"),
                "division-steps": (f"{division.STEPS} at a time", division.invert, "add", "sub", "mul_small", "settle"),
                "kaliski": ("shifts and subtractions", inversion.kaliski, "sub", "mul_small", "settle"),
            }
            for method in [named] if named else self._inversions:
                yield from design(method, *inversions[method])
        elif hasattr(conversions, function) and function not in ("add", "sub"):
            settles = ["settle"] * (function in ("decode", "to_bytes", "equal"))
            yield from design("loops", "loops", getattr(conversions, function), *CALLS[function], *settles)

    def _make(self, function: str, build: Callable[..., None], *parameters: Any) -> Routine:
        count = len(PRIME_FUNCTIONS[function].argument_names) if function in PRIME_FUNCTIONS else 2
        program = self._type(function, self._request.mcu, count)
        build(program, self._modulus, *parameters)
        notes = ["r = a, fully reduced."] * (function == "settle")
        return program.finish(*notes, *[_MULTIPLIER] * (program.multiplies and self._type is msp430.Program))


def _square_by_mul(program: Program, modulus: Modulus, mul: Routine) -> None:
    program.call(mul, *program.arguments, program.arguments[1])
