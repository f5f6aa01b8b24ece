"""The MSP430 back end's parts, gathered."""

from dataclasses import replace

from ecckit.gen.backend import Assembly, Backend
from ecckit.gen.fields.binary.words import methods, scaling, simple
from ecckit.gen.fields.binary.words.hashing import hashing
from ecckit.gen.fields.binary.words.job import WordJob
from ecckit.gen.fields.binary.words.methods import looped_comb, table_square
from ecckit.gen.fields.binary.words.methods.table_square import byte_index, look_up, squares
from ecckit.gen.fields.prime.inversions import INVERSIONS
from ecckit.gen.fields.prime.products import karatsuba, scanning
from ecckit.gen.ir.values import Value
from ecckit.gen.ir.words import WordProgram
from ecckit.gen.method import Cost
from ecckit.gen.targets.msp430 import columns, rows, slice_square, stream_square, tinyecck
from ecckit.gen.targets.msp430.c_layer import LAYER
from ecckit.gen.targets.msp430.program import LongMultiplierProgram, Msp430Program
from ecckit.gen.targets.msp430.unwinding import Msp430Tracker
from ecckit.gen.targets.msp430.wiping import wiping
from ecckit.isa.core import Capability
from ecckit.isa.msp430.cores import MSP430
from ecckit.isa.msp430.parts import DEFAULT_PART, PARTS
from ecckit.isa.msp430.registers import ARGUMENTS, CALL_SAVED, NAMES


class Msp430Job(WordJob):
    word, program_type, call_stack = 16, Msp430Program, 16
    scale, run, base_sizes, fold_blocks = Cost(1.1, 1.3, 2), 6, range(3, 23), (1, 2, 3, 4, 5, 6, 8)
    fold_trials = 5

    def interleave(self, program: WordProgram, even: Value, odd: Value) -> tuple[Value, Value]:
        if self.cached_flash:
            return super().interleave(program, even, odd)

        def half(place: int) -> Value:
            lanes = zip((squares(self), squares(self, factor=2)), (even, odd), (0x5555, 0xAAAA), strict=True)
            first, second = (look_up(program, t, byte_index(program, lane, place), mask) for t, lane, mask in lanes)
            return program.defer(program.masks[first] | program.masks[second], lambda: program.xor(first, second))

        return half(0), half(1)


METHODS = (
    columns.METHOD,
    rows.METHOD,
    *tinyecck.METHODS,
    looped_comb.method(
        "lopez-dahab", "a comb with a table of multiples, in loops", "López and Dahab (2000)", rolled=True
    ),
    *methods.MUL,
    table_square.METHOD,
    stream_square.METHOD,
    slice_square.METHOD,
    *methods.SQR,
    *methods.INV,
    *methods.REDUCE,
)

BACKEND = Backend[WordJob](
    isa=MSP430,
    c_layer=LAYER,
    parts=PARTS,
    default_part=DEFAULT_PART,
    template="msp430/kernels.S.j2",
    program=Msp430Program,
    assembly=Assembly(Msp430Tracker, [NAMES[each] for each in ARGUMENTS], NAMES, CALL_SAVED),
    job=Msp430Job,
    methods=METHODS,
    simple=simple.designs,
    plain_prepared=simple.plain_prepared,
    hashing=hashing(wiping),
    scaling=scaling.designs,
    prime_methods=(karatsuba.method(), scanning.method(rows=((1, 2),)), *INVERSIONS),
)

LONG_BACKEND = replace(
    BACKEND,
    needs=frozenset({Capability.DOUBLE_WORD_MULTIPLIER}),
    c_layer=replace(LAYER, support={**LAYER.support, "wipe": (46, 2)}),
    program=LongMultiplierProgram,
    prime_methods=(karatsuba.method(), scanning.method(limbs=(1, 2), rows=((1, 2), (2, 2))), *INVERSIONS),
)
