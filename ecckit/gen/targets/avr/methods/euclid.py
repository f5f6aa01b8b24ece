"""Inversion by Euclid's algorithm, in the division steps of Bernstein and Yang (2019), eight at a time.

F starts as the polynomial and G as the operand, both with their leading coefficient in the top bit. A step is:

    if G's top bit is set:  if delta > 0: swap F and G, and negate delta;  G += F
    G *= x;  delta += 1

The cofactors V and R take the same steps, and V ends as the inverse. Eight steps depend only on the top bytes of F and
G, so a batch first records its decisions and then replays them on whole blocks of registers. F and G shrink from the
bottom. V and R would grow at the top, so each batch writes them one byte lower. Pairs are interleaved in memory.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from ecckit.gen.fields.binary.job import Recipe
from ecckit.gen.method import Candidate, Chosen, Design
from ecckit.gen.routine import Routine
from ecckit.gen.targets.avr.code import Code
from ecckit.gen.targets.avr.frame import AvrFrame, point_into_frame, reload_frame_pointer
from ecckit.gen.targets.avr.job import AvrJob
from ecckit.isa.avr.registers import ARGUMENTS, X, Y, Z

_STEPS = 8
# The replay's own registers. The two blocks take those from r0 up.
_ADDS, _SWAPS, _LIMIT = 26, 27, Z
_ROUNDS, _ADD_MASK, _SWAP_MASK, _SCRATCH = 20, 21, 22, 24
# Words in the frame. F and G are live from _FG_LOW up, and V and R from _VR_LOW up.
_RESULT, _DELTA, _BATCHES, _FG_LOW, _VR_LOW, _ARRAYS = 1, 3, 5, 7, 9, 11


@dataclass(frozen=True)
class _Shape:
    """Offsets are into the frame, and point at the first of a pair of bytes."""

    bits: int
    block: int

    @property
    def top_bit(self) -> int:
        return self.bits | 7

    @property
    def batches(self) -> int:
        """G is taken to have degree `top_bit`, and each step takes one from the sum of the degrees."""
        return -(-(self.bits + self.top_bit) // _STEPS)

    @property
    def one(self) -> int:
        """The bit at which R starts, so that V ends at bit 0."""
        return _STEPS * self.batches - self.top_bit

    @property
    def vr(self) -> int:
        return _ARRAYS

    @property
    def vr_top(self) -> int:
        return self.vr + 2 * (self.one // 8)

    @property
    def fg(self) -> int:
        """Between the arrays lie zeros, into which the last block of either may run."""
        return self.vr_top + 2 * (self.block + 1)

    @property
    def fg_top(self) -> int:
        return self.fg + 2 * (self.bits // 8)


def _replay(job: AvrJob, shape: _Shape, masked: bool) -> Routine:
    """Applies the batch to the blocks from Y to Z: upward, writing a byte lower, if T is set, and else downward."""
    code = Code("replay", job.part)
    code.constant_time = masked
    width = shape.block + 1  # the lowest byte only feeds the one above it
    first, second = range(width), range(width + width % 2, 2 * width + width % 2)
    code.phase("replay")

    def store(f: range, g: range) -> None:
        code.emit("brts", code.local(f"lower{f[0]}"))
        code.emit("adiw", Y, 2)
        code.spend(-0.5)
        code.label(f"lower{f[0]}")
        for index in range(shape.block):
            code.each("std", (f[index + 1], g[index + 1]), (Y, Y), (2 * index, 2 * index + 1))

    block = code.label("block")
    for index in range(width):
        code.each("ldd", (first[index], second[index]), (Y, Y), (2 * index, 2 * index + 1))
    if masked:
        _masked_steps(code, first, second)
        store(first, second)
    else:
        for f, g in ((first, second), (second, first)):
            with code.often(0.5):
                _branching_steps(code, f, g)
                store(f, g)
                if f is first:
                    code.emit("rjmp", code.local("next"))
    code.label("next")
    with code.often(0.5):
        code.emit("brts", code.local("up"))
        code.advance(Y, -2 * width)
        code.compare(Y, _LIMIT)
        code.emit("rjmp", code.local("more"))
        code.label("up")
        code.advance(Y, 2 * shape.block)
        code.compare(_LIMIT, Y)
    code.label("more")
    code.emit("brcs", code.local("done"))
    code.emit("rjmp", block)
    code.label("done")
    with code.often(0):
        code.emit("ret")
    return code.finish(
        "(F, G) = (F, G) after the batch's eight steps, and likewise for V and R.",
        "Bounds: it takes the blocks from Y to Z. With T set it goes up and writes a byte lower; else it goes down.",
        f"Registers: r0-r{first[-1]} and r{second[0]}-r{second[-1]} the blocks, r{_ADDS} adds, r{_SWAPS} no-swaps.",
    )


def _branching_steps(code: Code, f: range, g: range) -> None:
    """There are two copies of this, with the blocks' roles exchanged. A swap is a jump to the other."""
    for step in range(_STEPS):
        bit = _STEPS - 1 - step
        code.emit("sbrs", _ADDS, bit)
        with code.often(0.5):
            code.emit("rjmp", code.local(f"shift{step}_r{g[0]}"))
            code.emit("sbrs", _SWAPS, bit)
            with code.often(0.5):
                code.emit("rjmp", code.local(f"add{step}_r{f[0]}"))
            code.spend(1.5)
            code.label(f"add{step}_r{g[0]}")
            code.each("eor", g, f)
        code.label(f"shift{step}_r{g[0]}")
        code.shift_left(g)


