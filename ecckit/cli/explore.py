"""`ecckit explore`."""

from __future__ import annotations

import hashlib
import re
import shlex
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from ecckit.cli import common
from ecckit.errors import Infeasible, WrongCode

if TYPE_CHECKING:
    from ecckit.explore.presentation import Presentation
    from ecckit.explore.results import Document

_F = TypeVar("_F", bound=Callable[..., Any])


def _words(ctx: click.Context, param: click.Parameter, values: Sequence[str]) -> list[str]:
    words = list(dict.fromkeys(word for value in values for word in value.replace(",", " ").split()))
    if values and not words:
        raise click.BadParameter("it names nothing")
    return words


def _numbers(ctx: click.Context, param: click.Parameter, values: Sequence[str]) -> list[int]:
    words = _words(ctx, param, values)
    for word in words:
        if not re.fullmatch(r"[0-9]{1,4}", word):
            raise click.BadParameter(f"{word[:40]!r} is not a number up to 9999")
    return [int(word) for word in words]


def _many(name: str, metavar: str, text: str, numbers: bool = False) -> Callable[[_F], _F]:
    return click.option(
        name, multiple=True, metavar=f"{metavar},...", callback=_numbers if numbers else _words, help=text
    )


_DETAILS = """
Every combination of the lists is tried, and a list that you give replaces the default. Up to 12 designs are printed in
full, and of more, the Pareto front and gen's default for each timing class.

Lists. Semicolons part several fields or curves of one kind, as in "163;233" or "P-256;secp256k1". Degrees that rise may
have commas, as in 233,283. --target and --mcu take lists too, and each part has its own front.

Fields. --function takes mul, sqr and inv, and by default those of the methods that you name, or mul. A method for
something that a function uses, such as a reduction, is tried with each of its designs. A product or a square that can
run in constant time is tried only so, since its code is the same. Within a combination, gen picks the rest. A prime
field has no --block, --window or --unroll.

Your own code. --source and --symbol add a row for one function in C or assembly, once it has passed the checks of
`ecckit check --source`. It takes its operands as ecckit's do, or in the order of --args.

--model-only counts the unreduced product, by five block combs and three forms of Lopez-Dahab. A design that needs more
registers for its data than you give is listed as infeasible.

Curves. A Koblitz curve's default methods are ladder, tau-table and, for point_mul, tau-buckets. The method
complete-formulas or lopez-dahab-formulas chooses the formulas. The latter go with tau-table in variable time, and
base_mul gets them only if they are named. For base_mul, --window is gen's --base-window. A GLV curve has glv-window at
each width, and glv-jsf. Other Weierstrass curves and Ed25519 have window, and the rest only the ladder. On X25519 and
X448 the functions are ecdh and public_key, and on Ed25519 verify and sign, and any curve that has those four may be
asked for them. Recodings and the field's methods in --method, and --block, --karatsuba and --unroll, are tried with
each design. Each function has its own front and plots, in which the number beside a mark is its width.

A curve's trial has one function, so a whole library, which shares its budgets, may get other widths. A trial is
verified at -Os alone, and gen checks the other levels when you run the row's command. Cycles that vary have a standard
error of about 0.5%, so closer rows may be in either order.

Coprocessors. Each timing class and kind of base point has its own front, in cycles and gate equivalents.

Long runs. Trials are cached in ~/.cache/ecckit/explore, or under XDG_CACHE_HOME. After Ctrl-C or SIGTERM, the trials in
hand get five seconds to finish. --scheduler needs `pip install 'ecckit[dask]'`, and on every worker the same ecckit and
the target's tools. A curve travels as its parameters, so the workers don't need its file.
"""


