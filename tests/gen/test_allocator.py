"""Random programs, run in the simulator and in Python."""

from functools import partial
from random import Random

import pytest
from gen import integer_programs
from gen.building import ONE_BUILD, build, c_builds
from gen.integer_programs import RandomIntegerProgram
from gen.word_programs import WORDS, RandomProgram
from verify.commands import ecckit

from ecckit.gen.backends import TARGETS, target_of
from ecckit.gen.fields.binary import library as binary
from ecckit.gen.ir.values import ZERO
from ecckit.gen.kinds import generate, make_request
from ecckit.gen.method import Design, Problem
from ecckit.gen.routine import flash
from ecckit.gen.targets.avr.addressing import Invoke
from ecckit.gen.targets.avr.code import Code
from ecckit.gen.targets.avr.operations import Fixed
from ecckit.gen.targets.avr.program import AvrProgram
from ecckit.gen.targets.thumb.select import ThumbSelector
from ecckit.isa.avr.parts import PARTS
from ecckit.isa.avr.registers import X, Z
from ecckit.isa.targets import EVERY_PART
from ecckit.ref import BinaryField
from ecckit.sim.machine import Caller, MemoryOperand
from ecckit.verify import link

PART = PARTS["atmega128"]
SIZE = 96  # bytes: far more live values than registers, and a frame beyond one displacement
WORD_SEEDS = [
    *range(30),
    195,  # MSP430: a sum with a constant is shifted through the carry
    379,  # Thumb: a run of stores leaves no register for its pointer
    486,  # MSP430: fetching a store's pointer spills a value, while the word to store is in a slot
]
INTEGER_SEEDS = range(15)


def complement(registers, clobbers):
    code = Code("complement", PART)
    code.each("com", registers)
    code.each("clr", clobbers)
    code.emit("ret")
    return code.finish()


def random_program(rng, data):
    """Returns the routine, and the bytes that it should write given `data`."""
    program = AvrProgram("sqr", "ra", PART, public=True)
    result, operand = program.arguments
    cursor = program.point(rng.choice([X, Z]), operand)
    order = rng.sample(range(SIZE), SIZE)
    live = [(cursor.load(index), data[index]) for index in order] + [(ZERO, 0)]
    program.release(X, Z)
    for _ in range(400):
        near = live[-rng.choice([3, 12, 40, len(live)]) :]
        (a, x), (b, y) = rng.choices(near, k=2)
        mask, kind = rng.randrange(256), rng.randrange(7)
        if kind < 2:
            live.append((program.xor(a, b), x ^ y))
        elif kind == 2:
            live.append((program.keep(a, mask), x & mask))
        elif kind == 3:
            live.append((program.merge(a, b, mask), x & mask | y & ~mask))
        elif kind == 4:
            live.append((program.swap(a), (x << 4 | x >> 4) & 255))
        elif kind == 5:
            values, known = zip(*rng.choices(near, k=rng.randint(1, 16)), strict=True)
            number, left = int.from_bytes(bytes(known), "little"), rng.random() < 0.5
            shifted = (number << 1 if left else number >> 1).to_bytes(len(known) + 1, "little")
            live += zip(program.shift(values, left), shifted, strict=False)
        else:  # a call with its operands in any registers, which forces cycles of moves
            registers = rng.sample(range(26), rng.randint(1, 24))
            pinned, scratch = registers[: rng.randint(1, len(registers))], registers[-2:]
            routine = complement(pinned, [register for register in scratch if register not in pinned])
            values, known = zip(*rng.choices(near, k=len(pinned)), strict=True)
            outputs = program.fixed(Fixed((Invoke(routine),), tuple(pinned), tuple(pinned), routine.clobbers), values)
            live += zip(outputs, (byte ^ 255 for byte in known), strict=True)
    out, expected = program.point(rng.choice([X, Z]), result), bytearray(SIZE)
    for index in rng.sample(range(SIZE), SIZE):
        (a, x), (b, y) = rng.choice(live[-100:]), rng.choice(live)
        out.store(index, program.xor(a, b))
        expected[index] = x ^ y
    return program.finish(), bytes(expected)


@pytest.mark.parametrize("seed", range(20))
def test_a_random_program_computes_what_it_says(monkeypatch, tmp_path, seed):
    rng = Random(seed)
    data = rng.randbytes(SIZE)
    routine, expected = random_program(rng, data)
    monkeypatch.setattr(binary, "select", lambda request, progress: {"sqr": Design("random", "", (routine,))})
    build(tmp_path, str(8 * SIZE), only=["sqr"])
    answer = ecckit("run", tmp_path, "sqr", data[::-1].hex(), "--json").json
    assert answer["result"] == [expected[::-1].hex()]
    assert answer["cycles"] == routine.cycles