def _masked_steps(code: Code, f: range, g: range) -> None:
    with code.loop("step", _ROUNDS, _STEPS):
        for record, mask in ((_ADDS, _ADD_MASK), (_SWAPS, _SWAP_MASK)):
            code.emit("lsl", record)
            code.emit("sbc", mask, mask)
            code.emit("sub", record, mask)  # the bit comes round, for the next block
        code.emit("com", _SWAP_MASK)
        # G += F, and then on a swap F += G, which makes F the old G.
        for target, source, mask in ((g, f, _ADD_MASK), (f, g, _SWAP_MASK)):
            for index in range(0, len(f), 2):
                code.emit("movw", _SCRATCH, source[index])
                code.each("and", (_SCRATCH, _SCRATCH + 1), (mask, mask))
                code.each("eor", target[index : index + 2], (_SCRATCH, _SCRATCH + 1))
        code.shift_left(g)


def _decide(code: Code, shape: _Shape) -> None:
    """Takes eight steps on the top bytes, with masks. The frame holds -delta, whose sign says whether to swap."""
    f, g, add, swap, scratch, minus_delta = 0, 1, _ADD_MASK, _SWAP_MASK, 23, (24, 25)
    code.phase("decide", "decide the batch's steps from the top bytes")
    point_into_frame(code, Z, shape.fg_top)
    code.each("ldd", (f, g), (Z, Z), (0, 1))
    _word(code, "ldd", minus_delta[0], _DELTA)
    code.emit("lsl", f)  # G is shifted before the addition here, so F is too
    with code.loop("decide", _ROUNDS, _STEPS):
        code.emit("lsl", g)
        code.emit("sbc", add, add)
        code.emit("rol", _ADDS)
        code.emit("mov", swap, minus_delta[1])
        code.emit("lsl", swap)
        code.emit("sbc", swap, swap)
        code.emit("and", swap, add)
        for target, source, mask in ((g, f, add), (f, g, swap)):
            code.emit("mov", scratch, source)
            code.emit("and", scratch, mask)
            code.emit("eor", target, scratch)
        code.each("eor", minus_delta, (swap, swap))  # a swap complements it, and any other step takes one off
        code.emit("com", swap)
        code.emit("add", minus_delta[0], swap)
        code.emit("adc", minus_delta[1], swap)
        code.emit("lsl", swap)
        code.emit("rol", _SWAPS)
    _word(code, "std", minus_delta[0], _DELTA)


def _word(code: Code, access: str, pair: int, offset: int) -> None:
    code.each(access, (pair, pair + 1), (Y, Y), (offset, offset + 1))