@click.command("explore", epilog=_DETAILS)
@click.argument("spec")
@_many("--target", "T", "avr, msp430, thumb, c or hw. Needed unless --mcu or --model-only is.")
@click.option("--out", "folder", metavar="DIR", type=click.Path(path_type=Path), help="Where to write the results.")
@_many("--timing", "CLASS", "constant or variable. Default: both.")
@_many("--method", "M", "Default: every method for the functions.")
@_many("--block", "BITS", "Default: each method's longest, and two even cuts below it.", numbers=True)
@_many("--window", "BITS", "Default: 2, 3 and 4, or for a curve 2 to 8.", numbers=True)
@_many("--karatsuba", "LEVELS", "Default: 0 to 3.", numbers=True)
@_many("--unroll", "U", "full, nested or compact. Default: all three.")
@_many("--function", "F", "Default: mul, or a curve's point_mul and base_mul.")
@_many("--base-tables", "N", "For a curve's base_mul. Default: 1, 2 and 4.", numbers=True)
@_many("--digit", "BITS", "For hw. Default: 1, 2, 3, 4, 6, 8, 12 and 16.", numbers=True)
@_many("--coordinates", "C", "For hw: affine or mixed. Default: both.")
@_many("--base-point", "B", "For hw: loaded or hardwired. Default: loaded.")
@_many("--mcu", "NAME", "As for gen.")
@_many("--optimize", "GOAL", "speed or size, for what the other options leave open. Default: speed.")
@click.option(
    "--source",
    multiple=True,
    metavar="FILE",
    callback=lambda _, __, files: list(files),
    help="Your own C or assembly, for a row. May be repeated.",
)
@click.option("--symbol", metavar="NAME", help="The function in those files.")
@click.option("--args", metavar="r,a,b", help="The order of its arguments.")
@click.option("--max-flash", type=common.ByteCount(), help="As for gen.")
@click.option("--max-stack", type=common.ByteCount(), help="As for gen.")
@click.option("--model-only", is_flag=True, help="Count operations in the model, for a machine that needn't exist.")
@_many("--word-bits", "BITS", "With --model-only. Default: 8.", numbers=True)
@_many("--registers", "N", "With --model-only. Default: as many as each design needs.", numbers=True)
@click.option("--jobs", type=click.IntRange(1, 1024), help="How many processes. Default: one for each core.")
@click.option("--scheduler", metavar="ADDRESS", help="Run the trials on this Dask cluster.")
@click.option("--fresh", is_flag=True, help="Repeat trials that are in the cache, as after a change of compiler.")
@click.option("--force", is_flag=True, help="Overwrite files in DIR that the explorer didn't write.")
@common.json_option
def command(
    spec: str,
    folder: Path | None,
    jobs: int | None,
    scheduler: str | None,
    fresh: bool,
    force: bool,
    as_json: bool,
    **options: Any,
) -> None:
    """Generate, verify and measure every design for the field or curve SPEC, and show the Pareto front.

    A field's designs are those of mul, sqr or inv. A range of degrees names binary fields: 160..170, or with a step
    128..256:32. A curve (K-233, or a .toml file) has those of its multiplications and protocols, and with --target hw
    its coprocessors. With --out, it writes report.html, results.json and results.csv, each plot as SVG and PDF in
    figures/, and each table as LaTeX in tables/. After Ctrl-C, the same command goes on from where it was.

    \b
    Example:
      ecckit explore 233 --target avr --out designs
      ecckit explore 233,283 --function mul,sqr,inv --mcu cortex-m0plus,cortex-m4
      ecckit explore 233 --target avr --source mine.S --symbol gf_mul
      ecckit explore 233 --model-only --block 56,64,72 --registers 32,40
      ecckit explore K-233 --target avr --function point_mul --out widths
      ecckit explore K-163 --target hw --digit 1,2,4 --out areas
    """
    from ecckit.explore import kinds, runner
    from ecckit.explore.results import FILES

    given = {name: value for name, value in sorted(options.items()) if value is not False and value not in (None, [])}
    kind = kinds.choose_kind(specs := kinds.listed_specs(spec), given)
    subjects = list(dict.fromkeys(subject for each in specs for subject in kind.subjects(each)))
    if folder:
        _own_files(folder, FILES, force)
    line = _command_line(";".join(specs) if len(subjects) > 1 else subjects[0].path or subjects[0].spec, given)
    with common.progress_bar() as progress:
        document = runner.explore(kind, subjects, given, line, progress, jobs=jobs, scheduler=scheduler, fresh=fresh)
    if folder:
        _write(folder, document, force)
    if not document["designs"] and not document["failed"]:
        raise Infeasible("no design is feasible:" + "".join(f"\n  {reason}" for reason in _first_reasons(document)))
    if as_json:
        common.print_json({"ok": not document["failed"], **document})
    else:
        _show(kind.presentation, document, folder)
    if document["failed"]:
        raise common.Exit(WrongCode.exit_status)