def random_word_program(mcu, seed):
    part, rng = EVERY_PART[mcu], Random(seed)
    job = target_of(part).job(Problem(BinaryField(8), part, constant_time=False))
    return RandomProgram(job, rng, bytearray(3 * WORDS * job.word // 8), steady=seed % 2)


@pytest.mark.parametrize("seed", WORD_SEEDS)
@pytest.mark.parametrize("mcu", ["msp430f1611", "cortex-m0plus", "cortex-m4"])
@pytest.mark.sweep
def test_a_random_program_with_loops_and_calls_computes_what_it_says(monkeypatch, tmp_path, mcu, seed):
    made = random_word_program(mcu, seed)
    rng, routine, size = made.rng, made.routine, WORDS * made.width
    monkeypatch.setattr(binary, "select", lambda request, progress: {"mul": Design("random", "", (routine,))})
    build(tmp_path, "8", target=None, mcu=mcu, name="f", only=["mul"], timing="variable")
    [library] = link(tmp_path)
    assert (library.flash(), library.machine.program.warnings) == (flash([routine]), "")
    start = library.machine.operand_memory.start
    for _ in range(4):
        made.memory[: 3 * size] = data = rng.randbytes(3 * size)
        operands = [
            MemoryOperand(name, start + index * (size + 8), size, data[index * size :][:size], updated=name == "r")
            for index, name in enumerate("rab")
        ]
        outcome = library.machine.call("f_mul", operands, Caller(garbage=rng.getrandbits(64)), limit=10**7)
        made.run(0, size, 2 * size)
        assert outcome.fault is None
        assert outcome.output == made.memory[:size]
        assert outcome.stack <= routine.stack
        if made.steady:
            assert (outcome.cycles, outcome.stack) == (round(routine.cycles), routine.stack)


@pytest.mark.parametrize("seed", INTEGER_SEEDS)
@pytest.mark.parametrize("mcu", [*(backend.default_part for backend in TARGETS.values()), "cortex-m3", "cortex-m4"])
@pytest.mark.sweep
def test_a_random_program_with_carries_computes_what_it_says(monkeypatch, tmp_path, mcu, seed):
    part, rng, count = EVERY_PART[mcu], Random(seed), integer_programs.WORDS
    backend = target_of(part)
    width = backend.word_bits // 8
    made = RandomIntegerProgram(partial(backend.program, part=part, integers=True), rng, [0] * 3 * count, seed % 2)
    routine, size = made.routine, count * width
    monkeypatch.setattr(binary, "select", lambda request, progress: {"mul": Design("random", "", (routine,))})
    build(tmp_path, "8", target=None, mcu=mcu, name="f", only=["mul"], timing="variable")
    with c_builds(ONE_BUILD):
        [library] = link(tmp_path)
    start = library.machine.operand_memory.start
    for _ in range(6):
        edges = [0, 1, (1 << 8 * width) - 1]
        made.memory[: 3 * count] = [rng.choice([*edges, rng.getrandbits(8 * width)]) for _ in range(3 * count)]
        data = b"".join(word.to_bytes(width, "little") for word in made.memory)
        operands = [
            MemoryOperand(name, start + index * (size + 8), size, data[index * size :][:size], updated=name == "r")
            for index, name in enumerate("rab")
        ]
        outcome = library.machine.call("f_mul", operands, Caller(garbage=rng.getrandbits(64)), limit=10**7)
        made.run(0, count, 2 * count)
        assert outcome.fault is None
        assert outcome.output == b"".join(word.to_bytes(width, "little") for word in made.memory[:count])
        if made.steady and not backend.compiled:
            assert (outcome.cycles, outcome.stack) == (round(routine.cycles), routine.stack)


def test_a_loop_that_spills_gets_fewer_pinned_variables(monkeypatch):
    def cycles():
        request = make_request("2^255-19", "thumb", only=["mul"], methods=["product-scanning"], max_flash=400)
        return generate(request).manifest.functions["mul"].cycles

    searched = cycles()
    monkeypatch.setattr(ThumbSelector, "pin_limits", ThumbSelector.pin_limits[:1])
    assert searched < 0.9 * cycles()
