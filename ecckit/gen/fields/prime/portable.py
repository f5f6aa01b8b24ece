"""A prime field in portable C: the paper's loops on 32-bit words."""

import re
from collections.abc import Iterable

from ecckit.gen.c_layer.units import Unit, Units
from ecckit.gen.fields.prime import division
from ecckit.gen.fields.prime.modulus import Modulus
from ecckit.gen.fields.prime.request import Request
from ecckit.gen.method import Candidate, Chosen, Design
from ecckit.gen.routine import Routine, new_key
from ecckit.gen.targets.c.c_layer import LAYER
from ecckit.templating import environment

_LOOPS = 1.6  # how much larger than the curve layer's calls a compiler makes these loops, for each token
_TABLE_PADDING = 32


class Portable:
    def __init__(self, request: Request) -> None:
        field, prefix = request.field, request.name
        self._inversion = request.named("inv") or ("division-steps" if request.optimize == "speed" else "fermat")
        self._field, self._prefix, self._modulus = field, prefix, (modulus := Modulus(field, 32))
        odd_u, k = modulus.odd_form
        context = {"P": prefix, "modulus": modulus, "bits": field.bits, "shift": modulus.shift(modulus.words)}
        tables = {"R_SQUARED": field.encode(field.radix), "FIRST_E": division.first_e(field)}
        for name, value in tables.items():
            context[name] = [f"{value >> 32 * i & 0xFFFFFFFF:#010x}" for i in range(modulus.words)]
        context |= {"inversion": self._inversion, "steps": division.STEPS, "batches": division.batches(field)}
        text = environment().get_template("c/prime.c.j2").render(context, odd_u=odd_u, k=k)
        table = 4 * modulus.words + _TABLE_PADDING
        self._units = Units(text, LAYER, {"word": 4, "WORDS": modulus.words, **dict.fromkeys((*tables, "ONE"), table)})
        self._routines: dict[Unit, Routine] = {}

    def offer(self, function: str, chosen: Chosen) -> list[Candidate]:
        [symbol] = self._symbols([function])
        routine = self._routine(self._units.needed([symbol])[-1])
        return [
            Candidate.of(Design(self._inversion if function == "inv" else "fips", "loops on 32-bit words", (routine,)))
        ]

    def definitions(self, functions: Iterable[str]) -> list[str]:
        return [unit.text for unit in self._units.needed(self._symbols(functions))]

    def _routine(self, unit: Unit) -> Routine:
        """It has a unit's figures, and no code."""
        if unit not in self._routines:
            symbol = min(unit.defines)
            name, needed = symbol.removeprefix(f"{self._prefix}_"), self._units.needed([symbol])
            # A compiler may inline, and so keep the arrays of all that a function calls at once.
            arrays = sum(len(re.findall(r"\w\[WORDS[ +1]*\][,;]", each.code)) for each in needed)
            self._routines[unit] = Routine(
                new_key(name),
                round(_LOOPS * self._units.own_flash(unit)),
                list,
                uses=tuple(map(self._routine, needed[:-1])),
                stack=self._units.stack(symbol, {}, LAYER.frame) + 16 * arrays,
                phases={"all": self._instructions(name)},
            )
        return self._routines[unit]

    def _instructions(self, function: str) -> int:
        """A rough estimate."""
        words = self._modulus.words
        mul, linear = 13 * words**2 + 90 * words, 60 * words
        costs = dict.fromkeys(("mul", "sqr", "encode"), mul) | {"decode": mul + linear}
        inv = (
            (self._field.bits + 25) * mul
            if self._inversion == "fermat"
            else division.batches(self._field) * (2000 + 7 * linear)
        )
        return (costs | {"inv": inv}).get(function, linear)

    def _symbols(self, functions: Iterable[str]) -> list[str]:
        return [f"{self._prefix}_{function}" for function in functions]
