"""`ecckit find`."""

from __future__ import annotations

import os
import textwrap
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import click

from ecckit.cli import common, find_normal
from ecckit.errors import Infeasible, InputError
from ecckit.isa.targets import choose_part
from ecckit.ref.primes.optimal import MIN_OPTIMAL_BITS
from ecckit.ref.spec import MAX_DEGREE, MIN_DEGREE

if TYPE_CHECKING:
    from ecckit.contract.functions import Timing
    from ecckit.explore.finding import InfeasibleField, MeasuredField, Shortlist
    from ecckit.isa.parts import Part

_DEFAULT_LIMIT = 12
_MAX_LIMIT = 10_000  # Measuring this many takes hours.
_MAX_DEGREE_FOR_ALL = 128
_SLOW_DEGREE, _SLOW_COUNT = 600, 50  # Past either of these, a run warns that it will be slow.


def _degree(ctx: click.Context, param: click.Parameter, value: str) -> int:
    text = value.strip()
    if not (text.isascii() and text.isdigit() and len(text) < 10 and MIN_DEGREE <= int(text) <= MAX_DEGREE):
        raise click.BadParameter(f"{value[:40]!r} is not a whole number from {MIN_DEGREE} to {MAX_DEGREE}")
    return int(text)


_DETAILS = """
Polynomials. A step of the Montgomery ladder takes about as many products as squares, which is why mul + sqr orders the
rows. The columns mul, sqr and reduce are mean cycles with call and return, or instructions for portable C, and the
first two include their reduction. flash is the bytes of the three together. `known as` marks named fields, and the
standard polynomial, which the degree alone names. A polynomial whose code doesn't fit the part is listed with the
reason. --limit is at most 10,000. With --json, `results` has the rows, each with its `kind` and its gen command.
`left_out` counts the pentanomials that were passed over, and `left_out_is_exact` says whether that is a count or an
inference.

Primes. u and c are under 2^16, the shape u*2^k+1 starts at 64 bits, and --limit counts each shape apart. Nothing is
simulated, so --jobs is refused, and the figures of portable C are estimates. Ties go to the larger prime. The estimate
counts the target's words in p - 1, or in c, that are not zero. --glv keeps to u*2^k+1, and adds the smallest b that
gives a prime order, and that order n. Long primes seldom qualify, and a length may have none. With --json, each row has
`u`, `k`, `c`, `b`, `n` in hex, and its gen command. `untested` counts the values of u that were not reached.

Normal bases. The types go up to 200, and a multiple of 8 has none. The complexity, which orders the rows, counts the
ones in the multiplication table, and a basis is optimal if that is 2m - 1. The XOR gates are those of the coprocessor's
bit-serial multiplier, which needs an odd degree. The coprocessor takes the lowest type.
"""


