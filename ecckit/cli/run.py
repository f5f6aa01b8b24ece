"""`ecckit run`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ecckit.cli import common
from ecckit.contract.signature import tidy_name

if TYPE_CHECKING:
    from ecckit.verify.single import Run


_DETAILS = """
`update Y H DATA` takes up to 1,024 bytes of data, and each operand in its standard's order. In a prime field, --raw
shows what the kernel itself takes and gives, as encode, decode, to_bytes and from_bytes always do.

On a curve, a scalar, coordinate, seed or `random` is a number, which is padded; one that is too long is bad input. An
encoded point is its bytes or X Y, and a signature is its bytes or, for ECDSA, R S. A hash, data or DER is its bytes,
which may be none. Without `random`, a multiplication gets a fixed value, so that its cycles include blinding, and sign
gets null, so that it gives the signature of RFC 6979.

\b
  point_mul K X Y    point_add X1 Y1 X2 Y2    ecdh K PEER
  sign K HASH        verify PUB HASH SIG

A coprocessor takes and gives values in the polynomial basis. A bad point is passed on to a design that checks its
point, and is bad input for the others.

With --json, `result` is a list of hex strings: two for a point or a signature, and otherwise one. `cycles` is the
simulated count, in the `unit` given, which is instructions for portable C. `returned` is a curve's return code or a
coprocessor's error output, and `error` is the code's name in the header. A result that differs from the model's gets a
warning, and `matches_model` is false. With several prefixes, `runs` has all this for each.
"""


@click.command("run", epilog=_DETAILS)
@common.folder_argument
@click.argument("operation", metavar="OP")
@click.argument("operands", metavar="HEX...", nargs=-1)
@click.option("--raw", is_flag=True, help="In a prime field: the kernels' own form, not ordinary residues.")
@common.name_option
@common.json_option
def command(
    folder: Path, operation: str, operands: tuple[str, ...], raw: bool, name: str | None, as_json: bool
) -> None:
    """Call one function of the code in DIR, in the simulator.

    OP is a function's name without the prefix. Operands and results are big-endian hex, in which bit i is the
    coefficient of x^i. Where DIR holds several prefixes, each that has OP is run.

    Strings of bytes are in hex too, as in `update Y H DATA`, `scale A C` and `scale_add R A C`. `mul_prepared A B` and
    `key_update Y H DATA` prepare B or H first, and don't count that.

    A prime field's arithmetic takes and gives ordinary residues, which are converted outside the simulator.

    A curve's point is two operands, X Y, or X alone on a Montgomery curve. Its `random` may be given last, and its
    field's functions are `mul` or `fe_mul` and so on. A refusal by the library is shown by its code, and is no failure
    of the run. A coprocessor has `point_mul K X Y` and `base_mul K`.

    \b
    Example:
      ecckit run build mul 0x80 2
      ecckit run build inv 53 --json
      ecckit run build base_mul 0102
    """
    from ecckit.contract.hardware import find
    from ecckit.verify.single import run

    function = tidy_name(operation)
    if designs := find(folder, name):
        from ecckit.cli import coprocessors

        if raw:
            raise click.UsageError("--raw is for prime fields; a coprocessor takes values in the polynomial basis")
        coprocessors.run(folder, designs, function, operands, as_json)
        return
    runs = run(folder, function, operands, name, raw)
    for done in runs:
        if not done.matches_model:
            symbol = done.manifest.symbol(done.function)
            click.echo(f"warning: the result of {symbol} is not the model's; `ecckit verify` tells more", err=True)
    if as_json:
        documents = [_to_json(done) for done in runs]
        # With several prefixes no result is the result, and a script that expects one had better find none.
        common.print_json({**(documents[0] if len(runs) == 1 else {}), "runs": documents})
    else:
        click.echo("\n\n".join(map(_to_text, runs)))


def _to_json(done: Run) -> dict[str, Any]:
    from ecckit.verify.report import unit

    return {
        "name": done.manifest.name,
        "spec": done.manifest.spec,
        "mcu": done.manifest.mcu,
        "op": done.function,
        "result": done.output or [f"{(done.returned or 0) & 0xFFFF:02x}"],
        "returned": done.returned,
        "error": done.error,
        "cycles": done.cycles,
        "unit": unit(done.manifest.mcu),
        "stack": done.stack,
        "matches_model": done.matches_model,
    }


def _to_text(done: Run) -> str:
    from ecckit.verify.report import unit, venue

    manifest = done.manifest
    counted = venue(manifest.mcu).removeprefix("a ")
    returns = f"{done.returned} ({done.error})" if done.error else done.returned
    rows = {
        "result": " ".join(done.output) or None,
        "returns": returns,
        unit(manifest.mcu): f"{done.cycles:,} ({counted})",
    }
    width = max(8, *map(len, rows))
    lines = [f"{label:<{width}} {value}" for label, value in rows.items() if value is not None]
    return "\n".join(
        [f"{manifest.symbol(done.function)} {'on' if manifest.curve else 'modulo'} {manifest.spec}", *lines]
    )
