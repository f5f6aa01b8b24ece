"""The Thumb back end's parts, gathered."""

from dataclasses import replace

from ecckit.gen.backend import Assembly, Backend
from ecckit.gen.fields.binary.words import methods, scaling, simple
from ecckit.gen.fields.binary.words.hashing import hashing
from ecckit.gen.fields.binary.words.job import WordJob
from ecckit.gen.fields.binary.words.methods import looped_comb, table_square
from ecckit.gen.fields.prime.inversions import INVERSIONS
from ecckit.gen.fields.prime.products import karatsuba, operand_caching, scanning
from ecckit.gen.method import Cost
from ecckit.gen.targets.thumb import de_clercq, holes, strips
from ecckit.gen.targets.thumb.c_layer import LAYER, WIDE_LAYER
from ecckit.gen.targets.thumb.program import ThumbProgram
from ecckit.gen.targets.thumb.unwinding import ThumbTracker
from ecckit.gen.targets.thumb.wide_program import LongProgram, WideProgram
from ecckit.gen.targets.thumb.wiping import wiping
from ecckit.isa.core import Capability
from ecckit.isa.thumb.cores import THUMB
from ecckit.isa.thumb.parts import DEFAULT_PART, PARTS
from ecckit.isa.thumb.registers import ARGUMENTS, CALL_SAVED, NAMES


class ThumbJob(WordJob):
    word, program_type, call_stack, row_run = 32, ThumbProgram, 36, 4
    scale, run, base_sizes = Cost(0.8, 0.8, 3), 3, range(2, 13)
    fold_blocks: tuple[int, ...] = (1, 2, 3, 4)


class WideJob(ThumbJob):
    program_type, call_stack = WideProgram, 40
    scale, run, fold_blocks = Cost(0.5, 0.9, 3), 4, (1, 2, 3, 4, 6)


class LongJob(WideJob):
    program_type = LongProgram


METHODS = (
    strips.METHOD,
    looped_comb.method(
        "lopez-dahab", "the paper's method A: loops, and the product in memory", "López and Dahab (2000)"
    ),
    de_clercq.ROTATING,
    de_clercq.FIXED,
    *methods.MUL,
    table_square.METHOD,
    *methods.SQR,
    *methods.INV,
    *methods.REDUCE,
)

BACKEND = Backend[WordJob](
    isa=THUMB,
    c_layer=LAYER,
    parts=PARTS,
    default_part=DEFAULT_PART,
    template="thumb/kernels.S.j2",
    program=ThumbProgram,
    assembly=Assembly(ThumbTracker, [NAMES[each] for each in ARGUMENTS], NAMES, CALL_SAVED),
    job=ThumbJob,
    methods=METHODS,
    simple=simple.designs,
    plain_prepared=simple.plain_prepared,
    hashing=hashing(wiping),
    scaling=scaling.designs,
    prime_methods=(karatsuba.method(), scanning.method(rows=((1, 1), (1, 2), (2, 2))), *INVERSIONS),
    bare_kernels_from=8 * 1024,
)

WIDE_BACKEND = replace(
    BACKEND,
    needs=frozenset({Capability.WIDE_INSTRUCTIONS}),
    c_layer=WIDE_LAYER,
    program=WideProgram,
    job=WideJob,
    bare_kernels_from=0,
)

LONG_BACKEND = replace(
    WIDE_BACKEND,
    needs=WIDE_BACKEND.needs | {Capability.LONG_MULTIPLY},
    program=LongProgram,
    job=LongJob,
    methods=(*WIDE_BACKEND.methods, holes.METHOD),
    prime_methods=(operand_caching.METHOD, *WIDE_BACKEND.prime_methods),
)
