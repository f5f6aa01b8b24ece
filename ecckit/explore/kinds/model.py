"""The explorer without a chip: operation counts of the unreduced product, for any word size and number of registers."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from random import Random
from typing import ClassVar, cast

from ecckit.contract.subject import Kind, SubjectSpec
from ecckit.errors import InputError, WrongCode
from ecckit.explore.kinds.binary import BINARY
from ecckit.explore.presentation import Chart, Presentation
from ecckit.explore.space import DesignKind, DesignPoint, DesignSubject, Entry, Given, Listing
from ecckit.ref import BinaryField, counted, poly
from ecckit.ref.counted.blocks import MOST_BLOCK_WORDS
from ecckit.ref.counted.machine import WORD_BITS
from ecckit.ref.counted.registers import WINDOW

Algorithm = Callable[..., counted.Counted]

OPERATIONS = ("loads", "stores", "xors", "shifts", "masks", "bit_tests")  # The column "operations" is their sum.

# With a block of s words: the algorithm, and (p, q) for the p·s + q registers that its block product holds.
_BLOCK_METHODS: dict[str, tuple[Algorithm, int, int]] = {
    "block-comb": (counted.block_comb, 4, 1),
    "unbalanced-block-comb": (counted.unbalanced_block_comb, 4, 1),
    "encoded-block-comb": (counted.encoded_block_comb, 3, 2),
    "karatsuba-block-comb": (counted.karatsuba_block_comb, 4, 1),
    "encoded-karatsuba-block-comb": (counted.encoded_karatsuba_block_comb, 3, 2),
}
METHODS = (*_BLOCK_METHODS, "lopez-dahab-plain", "lopez-dahab-rotating", "lopez-dahab-fixed")

_SCRATCH_REGISTERS = 2  # López-Dahab passes a word of the table and a word of the product through registers
# Without --block, no block is longer than this, and no operand is cut into more blocks than this.
_USUAL_BLOCK_WORDS, _USUAL_BLOCKS = 16, 16
_FEW_WORDS = 40  # Longer operands are counted in fewer runs, since their counts vary less.

_COUNTS = {name: name.replace("_", " ") for name in (*OPERATIONS, "block_products")} | {"xors": "XORs"}
_WORK = ("operations", "word operations")


class ModelKind(DesignKind):
    """Without `registers` there are as many as a design needs. López-Dahab has no block."""

    mode, subject_kind, flag = "model", Kind.BINARY_FIELD, "--model-only"
    axes: ClassVar = {"method": "", "word_bits": "{}-bit words", "registers": "{} registers", "block": "block {}"}
    options = ("model_only", *axes)
    is_quick = True
    presentation = Presentation(
        caption="Operations of an unreduced product, counted in the model.",
        printed={name: name for name in ("degree", *axes, "registers_needed", *_COUNTS, "operations")},
        title="Field multiplication, by operation counts",
        preamble={
            "operations": "The figures are a model's mean counts of word operations for the unreduced product, not "
            "cycles. Moves, addressing and\nloops are free, and registers are those for data alone."
        },
        columns={"method": "method", "word_bits": "word (bits)", "registers": "registers"}
        | {"registers_needed": "registers needed", "block": "block (bits)", "operations": "operations", **_COUNTS},
        tip="{operations:,} operations in {registers_needed} registers",
        charts=(
            Chart(
                "Operations against block size",
                ("block", "block (bits)"),
                _WORK,
                "Lines join each method's best at each size. Designs without a block are level lines.",
                "best",
                is_per_class=True,
            ),
        ),
        by_degree=Chart(
            "Operations against degree",
            ("degree", "degree"),
            _WORK,
            "Each field's best design, with a line for each word size and register count.",
        ),
        cost="operations",
        classes=("word_bits", "registers"),
    )

    def is_asked_for(self, kind: Kind, given: Given) -> bool:
        return kind is self.subject_kind and "model_only" in given

    def subjects(self, spec: SubjectSpec) -> list[DesignSubject]:
        return BINARY.subjects(spec)

    def header(self, base: DesignPoint) -> Entry:
        return {"unit": "operations"}

    def points(self, base: DesignPoint, given: Given) -> Listing:
        widths = _checked(given.get("word_bits", [8]), "a word size in bits", *WORD_BITS)
        limits: Sequence[int | None] = [None]
        if "registers" in given:
            limits = _checked(given["registers"], "a register count", 1, 4096)
        sizes = _checked(given["block"], "a block size in bits", 1, 4096) if "block" in given else None
        for width, method, limit in product(widths, _methods(given.get("method", METHODS)), limits):
            words = -(-base.subject.degree // width)
            shortest = -(-words // _USUAL_BLOCKS)
            longest = min(words, max(_USUAL_BLOCK_WORDS, shortest))
            blocks = sizes or range(shortest * width, longest * width + 1, width)
            for block in blocks if method in _BLOCK_METHODS else [None]:
                point = base.at(method=method, word_bits=width, registers=limit, block=block)
                yield point, self._refusal(point, words)

    def _refusal(self, point: DesignPoint, words: int) -> str | None:
        width, limit = point["word_bits"], point["registers"]
        size, rest = divmod(point["block"] or 0, width)
        if rest:
            return f"the block is no whole number of {width}-bit words"
        if size > words:
            return f"the block is longer than an operand, which has {words * width} bits"
        if size > MOST_BLOCK_WORDS:
            return f"the model takes blocks of at most {MOST_BLOCK_WORDS} words"
        _, needs = self.request(point)
        return f"needs {needs} registers, and has {limit}" if limit is not None and needs > limit else None

    def request(self, point: DesignPoint) -> tuple[Algorithm, int]:
        """The algorithm with its parameters set, and its registers for data. Pointers and counters come on top."""
        degree, method, width, limit = point.subject.degree, point["method"], point["word_bits"], point["registers"]
        if method in _BLOCK_METHODS:
            algorithm, per_word, extra = _BLOCK_METHODS[method]
            size = point["block"] // width
            return partial(algorithm, block_words=size), per_word * size + extra
        if method == "lopez-dahab-plain":
            return counted.lopez_dahab_plain, _SCRATCH_REGISTERS
        if method == "lopez-dahab-rotating":
            return counted.lopez_dahab_rotating, -(-(degree + WINDOW - 1) // width) + _SCRATCH_REGISTERS
        whole = 2 * -(-degree // width)
        held = whole if limit is None else min(max(limit - _SCRATCH_REGISTERS, 1), whole)
        return partial(counted.lopez_dahab_fixed, registers=held), held + _SCRATCH_REGISTERS

    def command(self, point: DesignPoint) -> None:
        return None

    def key(self, point: DesignPoint) -> str:
        """Registers that a design doesn't use change nothing."""
        return str(point.at(registers=self.request(point)[1]).columns())

    def measure(self, point: DesignPoint) -> Entry:
        run, needs = self.request(point)
        counts = _mean_counts(cast(BinaryField, point.subject.parsed.field), point["method"], point["word_bits"], run)
        return {"registers_needed": needs, **counts}


