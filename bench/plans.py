"""What the benchmarks measure on each target, and what the pages call it. A new target is one entry here."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bench.curves import UNO

Options = dict[str, Any]  # keywords of make_request


@dataclass(frozen=True, kw_only=True)
class BenchPlan:
    title: str
    part: str  # the default part, as the pages spell it
    degree: str  # that of the paper whose methods the target has
    budgets: Sequence[Options]
    prime_sizes: Sequence[int] = (256,)
    prime_designs: Sequence[tuple[str, str, Options]]  # a curve, its function and the options
    # The page must account for a rise over one word that exceeds that of the degree's square by this many percent.
    step: int = 8


def _budgets(flash: Sequence[int], stack: Sequence[int] = ()) -> list[Options]:
    return [{"optimize": "size"}, *({"max_flash": size} for size in flash), *({"max_stack": size} for size in stack)]


_JSF: Options = {"timing": "variable", "methods": ["glv-jsf"]}
_SMALL_ECDH = ("mont256", "ecdh", {"optimize": "size"})

PLANS = {
    "avr": BenchPlan(
        title="AVR",
        part="ATmega128",
        degree="233",
        budgets=_budgets((1024, 2048, 4096, 8192), (128, 384)),
        prime_sizes=(160, 192, 224, 256),
        prime_designs=(
            ("glv160", "point_mul", _JSF),
            ("glv256", "point_mul", _JSF),
            ("glv160", "point_mul", {"timing": "variable", "methods": ["glv-jsf", "fips"]}),
            ("mont160", "point_mul", {"methods": ["fips"]}),
            ("mont160", "point_mul", {"timing": "variable"}),
            _SMALL_ECDH,
            ("mont256", "ecdh", UNO),
            ("glv256", "verify", {**UNO, "timing": "variable"}),
        ),
        step=3,
    ),
    "msp430": BenchPlan(
        title="MSP430",
        part="MSP430F1611",
        degree="163",
        budgets=[*_budgets((1024, 2048, 4096), (128,)), {"mcu": "msp430g2553"}],
        prime_designs=(_SMALL_ECDH,),
    ),
    "thumb": BenchPlan(
        title="Thumb",
        part="Cortex-M0+",
        degree="233",
        budgets=_budgets((1024, 2048, 4096), (256, 512)),
        prime_designs=(_SMALL_ECDH,),
    ),
    "c": BenchPlan(
        title="Portable C",
        part="host",
        degree="233",
        budgets=_budgets((4096,)),
        prime_designs=(("glv256", "point_mul", _JSF),),
    ),
}
