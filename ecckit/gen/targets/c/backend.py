"""The C back end's parts, gathered."""

from functools import partial
from math import inf

from ecckit.gen.backend import Backend
from ecckit.gen.fields.binary.words import methods, scaling, simple
from ecckit.gen.fields.binary.words.hashing import hashing
from ecckit.gen.fields.binary.words.job import WordJob
from ecckit.gen.fields.binary.words.methods import looped_comb, table_square
from ecckit.gen.fields.prime.inversions import INVERSIONS
from ecckit.gen.fields.prime.products import fips, karatsuba, scanning
from ecckit.gen.method import Cost
from ecckit.gen.targets.c import holes
from ecckit.gen.targets.c.c_layer import LAYER
from ecckit.gen.targets.c.program import CProgram
from ecckit.gen.targets.c.wiping import wiping
from ecckit.isa.c.cores import PORTABLE_C
from ecckit.isa.c.parts import DEFAULT_PART, PARTS


class CJob(WordJob):
    word, program_type, call_stack = 32, CProgram, 140
    scale, run, base_sizes, fold_blocks = Cost(0.6, 5, 6), 4, range(2, 9), (1, 2)


METHODS = (
    holes.METHOD,
    looped_comb.method("lopez-dahab", "a comb with a table of multiples, in loops", "López and Dahab (2000)"),
    *methods.MUL,
    table_square.METHOD,
    *methods.SQR,
    *methods.INV,
    *methods.REDUCE,
)

BACKEND = Backend[WordJob](
    isa=PORTABLE_C,
    c_layer=LAYER,
    parts=PARTS,
    default_part=DEFAULT_PART,
    template="c/kernels.c.j2",
    program=CProgram,
    assembly=None,
    job=CJob,
    methods=METHODS,
    simple=simple.designs,
    plain_prepared=simple.plain_prepared,
    hashing=hashing(wiping, has_tables=False),
    scaling=partial(scaling.designs, has_tables=False),
    prime_methods=(karatsuba.method(most_bits=64), fips.METHOD, scanning.method(), *INVERSIONS),
    bare_kernels_from=inf,
)
