"""Inversion by division steps. `steps.py` has the method, and `words.py` and `limbs.py` each a layout for it."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from ecckit.gen.fields.prime.inversions.division_steps import limbs, words
from ecckit.gen.fields.prime.inversions.division_steps.steps import ENTRY_BITS, invert_and_correct, last_product
from ecckit.gen.fields.prime.inversions.division_steps.trimming import STEPS, Trimming
from ecckit.gen.fields.prime.job import Callees, PrimeJob, PrimeRecipe
from ecckit.gen.ir.program import LONGEST_LOOP
from ecckit.gen.method import Design
from ecckit.isa.core import Capability

_FEWEST_SKIPPED = 2  # rounds, under which trimming can't pay for its product


class _Layout(NamedTuple):
    description: str
    invert: Callable[..., Any]
    helper: Callable[..., Sequence[str]]  # which applies a matrix, or one row of it
    arguments: tuple[str, ...]


def _designs(job: PrimeJob, function: str, callees: Callees) -> Iterator[Design]:
    """For f and g, m is always 0. So the routine for d and e can serve them too, which is smaller and slower."""
    joined = 2 if job.part.has(Capability.LONG_MULTIPLY) else 1
    in_words = _Layout(f"{joined * STEPS} at a time, on words", words.invert_in_words, words.mix, (*"rxy", "row"))
    in_limbs = _Layout(
        f"{STEPS} at a time, on limbs of {STEPS} bits", limbs.invert_in_limbs, limbs.update, ("pair", "matrix")
    )
    has_limbs = job.modulus.word >= 2 * ENTRY_BITS
    for description, invert, helper, arguments in (in_words, in_limbs) if has_limbs else (in_words,):
        plain, modular = (job.private(helper.__name__, arguments, helper, is_modular) for is_modular in (False, True))
        for first in (plain, modular):
            yield from job.calling(function, METHOD.name, description, invert, [job.freeze, first, modular])
    if has_limbs:
        layout, trim = in_limbs._replace(invert=limbs.invert_in_trimmed_limbs), limbs.trimming(job.modulus)
        yield from _trimmed(job, layout, trim, callees, "rounds")
    else:
        layout = in_words._replace(invert=words.invert_in_trimmed_words)
        yield from _trimmed(job, layout, words.trimming(job.modulus, job.program_type), callees)


def _trimmed(job: PrimeJob, layout: _Layout, trim: Trimming, callees: Callees, *more: str) -> Iterator[Design]:
    """`more` names the further arguments of the helper that counts its rounds."""
    if trim.skipped >= _FEWEST_SKIPPED and trim.batches <= LONGEST_LOOP and "mul" in callees:
        description, invert, helper, arguments = layout
        plain = job.private(helper.__name__, (*arguments, *more), helper, False, trim)
        modular = job.private(helper.__name__, arguments, helper, True)
        steps = job.private("division_steps", "ra", invert, trim, job.freeze, plain, modular)
        product = job.private("last_product", "r", last_product, trim, callees["mul"])
        description += ", over only those that matter"
        yield from job.calling("inv", METHOD.name, description, invert_and_correct, [steps, product])


METHOD = PrimeRecipe(
    name="division-steps",
    operations=("inv",),
    summary="a form of Euclid's algorithm with a fixed number of steps",
    source="Bernstein and Yang (2019)",
    default=True,
    designs=_designs,
)
