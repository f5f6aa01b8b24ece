"""Chooses AVR instructions as registers are handed out.

A backward pass drops dead code, and notes each value's uses and the register that it is headed for. A forward pass
then lists the steps.
"""

from dataclasses import dataclass

from ecckit.gen.ir.liveness import waiting_carries
from ecckit.gen.ir.operations import ADD, BORROW_MASK, PURE, SUB, XOR, Opcode, Operation
from ecckit.gen.ir.values import ZERO, Buffer, Value
from ecckit.gen.targets.avr.addressing import Access, KeepFlags, Step, Sweep
from ecckit.gen.targets.avr.allocate import FIRST_PAIR, NOWHERE, register_mask
from ecckit.gen.targets.avr.blocks import BlockAllocator, Edge
from ecckit.gen.targets.avr.operations import MULTIPLY, PRODUCT, Fixed
from ecckit.isa.avr.registers import UPPER, ZERO_REGISTER, X, Z

_SPARE_ZERO = 2  # holds zero in a routine that multiplies, since a product overwrites r1
_ARITHMETIC = {ADD: ("add", "adc"), SUB: ("sub", "sbc")}  # without a carry to take, and with one


@dataclass
class Allocation:
    steps: list[Step]
    spills: Buffer
    touched: set[int]
    zero: int | None  # the register that is set aside to hold zero


