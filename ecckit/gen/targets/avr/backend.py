"""The AVR back end's parts, gathered."""

from ecckit.gen.fields.binary.offers import Backend
from ecckit.gen.targets.avr import bytewise, hashing
from ecckit.gen.targets.avr.c_layer import LAYER
from ecckit.gen.targets.avr.job import AvrJob
from ecckit.gen.targets.avr.methods import METHODS
from ecckit.isa.avr.cores import AVR
from ecckit.isa.avr.parts import DEFAULT_PART, PARTS

BACKEND = Backend(
    isa=AVR,
    c_layer=LAYER,
    parts=PARTS,
    default_part=DEFAULT_PART,
    template="avr/kernels.S.j2",
    job=AvrJob,
    methods=METHODS,
    simple=bytewise.designs,
    plain_prepared=bytewise.plain_prepared,
    hashes=hashing.designs,
)
