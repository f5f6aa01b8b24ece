"""`ecckit gen`."""

from __future__ import annotations

import gc
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ecckit.cli import common
from ecckit.contract.functions import FUNCTIONS, HASH_NAMES, LONGEST_DATA, SCALE_NAMES

if TYPE_CHECKING:
    from ecckit.contract.manifest import Manifest
    from ecckit.gen.request import Request
    from ecckit.verify import Report


_DETAILS = """
Names. The default prefix follows from SPEC: gf2_233_74, gf_aes, ghash, polyval, fp3329, fp_255_19, p256_p, opf160,
opf_U_K, p256 or k233, or a short hash for a dense polynomial or prime. Macros have it in capitals.
A prefix is refused if it would clash with C's own
names, or share a file or a symbol with another prefix in DIR, as the curve k233 and a field k233_fe would.

Methods. Give --method once for each of mul, sqr, inv and reduce that you want to fix. Without it, the default methods
that take the given --block, --window, --karatsuba and --unroll compete. --unroll full is one straight line, nested has
a subroutine at each outer level, and compact has those with short loops. A method or parameter that nothing written
would follow is refused.

Budgets. Write them as 12288 or 12K. Flash counts all that is written, with the most padding that alignment can add.
Stack is the deepest call with its return address, at the worst alignment. --max-stack is lowered to what can run beside
the operands, a small caller and one interrupt. Among the operands, a key counts as uncompressed, a hash as 64 bytes and
a hash's data as one block; self_test has none, and may use their room. With --json, ram_left is the RAM that remains.

Sharing the budgets. Functions are served in the order mul, the hash, sqr, inv, add, mul_wide, reduce, and then the
rest. A prime field's order is mul, sqr, add, sub, neg, half, mul_small, inv and the rest. Each gets the fastest design
that leaves room for the smallest designs of those after it, or a smaller one within 1%. If that leaves a function at
under half the speed that it could have, the earlier ones give up flash, and mul at most a quarter of its speed. In a
curve's library they do so whenever the curve gets faster. A function that is written only because another calls it gets
the design that helps its caller most. Estimates decide which designs are built and compared, so the choice can miss the
best by a few percent.

Size. The last few bytes can cost most of the speed. So --optimize size starts from the smallest code, and adds up to a
quarter or 400 bytes, whichever is more, where each 1% of flash saves 1% of the time. For the very smallest code, give
--max-flash 1, and then the figure in the refusal.

Prime fields. The reduction that suits p best decides whether elements are plain or in Montgomery form, which
P_MONTGOMERY then says. --optimize speed writes straight lines, with Karatsuba where it wins. Past 32 KB for one
function, or the budget, it turns to subroutines and then to loops, and past 576 bits it has only loops. For an Optimal
Prime Field of a multiple of 32 bits on AVR, --optimize size writes the loops of Liu et al., and in variable time their
inversion on any target. Still smaller and slower code is taken only if the budget demands it, and for a curve. At the
longest sizes a square root, or such an inversion, takes about a billion cycles, so its checks take minutes. Portable C
has loops past 64 bits. --timing variable allows another inversion, and changes nothing else.

Without --only, a field goes without sqrt, neg, half, is_zero, select, scale, scale_add and a hash's prepared key if the
budgets have no room for them, and without a sqrt that would take over 2^32 cycles. A note says so.

Curves. --window and --base-window run from 2 to 8. --base-tables counts the tables of G: up to 16 and 32,767 bytes
together, and by default at most 4. They are a Koblitz curve's tables or a prime curve's combs, where the width w stands
for w - 1 teeth. Without these options, gen takes the widths and kernels that make one of each multiplication fastest
within the budgets, or smaller ones within 1%. If no width fits, a Koblitz curve falls back on the ladder. AVR's large
table for inversion is never used, since it would more than double the flash of ECDH to save under 2%. What is left of
the budgets goes to kernels modulo n, which get room of their own where they save 5%, and on a binary curve to a second,
variable-time multiplication for verify. sha256, sha384 and sha512 are written if signing needs them, or --only names
them. The wrappers of --api are outside the budgets and the checks.

Checking. If the tools are missing, gen says so, on stderr too, and writes the code unchecked. --verify makes that an
error, and --no-verify needs only Python.

Old sources. A source that the prefix no longer has, as after a change of target, is removed. If you edited it, gen
stops unless it is given --force.

Build files and the example. These never stop gen. One that lacks the sentence "Written by ecckit with the prefix P." is
yours, and is left even with --force. One of ecckit's that you edited is left unless you give --force. Both cases get a
note. library.properties, library.json, CMakeLists.txt and zephyr/ serve every prefix in DIR, and keep the first's name.
A file that is no longer wanted is removed, unless you edited it or another prefix needs it. With --name library the
manifest is library.json, so PlatformIO's file is left out, with a note.
"""


