"""GHASH and POLYVAL on AVR, from two tables of the key. `fields/binary/hashing.py` has the method.

Sixteen registers hold the sum. For each byte of the block it takes two rows and is divided by x^8. The second row's
loads move the sum down a register at no cost, so the bytes can be a loop.
"""

from collections.abc import Iterator
from itertools import pairwise

from ecckit.contract.functions import BLOCK, LONGEST_DATA
from ecckit.gen.fields.binary.hashing import FOLD_NOTES, POLYVAL_TAIL, PREPARE_NOTES, ROWS, Scheme, is_ghash
from ecckit.gen.routine import Routine
from ecckit.gen.targets.avr.code import Code
from ecckit.gen.targets.avr.job import AvrJob
from ecckit.isa.avr.registers import ARGUMENTS, ZERO_REGISTER, X, Y, Z

_SUM = range(2, 2 + BLOCK)
_LEFT, _BYTE, _SPARE, _KEY, _COUNT, _ONE = 18, 20, 21, 22, 24, 25
_UNROLLS = (1, 4)


def _times_x(code: Code) -> None:
    code.shift_left(_SUM)
    code.emit("sbc", _BYTE, _BYTE)
    code.emit("adc", _SUM[0], ZERO_REGISTER)
    code.emit("andi", _BYTE, sum(1 << exponent for exponent in POLYVAL_TAIL) >> 8 * (BLOCK - 1))
    code.emit("eor", _SUM[-1], _BYTE)


def _prepare(job: AvrJob) -> Routine:
    code, (start, rows, tables) = Code("prepare_key", job.part), (_KEY, _LEFT, _LEFT + 1)
    code.phase("key")
    code.each("movw", (X, Z), ARGUMENTS[:2])
    for register in _SUM[:: -1 if is_ghash(job) else 1]:
        code.emit("ld+", register, Z)
    with code.loop("table", tables, 2):
        code.comment("row 0 is zeros, and each power of x doubles the rows that there are")
        code.emit("movw", start, X)
        with code.loop("clear", _COUNT, BLOCK):
            code.emit("st+", ZERO_REGISTER, X)
        code.emit("ldi", rows, 1)
        with code.repeat("power", 4):
            if is_ghash(job):
                _times_x(code)
            code.emit("movw", Z, start)
            code.emit("mov", _COUNT, rows)
            with code.repeat("row", 15 / 4):
                for register in _SUM:
                    code.emit("ld+", 0, Z)
                    code.emit("eor", 0, register)
                    code.emit("st+", 0, X)
                code.emit("dec", _COUNT)
            if not is_ghash(job):
                _times_x(code)
            code.emit("lsl", rows)
            code.emit("andi", rows, ROWS - 1)
    code.emit("ret")
    registers = f"Registers: X key and Z h, r{_SUM[0]}-r{_SUM[-1]} h times a power of x, r{rows} the rows so far."
    return code.finish(*PREPARE_NOTES, registers)


def _point_at_row(code: Code, digit: int, table: int) -> None:
    """The digit is in the register's high nibble. `table` is a register that holds the table's number."""
    code.emit("andi", digit, 0xF0)
    code.emit("movw", Z, _KEY)
    code.emit("add", Z, digit)
    code.emit("adc", Z + 1, table)


def _take_byte(code: Code, load: str) -> None:
    code.phase("lookup", "sum = sum + key * a byte, moved down a register")
    code.each(load, (_BYTE, _SPARE), (Y, X))
    code.emit("eor", _BYTE, _SPARE)
    code.emit("mov", _SPARE, _BYTE)
    code.emit("swap", _SPARE)
    _point_at_row(code, _SPARE, ZERO_REGISTER)
    for register in _SUM:
        code.emit("ld+", 0, Z)
        code.emit("eor", register, 0)
    _point_at_row(code, _BYTE, _ONE)
    for lower, register in pairwise((_BYTE, *_SUM)):
        code.emit("ld+", lower, Z)
        code.emit("eor", lower, register)
    code.phase("reduce", "the byte that left comes back in the top two, times x^8 + x^7 + x^6 + x")
    low, high = _SPARE, _SUM[-1]
    code.emit("mov", high, _BYTE)
    code.emit("clr", low)
    for _ in range(2):
        code.emit("lsr", high)
        code.emit("ror", low)
        code.emit("eor", high, _BYTE)
    code.emit("eor", _SUM[-2], low)
    code.emit("lsl", _BYTE)
    code.emit("eor", _SUM[-2], _BYTE)
    code.emit("clr", low)
    code.emit("rol", low)
    code.emit("eor", high, low)


def _fold(job: AvrJob, unroll: int) -> Routine:
    code, backwards = Code("fold", job.part), is_ghash(job)

    def test_for_more() -> None:
        code.emit("cp", _LEFT, ZERO_REGISTER)
        code.emit("cpc", _LEFT + 1, ZERO_REGISTER)

    code.phase("absorb")
    code.each("movw", (Y, X), (ARGUMENTS[0], ARGUMENTS[2]))
    code.emit("ldi", _ONE, 1)
    test_for_more()
    with code.unless_zero("any", 1), code.repeat("block", LONGEST_DATA / BLOCK):
        code.emit("subi", _LEFT, BLOCK)
        code.emit("sbci", _LEFT + 1, 0)
        code.emit("brcc", code.local("whole"))
        code.spend(1)
        with code.often(0):
            code.comment("add a short block to y, and let the key's row of zeros stand for it")
            code.emit("movw", Z, Y)
            code.emit("subi", _LEFT, -BLOCK & 255)
            with code.repeat("short", 1):
                code.emit("ld+", _BYTE, X)
                code.emit("ld", _SPARE, Z)
                code.emit("eor", _BYTE, _SPARE)
                code.emit("st+", _BYTE, Z)
                code.emit("dec", _LEFT)
            code.emit("clr", _LEFT + 1)
            code.emit("movw", X, _KEY)
        code.label("whole")
        code.each("clr", _SUM[:2])
        for pair in _SUM[2::2]:
            code.emit("movw", pair, _SUM[0])
        for pointer in (Y, X) if backwards else ():
            code.advance(pointer, BLOCK)
        with code.loop("byte", _COUNT, BLOCK // unroll):
            for _ in range(unroll):
                _take_byte(code, "-ld" if backwards else "ld+")
        code.phase("store", "y = sum")
        for place, register in enumerate(_SUM[::-1]):
            code.emit(*(("std", register, Y, place) if backwards else ("-st", register, Y)))
        code.advance(X, BLOCK if backwards else 0)
        test_for_more()
    code.emit("ret")
    registers = f"Registers: Y y, r{_KEY} key, X data, r{_LEFT} bytes left, Z a row, r{_SUM[0]}-r{_SUM[-1]} the sum."
    return code.finish(*FOLD_NOTES, registers)


def schemes(job: AvrJob) -> Iterator[Scheme]:
    prepare = _prepare(job)
    return (Scheme.shoup(prepare, _fold(job, unroll)) for unroll in _UNROLLS)