def _own_files(folder: Path, wanted: Collection[str], force: bool) -> list[Path]:
    """The files of an earlier run. Without `force`, raises InputError if another's is in the way."""
    from ecckit.cli import written
    from ecckit.explore import results
    from ecckit.gen import output

    output.check_folder(folder, "results", dict.fromkeys(wanted, ""), force=True)
    return results.own_files(folder, () if force else wanted, lambda path: written.remembers(written.fingerprint(path)))


def _write(folder: Path, document: Document, force: bool) -> None:
    from ecckit.cli import written
    from ecckit.explore import results
    from ecckit.gen import output

    files = results.files(document)
    with output.locked(folder):
        earlier = _own_files(folder, files, force)  # The trials may have taken an hour, so the folder may have changed.
        output.write(folder, files)
        for path in set(earlier) - {folder / name for name in files}:
            path.unlink(missing_ok=True)
    for content in files.values():
        written.remember(hashlib.sha256(content).hexdigest())


def _command_line(spec: str, given: dict[str, Any]) -> str:
    from ecckit.gen.request import flag

    words = ["ecckit", "explore", spec, *(flag(name) for name, value in given.items() if value is True)]
    for name, value in given.items():
        if name == "source":
            words += [word for file in value for word in (flag(name), file)]
        elif value is not True:
            words += [flag(name), ",".join(map(str, value)) if isinstance(value, list) else str(value)]
    return shlex.join(words)


def _first_reasons(document: Document) -> list[str]:
    """The first few distinct reasons why combinations are infeasible."""
    return list(dict.fromkeys(entry["reason"] for entry in document["infeasible"]))[:5]


def _show(shown: Presentation, document: Document, folder: Path | None) -> None:
    def cell(design: dict[str, Any], name: str) -> object:
        if name == shown.default_column and design["default"]:
            return "(default)"
        if design.get(name) is None or design[name] is False:
            return ""
        return "yes" if design[name] is True else design[name]

    designs = document["designs"]
    is_whole = shown.most_printed is None or len(designs) <= shown.most_printed
    click.echo(shown.caption.format(which="Every design" if is_whole else "The Pareto front", **document) + "\n")
    if printed := [design for design in designs if is_whole or design["pareto"] or design["default"]]:
        # The caption names the part if there is only one, and a degree is shorter than its polynomial.
        said = [name for name in ("spec", "mcu") if len({design.get(name) for design in designs}) == 1]
        if "degree" in shown.printed and len({each["degree"] for each in designs}) == len(
            {each["spec"] for each in designs}
        ):
            said.append("spec")
        names = [
            name for name in shown.printed if name not in said and any(cell(design, name) != "" for design in printed)
        ]
        unit = " or ".join(dict.fromkeys(design.get("unit", document["unit"]) for design in designs))
        headings = [shown.printed[name].format(unit=unit) for name in names]
        common.print_table(headings, [[cell(design, name) for name in names] for design in printed])
    if (columns := shown.printed_published) and document["published"]:
        click.echo("\nPublished cycles\n")
        common.print_table(columns, [[row[name] for name in columns] for row in document["published"]])
    click.echo(f"\nDesigns: {len(designs):,}. Infeasible combinations: {len(document['infeasible']):,}.")
    if designs and all(design.get("default") for design in designs):
        for reason in _first_reasons(document):
            click.echo(f"  {reason}")
    for entry in document["failed"]:
        click.echo(f"WRONG CODE: {entry['reason']}\n  {entry.get('command', document['command'])}")
    click.echo(f"Every one is in {folder / 'report.html'}." if folder else "Add --out DIR for every one, with plots.")
