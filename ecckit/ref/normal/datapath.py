"""Runs the microprogram on the coprocessor's registers, one clock cycle at a time."""

from collections.abc import Iterator
from itertools import repeat

from ecckit.ref.normal.microcode import PRODUCT, Condition, Feedback, Microinstruction, Microprogram
from ecckit.ref.normal.multiplier import Multiplier
from ecckit.ref.normal.scalars import Key


class Datapath:
    def __init__(self, program: Microprogram, multiplier: Multiplier, latency: int | None, x: int, y: int) -> None:
        self._program, self._multiplier, self._basis = program, multiplier, multiplier.basis
        self._latency = latency
        self.registers = {"x": x, "y": y}  # The others appear when they are first written.
        self.error = False

    def run(self, key: Key) -> Iterator[int]:
        """Gives the microprogram's address before each cycle. With a fixed latency, it waits past the last line."""
        count = 0
        for address in self._work(key):
            count += 1
            yield address
        if self._latency:
            waiting = len(self._program.steps)
            yield waiting
            self._erase()
            yield from repeat(waiting, self._latency - count - 1)
        else:
            self._erase()

    def _erase(self) -> None:
        kept = {"x", "y"} if self.error else {"x", "y", "x1", "y1"}
        self.registers |= dict.fromkeys(self.registers.keys() - kept, 0)

    def _work(self, key: Key) -> Iterator[int]:
        """Runs the microprogram until its end, or until an error."""
        self.error = not (key.digits and key.code.startswith("1"))
        for routine, skipped, sign in () if self.error else self._calls(key):
            start = self._program.address(routine)
            for address, step in list(enumerate(self._program.routines[routine], start))[skipped:]:
                fails = self._fails(step)
                for cycle in range(step.cycles if step.only_if != -sign else 0):
                    yield address
                    self._clock(step, cycle)
                if fails:
                    self.error = True
                    return

    def _fails(self, step: Microinstruction) -> bool:
        if step.condition is Condition.ONE:
            return self.registers["z"] != self._basis.one
        if step.condition is Condition.NO_TRACE:
            return self.registers["z"].bit_count() % 2 == 1
        return step.checked and not self.registers["t1"]

    def _calls(self, key: Key) -> Iterator[tuple[str, int, int]]:
        """Each routine, how many of its lines are skipped, and the sign. The code has one bit for each place."""
        code, follows_digit = key.code.ljust(key.digits + 1, "0"), False
        if self._program.check:
            yield "check", 0, 1
        for place in range(key.digits):
            if place:
                yield "frobenius", int(follows_digit), 1
            follows_digit = not follows_digit and code[place] == "1"
            if follows_digit:
                yield "add" if place else "first", 0, -1 if code[place + 1] == "1" else 1
        if self._program.last:
            yield "last", 0, 1

    def _clock(self, step: Microinstruction, cycle: int) -> None:
        registers, multiplier, sqr = self.registers, self._multiplier, self._basis.sqr
        if step.source == PRODUCT:
            term = multiplier.term(registers["t1"], registers["t2"], is_first=not cycle)
            registers["z"] = term ^ (sqr(registers["z"], multiplier.digit) if cycle else 0)
            for name in ("t1", "t2") if cycle + 1 < step.cycles or not multiplier.lag else ():
                registers[name] = sqr(registers[name], multiplier.digit)
        elif step.target == "z" or step.feedback is not Feedback.ZERO:
            is_read = step.source and (cycle % 2 or not step.alternates)
            registers[step.target] = (registers[step.source] if is_read else 0) ^ self._fed_back(step)
        else:
            registers[step.target] = registers["z"]

    def _fed_back(self, step: Microinstruction) -> int:
        if step.feedback in (Feedback.ZERO, Feedback.ONE):
            return self._basis.one if step.feedback is Feedback.ONE else 0
        places = {Feedback.Z: 0, Feedback.SQUARE: 1, Feedback.DIGIT: self._multiplier.digit}[step.feedback]
        return self._basis.sqr(self.registers[step.target], places)
