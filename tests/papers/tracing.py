"""Runs a generated function in the prover's interpreter, and lists its instructions and its accesses to memory.

The operands are known numbers and their addresses stay symbolic, so each access says which operand it is to.
"""

import random
from collections import Counter
from typing import NamedTuple

from ecckit.contract import manifest as manifests
from ecckit.sim import find_target
from ecckit.sim.machine import Build
from ecckit.verify.library import field_of, own_sources
from ecckit.verify.proof.alu import Alu
from ecckit.verify.proof.calls import Call, Rules, SymbolicOperand
from ecckit.verify.proof.core import RETURN, Jump
from ecckit.verify.proof.cores import CORES
from ecckit.verify.proof.state import State
from ecckit.verify.proof.taint import Taint

STACK, FLASH = "the stack", "flash"
_RULES = Rules(is_constant=False, has_multiplier=True)
_MOST_STEPS = 200_000

# The counted instructions, as (mask, value). An instruction's first word is the low half, and its last the high.
_OPCODES = {
    "avr": {
        "xor": [(0xFC00, 0x2400)],  # eor
        "multiply": [(0xFC00, 0x9C00)],  # mul
        "call": [(0xF000, 0xD000), (0xFE0E, 0x940E), (0xFFEF, 0x9509)],  # rcall, call, and icall or eicall
        "bit test": [(0xF807, 0xF000), (0xFC08, 0xFC00)],  # brcs or brcc, and sbrc or sbrs
        "flash load": [(0xFE0C, 0x9004), (0xFFEF, 0x95C8)],  # the forms of lpm and elpm
    },
    "msp430": {"multiply": [(0xFFFF_F08F, 0x0138_4082)]},  # a mov to OP2, which starts the hardware multiplier
    "thumb": {"multiply": [(0xFFC0, 0x4340)]},  # muls
}


class Access(NamedTuple):
    is_store: bool
    memory: str  # an operand's name, STACK or FLASH
    address: int  # within that memory
    value: object
    in_subroutine: bool


class Trace(NamedTuple):
    target: str
    result: int  # it is wrong if it went through MSP430's multiplier, which the interpreter doesn't compute
    opcodes: list[int]
    subroutine_opcodes: list[int]  # those of them that are outside the public function
    accesses: list[Access]

    def executed(self, kind, *, in_subroutines=False):
        patterns, opcodes = _OPCODES[self.target][kind], self.subroutine_opcodes if in_subroutines else self.opcodes
        times = Counter(opcodes)
        return sum(times[opcode] for opcode in times if any(opcode & mask == value for mask, value in patterns))

    def loads(self, *memories):
        return sum(not access.is_store and access.memory in memories for access in self.accesses)

    def stores(self, *memories):
        return sum(access.is_store and access.memory in memories for access in self.accesses)


class _Zeros(Taint):
    """Takes what the prover leaves open as zero. AVR's encoder shifts its bits into whatever a register held."""

    def unknown(self, width, why, sources=None):
        return 0


class _Numbers(Alu):
    """A byte of an address that is shifted left, by adding it to itself, is no address any more."""

    def add(self, a, b, carry, width):
        if a is b:
            a = b = self.data(a)
        return super().add(a, b, carry, width)


class _Watched(State):
    """Logs each load and store. The base class pops through `load`, but pushes without `store`."""

    def load(self, pointer, size, offset=0):
        value = super().load(pointer, size, offset)
        self._log(False, pointer, offset, value)
        return value

    def store(self, pointer, size, value, offset=0):
        super().store(pointer, size, value, offset)
        self._log(True, pointer, offset, value)

    def push(self, value):
        super().push(value)
        self._log(True, self.sp, 0, value)

    def _log(self, is_store, pointer, offset, value):
        memory, address = (FLASH, pointer) if type(pointer) is int else (pointer.base.name, pointer.offset)
        self.accesses.append(Access(is_store, memory, address + offset, value, self.pc not in self.function))


class Code:
    """One folder, assembled and linked. Portable C is compiled for the Cortex-M0+."""

    def __init__(self, folder):
        [self.manifest] = manifests.find(folder, None)
        self.field, self.target, mcu = field_of(self.manifest), self.manifest.target, self.manifest.mcu
        if self.target == "c":
            self.target, mcu = "thumb", "cortex-m0plus"
        machine = find_target(self.target).build(Build(mcu, own_sources(folder, self.manifest), [folder]))
        self._core = CORES[self.target](machine.program, mcu)
        self.word_bits = 8 * self._core.word

    def random(self, bits, count):
        source = random.Random(self.manifest.spec)
        return [source.getrandbits(bits) for _ in range(count)]

    def accesses(self, function, bits, model):
        """For code with one path: each access, as it was made for operands of zeros, of ones and of random bits."""
        count, traces = len(self.manifest.signature(function).inputs), []
        for operands in ([0] * count, [(1 << bits) - 1] * count, self.random(bits, count)):
            traces.append(self.run(function, *operands))
            assert traces[-1].result == model(*operands).value
            assert traces[-1].opcodes == traces[0].opcodes
        return list(zip(*(trace.accesses for trace in traces), strict=True))

    def run(self, function, *values):
        core, layout, signature = self._core, self.manifest.layout, self.manifest.signature(function)
        operands = [SymbolicOperand("r", layout.size(signature.output.form), layout.word, None, is_output=True)]
        for param, value in zip(signature.inputs, values, strict=True):
            size = layout.size(param.form)
            words = [value >> shift & (1 << self.word_bits) - 1 for shift in range(0, 8 * size, self.word_bits)]
            operands.append(SymbolicOperand(param.name, size, layout.word, words))
        symbol = self.manifest.symbol(function)
        entry = core.entry(symbol)
        call = Call(core, _Zeros(core.word), entry, operands, _RULES)

        state = _Watched.__new__(_Watched)
        for name in State.__slots__:
            setattr(state, name, getattr(call.state, name))
        state.alu = _Numbers(state.alu.domain, core.pointer_bits)
        state.function, state.accesses = range(entry, entry + core.program.symbols[symbol].size), []
        opcodes, subroutine_opcodes = [], []
        while state.pc != RETURN:
            assert len(opcodes) < _MOST_STEPS, "the function does not return"
            step, following = core.instruction(state.pc)
            opcodes.append(core.fetch(state.pc) | core.fetch(following - 2) << 16)
            if state.pc not in state.function:
                subroutine_opcodes.append(opcodes[-1])
            target = step(state)
            state.pc = target.target if type(target) is Jump else following if target is None else target

        result = sum(word << self.word_bits * index for index, word in enumerate(call.result(state)))
        return Trace(self.target, result, opcodes, subroutine_opcodes, state.accesses)


class Count(NamedTuple):
    executed: int
    expected: int


def loads_and_stores(accesses, loads, stores):
    stored = sum(runs[0].is_store for runs in accesses)
    return {"loads": Count(len(accesses) - stored, loads), "stores": Count(stored, stores)}


def is_indexed(runs):
    """Whether an operand chose the address."""
    return len({access.address for access in runs}) > 1


def is_data(runs):
    """Whether the word came from the operands. Saved registers, pointers, counters and return addresses did not."""
    return all(type(access.value) is int for access in runs) and len({access.value for access in runs}) > 1