@click.command("gen", epilog=_DETAILS)
@click.argument("spec")
@click.option(
    "--target", metavar="T", help="avr, msp430, thumb (Cortex-M) or c (portable C99). Default: that of --mcu."
)
@common.out_option
@click.option("--name", metavar="P", help="The prefix of every symbol and file. Default: from SPEC.")
@click.option("--timing", default="constant", metavar="constant|variable", help="Variable may be faster, and leaks.")
@click.option("--optimize", default="speed", metavar="speed|size", help="Size spares flash, and is slower.")
@click.option(
    "--method", "methods", multiple=True, metavar="M", help="From `ecckit list methods`; one for each operation."
)
@click.option("--block", type=int, metavar="BITS", help="A block product's operands: whole words of the target.")
@click.option(
    "--window", type=click.IntRange(1), metavar="BITS", help="A field's López-Dahab digit, or a curve's window."
)
@click.option("--base-window", type=int, metavar="BITS", help="For a curve: the width for multiples of the generator.")
@click.option("--base-tables", type=int, metavar="N", help="For a curve: how many tables of those multiples.")
@click.option("--field-window", type=click.IntRange(1), metavar="BITS", help="For a curve: --window for its field.")
@click.option("--karatsuba", type=int, metavar="LEVELS", help="How many Karatsuba levels.")
@click.option("--unroll", metavar="full|nested|compact", help="One straight line, or Karatsuba levels as subroutines.")
@click.option(
    "--mcu",
    metavar="NAME",
    help="From `ecckit list parts`. Default: atmega128, msp430f1611 or cortex-m0plus.",
)
@click.option(
    "--max-flash", type=common.ByteCount(), help="Bytes for all that is written. Default: 3/4 of the part's flash."
)
@click.option(
    "--max-stack",
    type=common.ByteCount(),
    help="Bytes for the deepest call. Default: with its operands, all but half of the RAM or 1.5K, whichever is less.",
)
@click.option("--only", metavar="F,...", help="Write only these functions, and what they call.")
@click.option("--api", metavar="micro-ecc", help="For a curve: also write uECC.h and its wrappers.")
@click.option("--pure-code", is_flag=True, help="On thumb: read no data from the code, for execute-only flash.")
@click.option("--reserve-r9", is_flag=True, help="On thumb: never write r9, the platform register.")
@click.option("--use-fpu", is_flag=True, help="On thumb: let values wait in the FPU's registers, which are then wiped.")
@common.verify_option
@click.option("--no-package", "bare", is_flag=True, help="Write no example, and no files for build systems.")
@common.force_option
@common.json_option
def command(
    spec: str,
    folder: Path,
    only: str | None,
    check: bool | None,
    bare: bool,
    force: bool,
    as_json: bool,
    **options: Any,
) -> None:
    """Write a field's kernels, or a curve's library, after checking the code in the simulator.

    SPEC is a polynomial (x^233+x^74+1), its exponents (233,74,0), its bits (0x11b), a degree (233) or a name (aes).
    A prime field is a formula (2^255-19), the number (p=3329), a curve's prime or order (P-256.p) or a name (opf160).
    A curve is named (P-256, X25519, Ed25519, secp256k1, K-233), or is described in a .toml, .pem or .der file.

    \b
    Example:
      ecckit gen P-256 --mcu atmega328p --out p256
      ecckit gen "x^233 + x^74 + 1" --target avr --out build
      ecckit gen 163 --target msp430 --out build --mcu msp430g2553 --only mul,sqr --max-flash 6K
      ecckit gen ghash --target thumb --out build --only update
      ecckit gen K-233 --out build --mcu atmega328p --only ecdh
      ecckit gen 2^255-19 --target thumb --out build
      ecckit gen opf160 --target avr --out build --optimize size
    """
    from ecckit.explore.checking import verified
    from ecckit.gen import output
    from ecckit.gen.kinds import generate, make_request
    from ecckit.gen.packaging import packaged

    # The search makes millions of small objects and hardly a cycle; collecting less often saves a sixth of its time.
    gc.set_threshold(100_000)
    with common.progress_bar() as progress:
        request = make_request(spec, only=common.split_names(only), **options)
        generated = generate(request, progress)
        plan = output.plan(folder, written := generated if bare else packaged(generated), force)
        reports, skipped = (
            ([], "--no-verify was given") if check is False else verified(generated, bool(check), progress)
        )
    plan = plan.carry_out()

    notes, left = [*written.notes, *plan.notes], _ram_left(written.manifest, request)
    if not bare and "ecdh" in written.manifest.functions and left is not None and left < 2 * request.operands:
        notes.append("the example keeps the keys of two parties, so it may run out of RAM on this part")
    remarks = list(dict.fromkeys(note for report in reports for note in report.notes))
    if as_json:
        document = {"ok": True, "folder": str(folder), "files": list(plan.files), "verified": bool(reports)}
        document |= {
            "removed": plan.removed,
            "builds": reports[-1].builds if reports else [],
            "notes": [*notes, *remarks],
            "mhz": request.part.mhz,
            "ram_left": left,
        }
        common.print_json({**document, "not_verified_because": skipped, "manifest": written.manifest.to_json()})
    else:
        _summarise(written.manifest, request, left)
        click.echo(f"Wrote {', '.join(str(folder / name) for name in generated.files)}")
        if extras := [name for name in plan.files if name not in generated.files]:
            click.echo(f"For Arduino, PlatformIO and CMake: {', '.join(extras)}")
        for name in plan.removed:
            click.echo(f"Removed {folder / name}, which this prefix no longer has")
        for note in notes:
            click.echo(f"note: {note}")
        if reports:
            _summarise_checks(reports, remarks)
    if skipped and not as_json:
        click.echo(f"NOT VERIFIED: {skipped}")
    # Whoever didn't ask for it must see it, even if the summary goes to a file.
    if skipped and check is None and (as_json or not sys.stdout.isatty()):
        click.echo(f"NOT VERIFIED: {skipped}", err=True)


