"""`ecckit find --normal`."""

from itertools import islice
from typing import Any

import click

from ecckit.cli import common
from ecckit.errors import Infeasible, InputError


def show(degree: int, limit: int | None, as_json: bool) -> None:
    from ecckit.ref.normal import dimitrov_jarvinen, itoh_tsujii, normal_types
    from ecckit.ref.normal.basis import MOST_TYPE, complexity

    if limit == 0:
        raise InputError("--limit 0 leaves no basis to show")
    if not (types := list(islice(normal_types(degree), limit))):
        raise Infeasible(f"degree {degree} has no Gaussian normal basis, since it is a multiple of 8")
    bases: list[dict[str, Any]] = []
    for kind in types:
        ones = complexity(degree, kind)
        gates = (ones + degree) // 2 if degree % 2 else None  # The multiplier needs an odd degree.
        bases.append(
            {
                "type": kind,
                "prime": kind * degree + 1,
                "complexity": ones,
                "xors": gates,
                "optimal": ones == 2 * degree - 1,
            }
        )
    bases.sort(key=lambda basis: basis["complexity"])
    chains: list[dict[str, Any]] = [
        {
            "method": name,
            "multiplications": chain.multiplications,
            "temporaries": chain.temporaries,
            "steps": list(chain.steps),
        }
        for name, chain in (("dimitrov-jarvinen", dimitrov_jarvinen(degree)), ("itoh-tsujii", itoh_tsujii(degree)))
    ]
    if as_json:
        common.print_json({"ok": True, "degree": degree, "target": "hw", "results": bases, "inversion": chains})
        return
    scope = "the lowest types" if limit else f"every type up to {MOST_TYPE}"
    click.echo(f"Gaussian normal bases of degree {degree}: {scope}\n")
    rows = [
        [each["type"], each["prime"], each["complexity"], each["xors"] or "", "yes" * each["optimal"]] for each in bases
    ]
    common.print_table(["type", "prime", "complexity", "XOR gates", "optimal"], rows)
    click.echo("\nInversion\n")
    for chain in chains:
        chain["steps"] = " ".join("+1" if step == 1 else f"×{step}" for step in chain["steps"])
    common.print_table(list(chains[0]), [list(chain.values()) for chain in chains])
