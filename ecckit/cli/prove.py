"""`ecckit prove`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from ecckit.cli import common
from ecckit.errors import InputError

if TYPE_CHECKING:
    from ecckit.verify.proof import Proof

_ENDINGS = {
    0: "Everything in scope is proved. What is only tested is for `ecckit verify`.",
    1: "The code is wrong.",
    4: "There is no verdict: not everything could be proved, and no fault was found.",
}


_DETAILS = """
The exit status is 0 if everything in scope is proved. It is also 1 if the code disagrees with its manifest or header,
and then nothing is proved. With status 4, the output has each claim that is not proved, with the instruction and the
reason. Portable C, and a folder with nothing in scope, end with 4 too.

With --json, each function of `proofs` has the verdicts `result`, `safety` and `timing`, and the keys `stack`, `scope`,
`declared`, `gaps` and `failure`.
"""


@click.command("prove", epilog=_DETAILS)
@common.folder_argument
@common.name_option
@click.option("--only", metavar="F,...", multiple=True, help="Prove only these functions.")
@click.option("--every-build", is_flag=True, help="For a curve: its C at -O2 and -O0 too, beside -Os, -O3 and -flto.")
@common.json_option
def command(folder: Path, name: str | None, only: tuple[str, ...], every_build: bool, as_json: bool) -> None:
    """Prove that the machine code in DIR is right for every input, safe in memory, and constant-time.

    Results are proved for binary and prime fields, with GHASH and POLYVAL, and for a curve's products modulo its order.
    Curves and GCDs get the other claims, and the output lists what is only tested. Exits with 1 for a fault that the
    simulator confirms, and with 4 if there is no verdict.

    \b
    Example:
      ecckit prove build
      ecckit prove build --only mul,inv --json
    """
    from ecckit.contract.hardware import candidates
    from ecckit.verify.proof import exit_status, prove

    if candidates(folder):
        raise InputError(f"{folder} holds a coprocessor, and proofs are for kernels; `ecckit verify` checks it")
    functions = common.split_names(",".join(only) if only else None)
    with common.progress_bar() as progress:
        proofs = prove(folder, name, only=functions, every_build=every_build, progress=progress)
    status = exit_status([function for proof in proofs for function in proof.functions.values()])
    if as_json:
        common.print_json({"ok": not status, "proofs": [proof.to_json() for proof in proofs]})
    else:
        for proof in proofs:
            _print(proof)
        has_gaps = any(function.gaps for proof in proofs for function in proof.functions.values())
        click.echo(_ENDINGS[status] if has_gaps or not status else "There is no verdict: nothing here is in scope.")
    if status:
        raise common.Exit(status)


def _print(proof: Proof) -> None:
    from ecckit.verify.proof.report import TITLES

    click.echo(f"{proof.name}: {proof.spec} on the {proof.mcu}, built with {', '.join(proof.builds)}\n")
    rows = [
        [name, *(verdict.value for verdict in each.verdicts.values()), "" if each.stack is None else each.stack]
        for name, each in proof.functions.items()
    ]
    common.print_table(["function", *TITLES.values(), "stack"], rows, right=["stack"])
    notes = [f"{name} is proved {each.scope}" for name, each in proof.functions.items() if each.scope and not each.gaps]
    lines = [f"note: {note}" for note in (*notes, *proof.notes)]
    lines += [line for each in proof.functions.values() for line in each.problems()]
    click.echo("\n".join(["", *lines, ""]) if lines else "")