def _ram_left(manifest: Manifest, request: Request) -> int | None:
    """What the application keeps during the most demanding call. Portable C doesn't know its part."""
    if request.target.compiled:
        return None
    stacks = ((name, kernel.stack) for part in manifest.parts for name, kernel in part.functions.items())
    taken = max(stack if name == "self_test" else stack + request.operands for name, stack in stacks)
    field = manifest.parts[0]
    for name in field.functions.keys() & {"mul_prepared", "key_init", "key_update"}:  # Designs decide these sizes.
        taken = max(taken, field.functions[name].stack + field.layout.operand_bytes(FUNCTIONS[name]))
    return request.part.ram - taken


def _summarise(manifest: Manifest, request: Request, left: int | None) -> None:
    compiled, mhz = request.target.compiled, request.part.mhz
    place = "as portable C" if compiled else f"for the {manifest.mcu}"
    click.echo(f"{manifest.name}: {manifest.spec} {place}, in {manifest.timing.value} time\n")
    dropping = "Building with -ffunction-sections and --gc-sections" if compiled else "Linking with --gc-sections"
    for index, part in enumerate(reversed(manifest.parts)):
        if part is manifest.kernels:
            if index:
                click.echo()
            click.echo(f"{part.name}: its field, {part.spec}\n")
        unit = f"{request.core.unit} ({'estimate' if part.curve or compiled else 'static'})"
        time = [f"ms at {mhz:g} MHz"] if mhz else []
        rows = [
            (name, k.cycles, *([f"{k.cycles / mhz / 1000:,.3f}"] if mhz else []), k.flash, k.stack, k.method)
            for name, k in part.functions.items()
        ]
        common.print_table(["function", unit, *time, "flash", "stack", "method"], rows, right=time)
    click.echo(
        f"\nEach includes what it calls. Together: {manifest.flash:,} of {manifest.max_flash:,} bytes of flash, "
        f"{manifest.stack:,} of {manifest.max_stack:,} bytes of stack. "
        f"{dropping} drops the functions that you don't call."
    )
    if left is not None:
        click.echo(f"With the operands, that leaves {left:,} of {request.part.ram:,} bytes of RAM for your program.")
    if not manifest.curve and manifest.functions.keys() & {*HASH_NAMES, *SCALE_NAMES}:
        key = f" A prepared key takes {manifest.layout.key:,} bytes." if manifest.layout.key else ""
        click.echo(f"A function that takes a string is timed on {LONGEST_DATA:,} bytes.{key}")
    if mhz:
        click.echo(f"Cycles are those of the {request.core.name} core, with {request.core.assumptions}.")
    if compiled or manifest.curve:
        cycles = "" if compiled else f"The curve's {request.core.unit} are estimates. "
        click.echo(f"{cycles}Flash and stack are estimates from above, for -Os; `ecckit bench` measures them.")


def _summarise_checks(reports: Sequence[Report], notes: Sequence[str]) -> None:
    from ecckit.verify.report import venue

    cases, last = sum(report.cases for report in reports), reports[-1]
    click.echo(f"Verified: {cases:,} cases passed on {venue(last.mcu)}, built with {', '.join(last.builds)}.")
    for note in notes:
        click.echo(f"note: {note}")