def _start(code: Code, job: AvrJob, shape: _Shape, size: int) -> None:
    code.phase("load", "clear the frame; F = f, G = a, V = 0, R = 1")
    _word(code, "std", ARGUMENTS[0], _RESULT)
    point_into_frame(code, Z, _ARRAYS)
    with code.loop("clear", 24, size + 1 - _ARRAYS):
        code.emit("st+", 1, Z)
    code.emit("movw", X, ARGUMENTS[1])
    point_into_frame(code, Z, shape.fg)
    with code.loop("load", 24, job.size):
        code.emit("ld+", 0, X)
        code.each("st+", (1, 0), (Z, Z))
    modulus = (job.field.modulus << shape.top_bit - job.bits).to_bytes(job.bits // 8 + 1, "little")
    constants = {shape.fg + 2 * index: byte for index, byte in enumerate(modulus) if byte}
    position = shape.fg + 2 * job.size
    for offset, byte in sorted({**constants, shape.vr_top + 1: 1 << shape.one % 8}.items(), reverse=True):
        if not 0 <= offset - position < 64:
            code.advance(Z, offset - 62 - position)
            position = offset - 62
        code.emit("ldi", 24, byte)
        code.emit("std", 24, Z, offset - position)
    for value, offset in ((shape.top_bit - job.bits, _DELTA), (shape.batches, _BATCHES)):
        code.load_word(24, value)
        _word(code, "std", 24, offset)
    for array, offset in ((shape.fg, _FG_LOW), (shape.vr_top, _VR_LOW)):
        point_into_frame(code, 24, array)
        _word(code, "std", 24, offset)


def _build(job: AvrJob, block: int, masked: bool) -> Routine:
    shape = _Shape(job.bits, block)
    replay = _replay(job, shape, masked)
    code = Code("inv", job.part)
    frame = AvrFrame.of({1, 16, 17, *replay.clobbers}, size=shape.fg_top + 1)
    frame.enter(code)
    _start(code, job, shape, frame.size)

    def run(lengths: list[int]) -> None:
        """Calls the replay, which covers that many bytes in each batch."""
        code.call(replay)
        blocks = sum(-(-length // block) for length in lengths) / len(lengths)
        code.spend((blocks - 1) * replay.cycles + 4 * (2 - blocks))
        reload_frame_pointer(code)

    def unless_zero(pointer: int, offset: int, label: str, branch: str) -> None:
        code.each("ldd", (0, 1), (pointer, pointer), (offset, offset + 1))
        code.emit("or", 0, 1)
        code.emit(branch, code.local(label))

    batches, length, pace = range(shape.batches), job.bits // 8 + 1, 1 if masked else 0.5
    with code.repeat("batch", shape.batches):
        _decide(code, shape)
        code.phase("replay", "F and G, from the top down")
        _word(code, "ldd", _LIMIT, _FG_LOW)
        code.advance(_LIMIT, -2 * block)
        code.advance(Y, shape.fg_top - 2 * block)
        code.emit("clt")
        run([min(length, shape.batches - batch) if masked else max(length - batch // 2, 1) for batch in batches])
        code.comment("V and R, from the bottom up")
        point_into_frame(code, _LIMIT, shape.vr_top)
        _word(code, "ldd", 24, _VR_LOW)
        code.emit("movw", Y, 24)
        code.advance(Y, -2)
        code.emit("set")
        run([min(int(batch * pace) + 2, shape.one // 8 + 1) for batch in batches])

        code.phase("decide", "V and R reach a byte lower, as far as the array does")
        _word(code, "ldd", Z, _VR_LOW)
        code.advance(Z, -2)
        if not masked:
            unless_zero(Z, 0, "grown", "breq")
        point_into_frame(code, 24, shape.vr)
        code.compare(24, Z)
        code.emit("brcc", code.local("grown"))
        _word(code, "std", Z, _VR_LOW)
        code.label("grown")
        code.comment(
            "F and G drop their lowest byte once it " + ("can't reach the top in time" if masked else "is zero")
        )
        _word(code, "ldd", Z, _FG_LOW)
        _word(code, "ldd", 24, _BATCHES)
        if masked:
            code.load_word(22, length)
            code.compare(22, 24)
            code.emit("brcs", code.local("shrunk"))
        else:
            unless_zero(Z, 0, "shrunk", "brne")
        code.advance(Z, 2)
        _word(code, "std", Z, _FG_LOW)
        code.label("shrunk")
        code.count_down(24)
        _word(code, "std", 24, _BATCHES)

    code.phase("store", "r = V")
    _word(code, "ldd", X, _RESULT)
    point_into_frame(code, Z, shape.vr)
    with code.loop("store", 24, job.size):
        code.each("ld+", (0, 1), (Z, Z))
        code.emit("st+", 0, X)
    frame.leave(code)
    return code.finish(
        "The frame holds r, -delta, the batches left, where each array is live from, V with R, and F with G."
    )


def _candidates(job: AvrJob, function: str, chosen: Chosen) -> Iterator[Candidate]:
    def designs() -> list[Candidate]:
        shapes = [(block, True) for block in (1, 3, 5, 7, 9)]  # with the byte below, a whole number of pairs
        shapes += [(block, False) for block in (1, 2, 3, 4, 6, 8, 10, 11) if not job.constant_time]
        return [
            Candidate.of(Design(METHOD.name, f"division steps with {kind} on {block}-byte blocks", (routine,)))
            for block, masked in shapes
            for kind, routine in [("masks" if masked else "branches", _build(job, block, masked))]
        ]

    yield from job.once(METHOD.name, designs)


METHOD = Recipe(
    name="euclid",
    operations=("inv",),
    summary="Euclid's algorithm in batches of division steps, with branches or, for constant time, masks",
    source="after Bernstein and Yang (2019)",
    default=True,
    candidates=_candidates,
)
