"""Sums of products on the MSP430's hardware multiplier, which is a peripheral (TI's SLAU049, chapter 7)."""

from collections.abc import Sequence

from ecckit.gen.ir.operations import AluOp, Opcode, Place, Port
from ecckit.gen.ir.program import ProductTerm, Program
from ecckit.gen.ir.values import ZERO, Value

# An instruction that names a result by its absolute address leaves the multiplier time to finish.
_MPY, _MAC, _OP2, _RESLO, _RESHI, _SUMEXT = (Place(Port(at), 0, 2) for at in (0x130, 0x134, 0x138, 0x13A, 0x13C, 0x13E))
STATUS = Place(Port(-1), 0, 2)  # stands for the status register, which has no address
MASK_INTERRUPTS = AluOp("mask interrupts")  # gives the status register as it was

_MOST_MASKED = 8  # products with interrupts masked, since a handler may use the multiplier too
NOTE = f"Uses the hardware multiplier, with interrupts masked for at most {_MOST_MASKED} word products at a time."


def accumulate(program: Program, total: Sequence[Value], terms: Sequence[ProductTerm]) -> list[Value]:
    """A write to RESLO or RESHI can corrupt them (TI's erratum MPY2), so each group of terms starts from zero."""

    def read(port: Place, mask: int = -1) -> Value:
        value = program.value(mask)
        if value:
            program.record(Opcode.LOAD, (value,), (), port)
        return value

    low, high, top = total
    for start in range(0, len(terms), _MOST_MASKED):
        group, most, may_extend = terms[start : start + _MOST_MASKED], 0, False
        status = program.compute(MASK_INTERRUPTS)
        for index, (x, y, overflows) in enumerate(group):
            if may_extend:
                top, _ = program.add(top, read(_SUMEXT, 1))
            program.record(Opcode.STORE, (), (x,), _MAC if index else _MPY)
            program.record(Opcode.STORE, (), (y,), _OP2)
            most += program.masks[x] * program.masks[y]
            may_extend = overflows and most >> 2 * program.word > 0
        low, carry = program.add(low, read(_RESLO))
        high, carry = program.add(high, read(_RESHI, (1 << (most >> program.word).bit_length()) - 1), carry)
        if any(term.overflows for term in group):
            top, _ = program.add(top, read(_SUMEXT, 1) if may_extend else ZERO, carry)
        program.record(Opcode.STORE, (), (status,), STATUS)
    return [low, high, top]
