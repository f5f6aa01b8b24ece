"""Changes one instruction of a linked kernel at a time, and sets the prover's verdict beside the simulator's."""

from collections import Counter
from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from random import Random
from typing import Any

from ecckit.contract.manifest import find
from ecckit.errors import NoVerdict
from ecckit.explore.benchmark import generated
from ecckit.gen.backends import TARGETS
from ecckit.gen.kinds import make_request
from ecckit.sim.elf import Executable
from ecckit.verify.callee import callee_of
from ecckit.verify.campaign import Campaign, CaseFailed
from ecckit.verify.effort import Effort
from ecckit.verify.harness import Harness
from ecckit.verify.library import Library, load
from ecckit.verify.proof.folder import ProgramProver
from ecckit.verify.proof.report import Verdict
from ecckit.verify.proof.witness import pointed_cases

SPEC = "x^47+x^5+1"
KERNELS: list[tuple[str, dict[str, Any]]] = [
    ("mul", {}),
    ("sqr", {}),
    ("mul", {"timing": "variable", "block": 16}),
    ("mul", {"optimize": "size"}),
    ("inv", {"methods": ["itoh-tsujii"]}),
]
_NOPS = {"avr": 0x0000, "msp430": 0x4303, "thumb": 0xBF00}


def patched(library: Library, address: int, opcode: int) -> Library:
    program, target = copy(library.machine.program), library.manifest.target
    program.linked = copy(program.linked)
    program.linked.sections = [copy(section) for section in program.linked.sections]
    for section in program.linked.sections:
        if section.loaded and 0 <= (at := address - section.address) < len(section.data):
            section.data = section.data[:at] + opcode.to_bytes(2, "little") + section.data[at + 2 :]
    return replace(library, machine=_machine(library, target, program))


def _machine(library: Library, target: str, program: Executable) -> Any:
    return type(library.machine)(TARGETS[target].parts[library.mcu], program)  # type: ignore[call-arg]


def mutants(target: str, function: str, options: dict[str, Any], count: int) -> Iterator[Library]:
    """Of the instructions that run: one with a bit flipped, or a `nop` or another of them in its place."""
    options = {key: value for key, value in options.items() if key != "block" or target == "avr"}
    with generated(make_request(SPEC, target, name="f", only=[function], **options)) as folder:
        library = load(folder, *find(folder))
    build, rng = ProgramProver(library), Random(f"{target} {function} {options}")
    assert build.facts(callee_of(library, function)).holds
    opcodes = {address: build.core.fetch(address) for address in build.core.visited}
    for address in rng.choices(list(opcodes), k=count):
        flipped = opcodes[address] ^ 1 << rng.randrange(16)
        changes = [flipped, flipped, _NOPS[target], rng.choice(list(opcodes.values()))]
        yield patched(library, address, rng.choice([each for each in changes if each != opcodes[address]]))


def judge(library: Library, function: str) -> str:
    build, harness = ProgramProver(library), Harness(callee_of(library, function))
    harness.limit = 200_000 + 10 * library.manifest.functions[function].cycles
    facts = build.facts(harness.callee)
    try:
        campaign = Campaign(harness, Effort.NORMAL.allowance().lighter(), Random(0))
        campaign.compute(harness.model.families(Random(0)), lambda fraction: None)
    except CaseFailed:
        if facts.holds:
            return "wrong_proved"
        if any(harness.check(case).violation for case in pointed_cases(harness, facts)):
            return "pointed_to"
        verdicts = build.prove(library.manifest, function, "").verdicts.values()
        return "found_by_search" if Verdict.DISPROVED in verdicts else "wrong_unconfirmed"
    return "passing_proved" if facts.holds else "passing_not_proved"


def tally(target: str, each: int) -> dict[str, int]:
    kinds = (
        "wrong_proved",
        "pointed_to",
        "found_by_search",
        "wrong_unconfirmed",
        "passing_proved",
        "passing_not_proved",
    )
    counts = Counter(dict.fromkeys(kinds, 0))
    for function, options in KERNELS:
        for library in mutants(target, function, options, each):
            try:
                counts[judge(library, function)] += 1
            except NoVerdict:  # the two MSP430 simulators differ on this instruction
                continue
    return {"mutants": counts.total(), **counts}
