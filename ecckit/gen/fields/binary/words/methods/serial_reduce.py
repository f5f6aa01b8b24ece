"""The smallest reduction for a dense polynomial: long division, one bit at a time."""

from collections.abc import Iterator

from ecckit.gen.fields.binary.job import Recipe, Reduction
from ecckit.gen.fields.binary.reduction import REDUCTION_BOUNDS, Called
from ecckit.gen.fields.binary.words.job import WordJob
from ecckit.gen.fields.binary.words.shifting import shift_up
from ecckit.gen.fields.binary.words.simple import copy
from ecckit.gen.ir.values import ZERO


def _reductions(job: WordJob) -> Iterator[Reduction]:
    """Horner's rule, in place: the top words of t are reduced already, and the bits of the rest are shifted in."""
    boundary, ragged = divmod(job.bits, job.word)
    rest = 2 * job.size - boundary
    program = job.routine("divide", "rt")
    result, wide = map(program.at, program.arguments)
    remainder, source = wide.own() + rest, wide + (rest - 1)
    terms = job.table("modulus", job.split(job.field.modulus, boundary + 1), "The polynomial, lowest word first.")
    modulus = program.at(terms)
    program.phase("reduce", "the remainder's top word lies just past t")
    remainder.store(boundary, ZERO)
    with program.loop("word", rest, {source.pointer: -1}):
        incoming = program.variable(source.load(0))
        with program.loop("bit", job.word, {}):
            shift_up(program, remainder, boundary + 1, 1, incoming)
            program.assign(incoming, program.shifted(incoming, 1))
            program.phase("reduce", "add the polynomial if x^m is set")
            mask = program.variable(program.bit_mask(remainder.load(boundary), ragged))
            with program.loop("add", boundary + 1, {remainder.pointer: 1, modulus.pointer: 1}):
                remainder.add(0, program.and_(modulus.load(0), mask))
    program.phase("store", "store the result")
    copy(program, result, remainder, job.size)
    yield Called(
        job,
        METHOD.name,
        "long division",
        program.finish("r = t mod f, by long division. It overwrites t.", REDUCTION_BOUNDS),
        slack=1,
    )


METHOD = Recipe(
    name="serial-reduce",
    operations=("reduce",),
    summary="long division a bit at a time: the least flash for a dense polynomial",
    source="textbook",
    default=True,
    reductions=_reductions,
)