class AvrSelector(BlockAllocator):
    def __init__(
        self, operations: list[Operation], values: int, pairs: list[tuple[Value, Value]], public: bool, integers: bool
    ) -> None:
        """`pairs` are values that should share an aligned register pair, so that one `movw` copies both."""
        self.multiplies = integers and any(operation.detail is MULTIPLY for operation in operations)
        zero = _SPARE_ZERO if self.multiplies else ZERO_REGISTER
        aside = [0, 1, zero, X, X + 1] if integers else []
        if integers and any(operation.opcode is Opcode.STREAM for operation in operations):
            aside += [Z, Z + 1]
        super().__init__(operations, values, public, aside)
        self._waiting = waiting_carries(operations) if integers else None
        if integers:
            self.in_place[ZERO] = zero
        if self.multiplies:
            self.steps.append(("clr", (zero,)))
            self.touched |= register_mask((ZERO_REGISTER, zero))
        for index, pair in enumerate(pairs):
            for value in pair:
                self.hint[value] = FIRST_PAIR + index

    def _analyse(self) -> list[int]:
        """The indices of the live operations."""
        uses, hint, wants_upper, operations = self.uses, self.hint, self.wants_upper, self.operations
        live = []
        for index in range(len(operations) - 1, -1, -1):
            opcode, outputs, inputs, detail, _, carry_out = operations[index]
            if opcode in PURE and not (uses[outputs[0]] or carry_out or any(uses[value] for value in outputs)):
                continue
            live.append(index)
            if opcode is Opcode.FIXED:
                for value, register in zip(inputs, detail.inputs, strict=True):
                    if detail.clobbers or not uses[value]:
                        hint[value] = register
                if detail.clobbers:
                    self.calls.append((index, register_mask(detail.clobbers)))
                    self.paid |= self.calls[-1][1]
            elif opcode is Opcode.LOOKUP:
                hint[inputs[0]] = Z
            elif outputs and inputs and detail is not MULTIPLY and type(detail) is not Edge:
                computes = opcode is Opcode.COMPUTE
                tied = inputs[1:] if computes and detail.commutes and uses[inputs[0]] else inputs
                for output, value in zip(outputs, tied, strict=False):
                    wants_upper[output] |= computes and detail.amount is not None
                    if not uses[value]:
                        hint[value] = hint[output] if hint[value] == NOWHERE else hint[value]
                        wants_upper[value] = wants_upper[output]
            for value in inputs:
                uses[value].append(index)
        return live[::-1]

    def run(self) -> Allocation:
        uses, register, operations, keeps_flags = self.uses, self.register, self.operations, False
        for index in self._analyse():
            opcode, outputs, inputs, detail, _, _ = operations[index]
            self.locked = self.held
            if self._waiting:
                if self._waiting[index] != keeps_flags:
                    self.steps.append(KeepFlags(keeps_flags := self._waiting[index]))
                if type(detail) is Edge:
                    self.cross(operations[index])
            for value in inputs:
                uses[value].pop()
                if register[value] >= 0:
                    self.locked |= 1 << register[value]
            if opcode is Opcode.LOAD:
                self.steps.append(Access(False, self._bind(outputs[0], self._take(outputs[0])), *detail))
            elif detail is XOR:
                self._binary("eor", outputs[0], *inputs)
            elif opcode is Opcode.COMPUTE:
                self._compute(index)
            elif opcode is Opcode.STORE:
                self._store(inputs[0], detail)
            elif opcode is Opcode.BUNDLE:
                self._bundle(detail, outputs, inputs)
            elif opcode is Opcode.LOOKUP:
                self._lookup(outputs[0], inputs[0])
            elif opcode is Opcode.STREAM:
                self.steps.append(("lpm+", (self._bind(outputs[0], self._take(outputs[0])),)))
            elif opcode is Opcode.FIXED:
                self._fixed(detail, outputs, inputs)
            elif opcode is Opcode.MOVE:
                self._overwrite([(inputs[0], outputs[0])])
            elif opcode is Opcode.POINTER:
                self.steps.append(detail)
                self._copy_out(outputs, X)
            elif opcode is Opcode.SWEEP:
                self._begin_sweep(detail, inputs)
            elif opcode is Opcode.SWEPT:
                self._end_sweep()
            if self.calls[-1][0] == index:
                self.calls.pop()
            for value in inputs + outputs:
                if not uses[value] or value == ZERO:
                    self._forget(value)
        touched = {each for each in range(32) if self.touched >> each & 1}
        return Allocation(self.steps, self.spills, touched, self.in_place.get(ZERO))

    def _store(self, value: Value, detail: tuple[int, Buffer | None, int, bool]) -> None:
        pointer, buffer, offset, stays = detail
        if value == ZERO and value not in self.in_place:
            source = self._holding(0)
            if source is None:
                self.constants[source := self._read(ZERO)] = 0
        else:
            source = self._source(value)
        self.steps.append(Access(True, source, pointer, buffer, offset))
        if stays and buffer and value != ZERO:
            self.home.setdefault(value, (buffer, offset))

    def _holding(self, constant: int) -> int | None:
        """A free register that still has the constant in it."""
        return next((held for held, known in self.constants.items() if known == constant), None)

    def _compute(self, index: int) -> None:
        _, outputs, inputs, alu, carry_in, _ = self.operations[index]
        if alu is MULTIPLY:
            self._multiply(index)
        elif alu is ADD or alu is SUB:
            self._add_or_subtract(_ARITHMETIC[alu][bool(carry_in)], outputs[0], *inputs)
        elif alu is BORROW_MASK:
            register = self._bind(outputs[0], self._take(outputs[0]))
            self.steps.append(("sbc", (register, register)))
        elif alu.name == "constant":
            hint = self.hint[outputs[0]]
            register = self._take_upper(self.free & 1 << hint if hint in UPPER else 0)
            self.steps.append(("ldi", (self._bind(outputs[0], register), alu.amount)))
        elif alu.amount is not None:
            self._apply_mask(alu.amount, outputs[0], inputs[0])
        else:
            self._binary(alu.name, outputs[0], *inputs)

    def _add_or_subtract(self, name: str, output: Value, a: Value, b: Value) -> None:
        if name in ("sub", "sbc") and not self.uses[output]:
            self.steps.append(("cp" if name == "sub" else "cpc", (self._source(a), self._source(b))))
        elif a == b or (name == "sub" and a == ZERO):
            [register] = self._overwrite([(b, output)])
            self.steps.append((name, (register, register)) if a == b else ("neg", (register,)))
        else:
            if name in ("add", "adc") and b not in self.in_place:
                is_cheaper = self._cost_to_overwrite(b, output) < self._cost_to_overwrite(a, output)
                a, b = (b, a) if a in self.in_place or is_cheaper else (a, b)
            source = self._source(b)
            self.steps.append((name, (self._overwrite([(a, output)], (b,))[0], source)))

    def _multiply(self, index: int) -> None:
        """A byte of the product stays where it is made, if the next two operations add it up."""
        _, outputs, inputs, *_ = self.operations[index]
        self.steps.append(("mul", tuple(map(self._read, inputs))))
        for value in inputs:
            if not self.uses[value]:
                self._forget(value)
        self.locked = 0
        following = self.operations[index + 1 : index + 1 + len(outputs)]
        for place, (value, operation) in enumerate(zip(outputs, following, strict=False)):
            if operation.detail is not ADD or following[0].carry_in:  # A waiting carry may need r0 for the flags.
                break
            if self.uses[value] == [index + 1 + place]:
                self.in_place[value] = PRODUCT[place]
        self._copy_out(outputs, PRODUCT[0])

    def _copy_out(self, values: tuple[Value, ...], source: int) -> None:
        """Gives the values in a pair that is set aside their own registers."""
        wanted = {
            value: at for at, value in enumerate(values, source) if self.uses[value] and value not in self.in_place
        }
        if len(wanted) == 2 and (pair := self._take_pair(self.hint[values[0]])) is not None:
            self.steps.append(("movw", (self._bind(values[0], pair), source)))
            self._bind(values[1], pair + 1)
        else:
            for value, register in wanted.items():
                target = self._bind(value, self._take(value))
                self.steps.append(("mov", (target, register)))

    def _binary(self, name: str, output: Value, a: Value, b: Value) -> None:
        uses, register = self.uses, self.register
        if not uses[a] and register[a] >= 0 and register[b] >= 0 and self.hint[output] < 0:  # most are this simple
            self.steps.append((name, (register[a], register[b])))
            self.holder[register[a]] = output
            register[output], register[a] = register[a], NOWHERE
            return
        if uses[a] or uses[b] or self.hint[output] >= 0:
            overwrite_b = self._cost_to_overwrite(b, output) < self._cost_to_overwrite(a, output)
        else:
            overwrite_b = register[a] < 0 <= register[b]
        if overwrite_b:
            a, b = b, a
        source = self._read(b)
        self.steps.append((name, (self._overwrite([(a, output)], (b,))[0], source)))

    def _apply_mask(self, mask: int, output: Value, value: Value) -> None:
        [register] = self._overwrite([(value, output)])
        if register in UPPER:
            self.steps.append(("andi", (register, mask)))
            return
        constant = self._holding(mask)
        if constant is None:
            constant = self._take_upper(self.free & self.lent)
            self.steps.append(("ldi", (constant, mask)))
            self.constants[constant] = mask
        self.steps.append(("and", (register, constant)))

    def _bundle(
        self, body: list[tuple[str, tuple[int, ...]]], outputs: tuple[Value, ...], inputs: tuple[Value, ...]
    ) -> None:
        read_only = inputs[len(outputs) :]
        sources = [self._read(value) for value in read_only]
        registers = self._overwrite(list(zip(inputs, outputs, strict=False)), read_only) + sources
        self.steps += [(name, tuple(~at if at < 0 else registers[at] for at in operands)) for name, operands in body]

    def _lookup(self, output: Value, index: Value) -> None:
        if self.register[index] != Z:
            self._place({Z: index}, 1 << Z)
        self.locked = self.held | 1 << Z
        if not self.uses[index]:
            self._forget(index)
        self.steps.append(("lpm", (self._bind(output, self._take(output)),)))

    def _fixed(self, fixed: Fixed, outputs: tuple[Value, ...], inputs: tuple[Value, ...]) -> None:
        changed = register_mask((*fixed.inputs, *fixed.clobbers, *fixed.reserve))
        if changed:
            self._place(dict(zip(fixed.inputs, inputs, strict=True)), changed)
        if fixed.clobbers and self.multiplies:
            self.steps.append(("clr", (ZERO_REGISTER,)))
        self.steps += fixed.steps
        if self.multiplies and _SPARE_ZERO in fixed.clobbers:
            self.steps.append(("clr", (_SPARE_ZERO,)))
        for register in fixed.reserve:
            self.free &= ~(1 << register)
            self.lent &= ~(1 << register)
        for register in fixed.release + fixed.lend:
            self.free |= (not self.holder[register]) << register
            self.lent = self.lent & ~(1 << register) | (register in fixed.lend) << register
        self.free &= ~self.aside
        for value, register in zip(outputs, fixed.outputs, strict=True):
            self._bind(value, register)

    def _begin_sweep(self, loop: Sweep, used: tuple[Value, ...]) -> None:
        for value in used:
            self._read(value)
        loop.counter = self._take_upper()
        self.free &= ~(1 << loop.counter)
        self.held = self.locked | 1 << loop.counter
        self.bystanders = set(self.holder) - set(used)
        self.constants.clear()
        self.loop, self.outer_steps, self.steps = loop, self.steps, loop.body

    def _end_sweep(self) -> None:
        assert self.loop is not None
        assert self.outer_steps is not None
        self.free |= 1 << self.loop.counter
        self.steps = [*self.outer_steps, self.loop]
        self.loop, self.outer_steps, self.held, self.bystanders = None, None, 0, set()