@click.command("find", epilog=_DETAILS)
@click.argument("degree", callback=_degree)
@click.option("--target", metavar="T", help="avr, msp430, thumb (Cortex-M0+), c (portable C99), or hw for --normal.")
@click.option("--normal", is_flag=True, help="List the Gaussian normal bases of DEGREE, and its chains for inversion.")
@click.option("--prime", is_flag=True, help="Search for primes u*2^k+1 and 2^k-c of DEGREE bits, not for polynomials.")
@click.option("--glv", is_flag=True, help="Only the primes that carry a curve y^2 = x^3 + b of prime order.")
@click.option("--mcu", metavar="NAME", help="From `ecckit list parts`. Default: the target's usual part.")
@click.option("--timing", default="constant", metavar="constant|variable", help="The timing class of the code.")
@click.option(
    "--limit",
    type=click.IntRange(0, _MAX_LIMIT),
    metavar="N",
    help=f"How many pentanomials, primes or bases to take, besides those with names. Default: {_DEFAULT_LIMIT}.",
)
@click.option(
    "--all", "everything", is_flag=True, help=f"Measure them all; polynomials up to degree {_MAX_DEGREE_FOR_ALL}."
)
@click.option("--jobs", type=click.IntRange(1, 1024), metavar="N", help="How many processes. Default: one a core.")
@common.json_option
def command(
    degree: int,
    target: str | None,
    normal: bool,
    prime: bool,
    glv: bool,
    mcu: str | None,
    timing: str,
    limit: int | None,
    everything: bool,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Rank the irreducible trinomials and pentanomials of DEGREE by their simulated cost on a target.

    Every trinomial is measured, and so is the standard polynomial. Of the other pentanomials, those are measured
    whose reduction is estimated to take the fewest shifts and XORs. The cost is one mul and one sqr.

    With --prime, rank primes u*2^k+1 and 2^k-c of DEGREE bits instead, by the generator's count of their cycles.
    With --normal or --target hw, rank its Gaussian normal bases by the size of their multipliers.

    \b
    Example:
      ecckit find 233 --target avr
      ecckit find 163 --target thumb --limit 100 --json
      ecckit find 160 --prime --glv --target avr
      ecckit find 163 --normal
    """
    from ecckit.gen.request import parse_timing

    if everything and limit is not None:
        raise InputError("give --limit or --all, not both")
    if normal or (target or "").strip().lower() == "hw":
        others = {"--prime": prime, "--glv": glv, "--mcu": mcu, "--jobs": jobs, "--timing": timing != "constant"}
        for flag in filter(others.__getitem__, others):
            raise InputError(f"{flag} is not for normal bases")
        if (target or "hw").strip().lower() != "hw":
            raise InputError("normal bases are for the coprocessor: give --target hw, or no --target")
        find_normal.show(degree, None if everything else _DEFAULT_LIMIT if limit is None else limit, as_json)
        return
    if target is None and mcu is None:
        raise InputError("give --target, or --normal")
    part = choose_part(target, mcu)
    if glv and not prime:
        raise InputError("--glv chooses among primes, so it needs --prime")
    if prime and jobs is not None:
        raise InputError("--jobs is for polynomials; primes are counted in one process")
    if everything and not prime and degree > _MAX_DEGREE_FOR_ALL:
        raise InputError(
            f"above degree {_MAX_DEGREE_FOR_ALL} there are too many pentanomials to measure them all; "
            f"give a --limit, up to {_MAX_LIMIT}"
        )
    limit = None if everything else _DEFAULT_LIMIT if limit is None else limit
    if prime:
        _find_primes(degree, glv, limit, part, parse_timing(timing), as_json)
    else:
        _find_polynomials(degree, limit, part, parse_timing(timing), jobs or _cores(), as_json)


def _find_polynomials(degree: int, limit: int | None, part: Part, timing: Timing, jobs: int, as_json: bool) -> None:
    from ecckit.explore import finding

    with common.progress_bar() as progress:
        if degree > _SLOW_DEGREE or (limit or 0) > _SLOW_COUNT:
            click.echo(f"Searching degree {degree}. This run may take minutes.", err=True)
        listed = finding.shortlist(degree, part.core.isa.word_bits, limit, progress)
    if degree > _SLOW_DEGREE or len(listed.candidates) > _SLOW_COUNT:
        click.echo(f"Measuring {len(listed.candidates):,} polynomials, at up to a few seconds each.", err=True)
    with common.progress_bar() as progress:
        ranked, unfit = finding.rank(listed.candidates, part, timing, jobs, progress)
    if not ranked:
        raise Infeasible(
            f"no polynomial of degree {degree} fits the {part.name}. For {unfit[0].candidate.spec}, {unfit[0].reason}"
        )
    (_print_json if as_json else _print_text)(degree, part, timing, listed, ranked, unfit)


def _find_primes(bits: int, glv: bool, limit: int | None, part: Part, timing: Timing, as_json: bool) -> None:
    from ecckit.explore import finding_primes

    if bits > _SLOW_DEGREE or limit is None or limit > _SLOW_COUNT:
        click.echo(f"Searching {bits} bits. This run may take minutes.", err=True)
    with common.progress_bar() as progress:
        listed = finding_primes.shortlist(bits, part.core.isa.word_bits, limit, glv, progress)
        ranked, unfit = finding_primes.rank(listed.candidates, part, timing, progress)
    if unfit and not ranked:
        raise Infeasible(
            f"no prime of {bits} bits fits the {part.name}. For {unfit[0].candidate.spec}, {unfit[0].reason}"
        )
    if not ranked and limit == 0:
        raise InputError(f"--limit 0 leaves only primes with names, and none of {bits} bits qualifies")
    if not ranked:
        raise Infeasible(f"no prime u*2^k+1 of {bits} bits carries a GLV curve of prime order; try another length")
    if as_json:
        about = {"ok": True, "simulated": False, "bits": bits, "glv": glv}
        common.print_json({**about, **_ranking(part, timing, ranked, unfit), "untested": listed.untested})
    else:
        _print_primes(bits, glv, part, listed.untested, ranked, unfit)


def _print_primes(
    bits: int, glv: bool, part: Part, untested: int, ranked: list[MeasuredField], unfit: list[InfeasibleField]
) -> None:
    from ecckit.explore.finding_primes import FUNCTIONS
    from ecckit.verify.report import unit

    click.echo(f"Primes of {bits} bits on the {part.name}, in {unit(part.name)} as the generator counts them\n")
    curve = ["b", "n"] if glv else []
    rows = [[*_row(each), *(getattr(each.candidate, key) for key in curve)] for each in ranked]
    common.print_table(["prime", "mul + sqr", *FUNCTIONS, "flash", "estimate", "known as", *curve], rows)
    _print_unfit(unfit)
    if untested:
        click.echo(f"Values of u not tested: {untested:,}. None has a lower estimate; --limit looks further.")
    elif bits >= MIN_OPTIMAL_BITS:
        click.echo("Every value of u was tested.")
    click.echo(f"To write the first: {ranked[0].command} --out DIR")


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _ranking(part: Part, timing: Timing, ranked: list[MeasuredField], unfit: list[InfeasibleField]) -> dict[str, Any]:
    from ecckit.verify.report import unit

    results = [
        {**asdict(each.candidate), **each.cycles, "cost": each.cost, "flash": each.flash, "command": each.command}
        for each in ranked
    ]
    return {
        "target": part.core.isa.name,
        "mcu": part.name,
        "timing": timing.value,
        "unit": unit(part.name),
        "results": results,
        "infeasible": [{**asdict(each.candidate), "reason": each.reason} for each in unfit],
    }


def _print_json(
    degree: int,
    part: Part,
    timing: Timing,
    listed: Shortlist,
    ranked: list[MeasuredField],
    unfit: list[InfeasibleField],
) -> None:
    rest = {"left_out": listed.left_out, "left_out_is_exact": listed.exact}
    common.print_json(
        {"ok": True, "simulated": True, "degree": degree, **_ranking(part, timing, ranked, unfit), **rest}
    )


def _row(each: MeasuredField) -> tuple[object, ...]:
    field = each.candidate
    return field.spec, each.cost, *each.cycles.values(), each.flash, field.estimate, ", ".join(field.names)


def _print_unfit(unfit: list[InfeasibleField]) -> None:
    click.echo()
    for each in unfit:
        click.echo(f"Not measured: {each.candidate.spec}: {each.reason}")


def _print_text(
    degree: int,
    part: Part,
    timing: Timing,
    listed: Shortlist,
    ranked: list[MeasuredField],
    unfit: list[InfeasibleField],
) -> None:
    from ecckit.explore.finding import FUNCTIONS
    from ecckit.verify.report import unit, venue

    click.echo(f"Degree {degree} in {timing.value} time, in {unit(part.name)} on {venue(part.name)}\n")
    columns = ["polynomial", "mul + sqr", *FUNCTIONS, "flash", "estimate", "known as"]
    common.print_table(columns, map(_row, ranked), right=["estimate"])
    _print_unfit(unfit)
    trinomials = sum(each.kind == "trinomial" for each in listed.candidates)
    notes = [f"Irreducible trinomials: {trinomials}, all listed." if trinomials else "Irreducible trinomials: none."]
    if listed.left_out:
        notes += [
            f"Irreducible pentanomials left out: {'' if listed.exact else 'roughly '}{listed.left_out:,}.",
            "The shortlist goes by the estimate, of shifts and XORs to fold a word; --limit makes it longer.",
        ]
    else:
        notes.append("No irreducible pentanomial was left out.")
    click.echo(textwrap.fill(" ".join(notes), 120))
    click.echo(f"To write the first: {ranked[0].command} --out DIR")