def _checked(values: Sequence[int], what: str, low: int, high: int) -> list[int]:
    if not values:
        raise InputError(f"give {what}")
    for value in values:
        if not low <= value <= high:
            raise InputError(f"{what} must be from {low} to {high}, and {value} is not")
    return sorted(set(values))


def _methods(names: Sequence[str]) -> list[str]:
    wanted = [name.strip().lower().replace("_", "-") for name in names]
    for name in wanted or [""]:
        if name not in METHODS:
            raise InputError(f"the model counts no method {name[:80]!r}; choose from {', '.join(METHODS)}")
    return [name for name in METHODS if name in wanted]


def _mean_counts(field: BinaryField, method: str, width: int, run: Algorithm) -> Entry:
    """A comb adds once for each set bit, so each multiplier is followed by its complement, which evens that out."""
    rng, m = Random(field.degree), field.degree
    runs = []
    for _ in range(2 if m <= _FEW_WORDS * width else 1):
        a, multiplier = rng.getrandbits(m), rng.getrandbits(m)
        for b in (multiplier, multiplier ^ (1 << m) - 1):
            value, counts = run(field, a, b, word_bits=width)
            if value != poly.mul(a, b):
                raise WrongCode(f"the model of {method} on {width}-bit words multiplied {a:#x} by {b:#x} wrongly")
            runs.append(vars(counts))
    means = {name: round(sum(each[name] for each in runs) / len(runs)) for name in _COUNTS}
    return {**means, "operations": sum(means[name] for name in OPERATIONS)}


MODEL = ModelKind()
