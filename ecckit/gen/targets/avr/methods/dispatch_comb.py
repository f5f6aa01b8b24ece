"""The encoded block comb without its branches: each plane of the multiplier jumps to code written for its value.

A handler for every value would be too large, so they overlap. The subsets of a block's bytes are split into symmetric
chains, in which each subset has one element more than the next: a handler adds the multiplicand once, and falls
through. The last of a chain either finishes the round itself or jumps to a smaller subset's handler.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from ecckit.errors import Infeasible
from ecckit.gen.fields.binary import nested
from ecckit.gen.fields.binary.job import Product, Recipe
from ecckit.gen.routine import Placement
from ecckit.gen.targets.avr import peeled
from ecckit.gen.targets.avr.addressing import Invoke, Step
from ecckit.gen.targets.avr.code import Code
from ecckit.gen.targets.avr.encoding import PLANES, by_swaps
from ecckit.gen.targets.avr.job import AvrJob
from ecckit.gen.targets.avr.register_leaf import COUNTER, RegisterLeaf, RegisterMap
from ecckit.isa.avr.instructions import RJMP_REACH
from ecckit.isa.avr.registers import X, Z

_TABLE_ALIGNMENT = 512  # bytes, so that a plane is the low byte of its entry's word address


def symmetric_chains(elements: int) -> list[list[int]]:
    """All subsets, as bit masks, in chains from the largest down (de Bruijn, Tengbergen and Kruyswijk, 1951)."""
    chains = [[0]]
    for bit in (1 << element for element in range(elements)):
        longer = [[chain[0] | bit, *chain] for chain in chains]
        chains = longer + [[subset | bit for subset in chain[1:]] for chain in chains if len(chain) > 1]
    return sorted(chains, key=len, reverse=True)


@dataclass
class _DispatchRun:
    """Handlers that fall through into each other. Addresses are in words from the jump table."""

    chain: list[int]
    subsets: list[int]  # the chain, and the smaller subsets that it goes on through
    jumps: bool  # to the handler of the last subset; or else that is the empty one, and the run ends the round
    start: int


def _lay_out(block: int, finishing: int) -> list[_DispatchRun] | None:
    """Places the runs outward from the table. The first `finishing` end the round themselves. None if out of reach."""
    add, end_of_round = block + 1, block + 6
    low, high = 0, 1 << block
    address: dict[int, int] = {}
    jumps_left: dict[int, int] = {}
    runs = []
    for index, chain in enumerate(symmetric_chains(block)):
        below = block > 6 and -low < high - (1 << block)  # smaller sets fit above, and need no padding
        subsets, jumps = list(chain), False
        while subsets[-1] and not jumps:
            smaller = [subsets[-1] ^ 1 << bit for bit in range(block) if subsets[-1] >> bit & 1]
            here = low if below else high + add * len(subsets)
            near = [subset for subset in smaller if index >= finishing and abs(address[subset] - here) < RJMP_REACH]
            subsets.append(min(near, key=jumps_left.__getitem__, default=smaller[0]))
            jumps = bool(near)
        words = add * (len(subsets) - 1) + (1 if jumps else end_of_round)
        runs.append(_DispatchRun(chain, subsets, jumps, low - words if below else high))
        low, high = (low - words, high) if below else (low, high + words)
        for place, subset in enumerate(chain):
            address[subset] = runs[-1].start + add * place
            jumps_left[subset] = 1 + jumps_left[subsets[-1]] if jumps else 0
    return runs if all(abs(address[subset] - subset - 1) <= RJMP_REACH for subset in address) else None


def _leaf(job: AvrJob, block: int, runs: list[_DispatchRun], compact: bool) -> RegisterLeaf:
    registers = RegisterMap.of(block, block + 1, 4)
    code = Code(f"dispatch{8 * block}", job.part)
    code.constant_time = False
    # How many of a multiplication's rounds pass through each handler.
    visits = dict.fromkeys(range(1 << block), PLANES / (1 << block))
    for run in reversed(runs):
        for larger, smaller in zip(run.chain, run.chain[1:], strict=False):
            visits[smaller] += visits[larger]
        if run.jumps:
            visits[run.subsets[-1]] += visits[run.chain[-1]]

    def handler(subset: int) -> str:
        return f"{subset:0{block}b}"

    def write(run: _DispatchRun) -> None:
        for subset, smaller in zip(run.subsets, run.subsets[1:], strict=False):
            if subset in run.chain:
                code.label(handler(subset))
            with code.often(visits[subset if subset in run.chain else run.chain[-1]]):
                offset = (subset ^ smaller).bit_length() - 1
                code.each("eor", registers.accumulator[offset:][: block + 1], registers.multiplicand)
        if not run.chain[-1]:
            code.label(handler(0))
        with code.often(visits[run.chain[-1]]):
            if run.jumps:
                code.emit("rjmp", code.local(handler(run.subsets[-1])))
                return
            done = f"done_{handler(run.chain[-1])}"
            code.emit("dec", COUNTER)
            code.emit("breq", code.local(done))
            with code.often((PLANES - 1) / PLANES):
                code.shift_left(registers.multiplicand)
                code.emit("ld+", Z, X)
                code.emit("ijmp")
            with code.often(1 / PLANES):
                code.spend(1)
                code.label(done)
                code.emit("ret")

    code.phase("block product")
    ordered = sorted(runs, key=lambda run: run.start)
    # The padding goes first, where no jump has to cross it.
    if padding := 2 * min(ordered[0].start, 0) % _TABLE_ALIGNMENT:
        code.directive(f".skip {padding}", padding)
    for run in (run for run in ordered if run.start < 0):
        write(run)
    assert code.size % _TABLE_ALIGNMENT == 0
    table = code.label("table")
    with code.often(PLANES / (1 << block)):
        code.each("rjmp", [code.local(handler(subset)) for subset in range(1 << block)])
    for run in (run for run in ordered if run.start > 0):
        write(run)
    description = f"{8 * block}-bit encoded block combs with {'compact ' if compact else ''}dispatch"
    notes = registers.notes(description, "X the multiplier's planes, Z the table's entry")
    routine = code.finish(*notes, placement=Placement.JUMP_TARGETS, alignment=_TABLE_ALIGNMENT)

    def entry() -> tuple[Step, ...]:
        start = ("ldi", (COUNTER, PLANES)), ("ldi", (Z + 1, f"pm_hi8({table})")), ("ld+", (Z, X))
        return (*start, Invoke(routine, "icall"))

    return RegisterLeaf(block, description, routine, registers, transpose=by_swaps, entry=entry)


def _products(job: AvrJob) -> Iterator[Product]:
    if job.block and job.block > PLANES:
        raise Infeasible(f"dispatch is on one byte, so its blocks have at most 64 bits, not {8 * job.block}")
    leaves = []
    for block in job.blocks(range(4, PLANES + 1)):
        for compact in (False, True):
            counts = (1,) if compact else range(len(symmetric_chains(block)), 0, -1)
            runs = next(filter(None, (_lay_out(block, finishing) for finishing in counts)))
            leaves.append(_leaf(job, block, runs, compact))
    yield from nested.products(job, METHOD.name, leaves, job.karatsuba)
    if job.karatsuba is None:  # with fewer levels there are fewer sums to keep, which suits a small stack
        for levels in (0, 1):
            yield from nested.inline(job, METHOD.name, leaves[-4:], job.bits, levels)
        yield from peeled.products(job, METHOD.name, leaves)


METHOD = Recipe(
    name="dispatch-block-comb",
    operations=("mul",),
    summary="encoded-karatsuba-block-comb that jumps on a whole encoded byte",
    source="after Seo and Seo, IEEE Access 6 (2018)",
    default=True,
    parameters=("block", "karatsuba", "unroll"),
    variable_because="it jumps to code chosen by the multiplier's bits",
    products=_products,
)
