"""The AVR back end's parts, gathered."""

from ecckit.gen.backend import Assembly, Backend
from ecckit.gen.fields.prime.inversions import INVERSIONS
from ecckit.gen.fields.prime.products import karatsuba, scanning
from ecckit.gen.targets.avr import bytewise, hashing, scaling
from ecckit.gen.targets.avr.c_layer import LAYER
from ecckit.gen.targets.avr.job import AvrJob
from ecckit.gen.targets.avr.methods import METHODS, liu
from ecckit.gen.targets.avr.program import AvrProgram
from ecckit.gen.targets.avr.unwinding import AvrTracker
from ecckit.isa.avr.cores import AVR
from ecckit.isa.avr.parts import DEFAULT_PART, PARTS
from ecckit.isa.avr.registers import ARGUMENTS, CALL_SAVED, NAMES, ZERO_REGISTER

BACKEND = Backend(
    isa=AVR,
    c_layer=LAYER,
    parts=PARTS,
    default_part=DEFAULT_PART,
    template="avr/kernels.S.j2",
    program=AvrProgram,
    assembly=Assembly(AvrTracker, [f"r{low + 1}:r{low}" for low in ARGUMENTS], NAMES, (*CALL_SAVED, ZERO_REGISTER)),
    job=AvrJob,
    methods=METHODS,
    simple=bytewise.designs,
    plain_prepared=bytewise.plain_prepared,
    hashing=hashing.HASHING,
    scaling=scaling.designs,
    prime_methods=(
        karatsuba.method(),
        liu.METHOD,
        scanning.method(limbs=(1, 2, 3), rows=((2, 2), (4, 2), (4, 4), (4, 8))),
        *INVERSIONS,
    ),
)
