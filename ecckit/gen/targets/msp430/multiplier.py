"""Sums of products on the MSP430's hardware multiplier, which is a peripheral."""

from collections.abc import Iterator, Sequence
from typing import Any

from ecckit.gen.ir.operations import CONTROL, AluOp, Opcode, Operation, Place, Port
from ecckit.gen.ir.program import PairTerm, ProductTerm, Program
from ecckit.gen.ir.values import NO_CARRY, ZERO, Value
from ecckit.isa.msp430.instructions import Operand, costs
from ecckit.isa.msp430.multiplier import LONG_BASE, READY
from ecckit.isa.msp430.multiplier import MultiplierRegister as Register
from ecckit.isa.msp430.parts import Msp430Part
from ecckit.isa.msp430.timing import Mode, Msp430Timing

STATUS = Place(Port(-1), 0, 2)  # stands for the status register, which has no address
MASK_INTERRUPTS = AluOp("mask interrupts")  # gives the status register as it was

_MOST_MASKED = 8  # products with interrupts masked, since a handler may use the multiplier too
_NEAR = 12  # operations between two products, across which interrupts may stay masked
_SOURCE_CYCLES = 3  # after which an instruction has read an absolute address
NOTE = f"Uses the hardware multiplier, with interrupts masked for at most {_MOST_MASKED} of its products at a time."


class _Multiplier:
    """An instruction that names a result by its absolute address leaves a product of two words time to finish."""

    def __init__(self, program: Program) -> None:
        assert isinstance(program.part, Msp430Part)
        self.program, self._base = program, program.part.multiplier

    def read(self, register: Register, mask: int = -1) -> Value:
        if value := self.program.value(mask):
            self.program.record(Opcode.LOAD, (value,), (), _place(register, self._base))
        return value

    def write(self, register: Register, value: Value) -> None:
        self.program.record(Opcode.STORE, (), (value,), _place(register, self._base))


def _place(register: Register, base: int = LONG_BASE) -> Place:
    return Place(Port(base + register), 0, 2)


def accumulate(program: Program, total: Sequence[Value], terms: Sequence[ProductTerm]) -> list[Value]:
    """A write to RESLO or RESHI can corrupt them (TI's erratum MPY2), so each group of terms starts from zero."""
    unit, (low, high, top) = _Multiplier(program), total
    for start in range(0, len(terms), _MOST_MASKED):
        group, most, may_extend = terms[start : start + _MOST_MASKED], 0, False
        status = program.compute(MASK_INTERRUPTS)
        for index, (x, y, overflows) in enumerate(group):
            if may_extend:
                top, _ = program.add(top, unit.read(Register.SUMEXT, 1))
            unit.write(Register.MAC if index else Register.MPY, x)
            unit.write(Register.OP2, y)
            most += program.masks[x] * program.masks[y]
            may_extend = overflows and most >> 2 * program.word > 0
        low, carry = program.add(low, unit.read(Register.RESLO))
        high, carry = program.add(
            high, unit.read(Register.RESHI, (1 << (most >> program.word).bit_length()) - 1), carry
        )
        if any(term.overflows for term in group):
            top, _ = program.add(top, unit.read(Register.SUMEXT, 1) if may_extend else ZERO, carry)
        program.record(Opcode.STORE, (), (status,), STATUS)
    return [low, high, top]


def accumulate_pairs(program: Program, total: Sequence[Value], terms: Sequence[PairTerm], words: int) -> list[Value]:
    """On the 32-bit multiplier. While a product is on its way, the next one's first word is loaded."""
    unit, total = _Multiplier(program), list(total)
    for start in range(0, len(terms), _MOST_MASKED):
        status, most = program.compute(MASK_INTERRUPTS), 0
        for index, (x, y) in enumerate(terms[start : start + _MOST_MASKED]):
            if index:
                program.force(x[0])
                total[4], _ = program.add(total[4], unit.read(Register.SUMEXT, most >> 64 > 0))
            first = (Register.MAC32L, Register.MAC32H) if index else (Register.MPY32L, Register.MPY32H)
            for register, word in zip((*first, Register.OP2L, Register.OP2H), (*x, *y), strict=True):
                unit.write(register, word)
            most += program.largest(x) * program.largest(y)
        carry, mask = NO_CARRY, (1 << min(most.bit_length(), 65)) - 1
        for place, register in enumerate(list(READY)[:words]):
            total[place], carry = program.add(total[place], unit.read(register, mask >> 16 * place), carry)
        program.record(Opcode.STORE, (), (status,), STATUS)
    return total


def join_masked_stretches(program: Program) -> list[Operation]:
    """Keeps interrupts masked between products that lie close together. A first operand that stays is written once."""
    assert isinstance(program.part, Msp430Part)
    starts = [_place(each, program.part.multiplier) for each in (Register.OP2, Register.OP2H)]
    joined: list[Operation] = []
    for stretch in _stretches(program.operations):
        gap = next((n for n, each in enumerate(reversed(joined[-_NEAR:])) if each.detail == STATUS), None)
        if stretch[0].detail is MASK_INTERRUPTS and gap is not None:
            end = len(joined) - 1 - gap
            start = max(index for index in range(end) if joined[index].detail is MASK_INTERRUPTS)
            is_straight = not any(each.opcode in (*CONTROL, Opcode.CALL, Opcode.MOVE) for each in joined[start:])
            products = sum(each.detail in starts for each in (*joined[start:], *stretch))
            if is_straight and products <= _MOST_MASKED:
                restore = joined.pop(end)
                held = [each for each in joined[start:] if each.detail in _FIRST_OPERANDS][-2:]
                stretch = [*stretch[3 if stretch[1:3] == held else 1 : -1], restore]
        joined += stretch
    return joined


_FIRST_OPERANDS = [_place(each) for each in Register if each.name[:3] in ("MPY", "MAC")]


def _stretches(operations: Sequence[Operation]) -> Iterator[list[Operation]]:
    """Each masked stretch whole, and the other operations one by one."""
    stretch: list[Operation] = []
    for operation in operations:
        stretch.append(operation)
        if stretch[0].detail is not MASK_INTERRUPTS or operation.detail == STATUS:
            yield stretch
            stretch = []


def with_waits(steps: Sequence[Any], timing: Msp430Timing) -> Iterator[Any]:
    """Adds a nop for each cycle by which a step would use the 32-bit multiplier before its product is ready.

    No wait spans a branch or a call, since unmasking and masking the interrupts takes longer than any.
    """
    now, ready = 0, dict.fromkeys(READY, 0)
    for step in steps:
        if type(step) is tuple:
            cycles, used = costs(step, timing)[0], [_register(operand) for operand in step[1]]
            source, target = used if len(used) == 2 else (None, None)
            wait = ready.get(source, 0) - now - _SOURCE_CYCLES if source is not None else 0
            if target not in (None, Register.OP2H):
                wait = max(ready.values()) - now - cycles
            yield from [("nop", ())] * max(wait, 0)
            now += max(wait, 0) + cycles
            if target in (Register.OP2L, Register.OP2H):
                ready = {each: max(ready[each], now + READY[each][target is Register.OP2H]) for each in READY}
        yield step


def _register(operand: Operand) -> Register | None:
    is_port = operand.mode is Mode.INDEXED and operand.register is None and str(operand.value).startswith("0x")
    return Register(int(str(operand.value), 16) - LONG_BASE) if is_port else None
