"""The register allocator for MSP430 and Thumb.

The busiest variables each get a register for their whole life. The other registers go to values as they come, and when
none is free the value whose next use is farthest away is spilled (Belady's rule). No value keeps a register across a
label.

A register may hold its value plus a known `drift`. That lets a pointer follow its accesses, as `ldm` and `@rN+` need,
and makes adding a constant free until the sum itself is wanted.
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar

from ecckit.errors import Infeasible
from ecckit.gen.ir.liveness import lives, waiting_carries
from ecckit.gen.ir.operations import ACCESSES, OPPOSITE, Block, Keep, Opcode, Operation, Place
from ecckit.gen.ir.steps import Branch, Enter, Label, Phase, Slot
from ecckit.gen.ir.values import Value
from ecckit.gen.ir.words import WordProgram

_NEVER = 1 << 40


class Allocator(ABC):
    general: tuple[int, ...]  # those that a callee needn't save come first
    aside: tuple[int, ...] = ()  # for variables that ask for them
    argument_registers: ClassVar[tuple[int, ...]]
    call_clobbers: ClassVar[frozenset[int]] = frozenset()  # what any call may change
    pin_limits: ClassVar[tuple[int, ...]]  # how many variables may have registers at once, for each attempt

    def __init__(self, program: WordProgram, operations: Sequence[Operation], most_pinned: int) -> None:
        self.program, self.operations, self.constants = program, operations, dict(program.constants)
        self.steps: list[Any] = []
        self.slots: list[Slot] = []
        self.calls: list[tuple[int, frozenset[int]]] = []  # the step of each, and what it changes
        self.register: dict[Value, int] = {}
        self.holder: dict[int, Value] = {}
        self.drift: dict[Value, int] = {}  # of a value in a register
        self.home: dict[Value, tuple[Slot, int]] = {}  # and the drift of what is there
        self.locked: set[int] = set()  # in use by the operation at hand
        self.reserved: set[int] = set()  # for the variable that it writes
        self.index = 0
        self.carry_is_waiting = False  # whether the instructions at hand must leave the flag alone
        self.spills_in_loop = False
        self._waiting = waiting_carries(operations)
        self._weights = [1.0]
        self._agreed: dict[Block, dict[Value, int]] = {}  # the drifts of variables at each label
        self._lives = lives(operations, self.constants)
        self._hints: dict[Value, int] = {}
        self._uses: dict[Value, list[int]] = defaultdict(list)  # the next use is last
        for index, operation in reversed(list(enumerate(operations))):
            for value in operation.inputs:
                self._uses[value].append(index)
            if operation.opcode in (Opcode.CALL, Opcode.RESULT):
                self._hints.update(zip(operation.inputs, self.argument_registers, strict=False))
        self.pins = self._pin(Keep.HOT, self.general, most_pinned)
        self.set_aside = self._pin(Keep.ASIDE, self.aside, len(self.aside))
        for operation in operations:
            if self._can_work_in_place(operation) and operation.outputs[0] in self.pins:
                self._hints.setdefault(operation.inputs[0], self.pins[operation.outputs[0]])

    # What a target supplies

    @abstractmethod
    def copy(self, target: int, source: int) -> None:
        """This and the next four must leave the flag alone while `carry_is_waiting`."""

    @abstractmethod
    def spill(self, register: int, slot: Slot) -> None: ...

    @abstractmethod
    def reload(self, register: int, slot: Slot) -> None: ...

    @abstractmethod
    def make(self, register: int, constant: int | Place, drift: int) -> None: ...

    @abstractmethod
    def advance(self, register: int, distance: int) -> None: ...

    @abstractmethod
    def compute(self, operation: Operation) -> None: ...

    @abstractmethod
    def access(self, operation: Operation) -> None: ...

    @abstractmethod
    def compare(self, a: Value, b: Value) -> None: ...

    @abstractmethod
    def count_down(self, register: int) -> None:
        """Takes one off, and sets the zero flag."""

    @abstractmethod
    def best_drift(self, value: Value, accesses: Iterator[Place]) -> int:
        """The drift that suits a pointer with these accesses ahead of it."""

    def remoteness(self, value: Value, distance: int) -> float:
        """How far off the next use counts as being: the farther, the cheaper the value is to get back."""
        return distance * (3 if value in self.constants else 1.3 if value in self.home else 1)

    # Variables

    def _clobbers(self, operation: Operation) -> frozenset[int]:
        arguments = self.argument_registers[: max(len(operation.inputs), len(operation.outputs))]
        return self.call_clobbers.union(operation.detail.routine.clobbers, arguments)

    def _pin(self, keep: Keep, registers: Sequence[int], most: int) -> dict[Value, int]:
        wanting = [v for v, wish in self.program.variables.items() if wish is keep and v in self._lives]
        calls = [(index, self._clobbers(op)) for index, op in enumerate(self.operations) if op.opcode is Opcode.CALL]
        arrivals = dict(zip(self.program.given, self.argument_registers, strict=False))
        pins: dict[Value, int] = {}
        for variable in sorted(wanting, key=lambda variable: -self._lives[variable].weight):
            life = self._lives[variable]
            rivals = [v for v in pins if self._lives[v].start <= life.end and life.start <= self._lives[v].end]
            starts = {life.start, *(self._lives[v].start for v in rivals)}
            crowd = max(sum(self._lives[v].start <= at <= self._lives[v].end for v in rivals) for at in starts)
            taken = {pins[v] for v in rivals}.union(*(lost for at, lost in calls if life.start < at <= life.end))
            usable = [register for register in registers if register not in taken]
            if usable and crowd < most:
                origin = next((arrivals.get(value) for value in self.operations[life.start].inputs), None)
                rank = {r: (r != origin, r not in self.argument_registers, r in arrivals.values()) for r in usable}
                pins[variable] = min(usable, key=rank.__getitem__)
        return pins

    # The pass

    def run(self) -> None:
        for index, operation in enumerate(self.operations):
            self.index, self.carry_is_waiting = index, self._waiting[index]
            opcode, inputs, outputs, detail = operation.opcode, operation.inputs, operation.outputs, operation.detail
            self._make_way(operation)
            self.locked = {self.register[value] for value in inputs if value in self.register}
            for value in inputs:
                self._uses[value].pop()
            if opcode is Opcode.COMPUTE:
                self.compute(operation)
            elif opcode in ACCESSES:
                self.access(operation)
            elif opcode in (Opcode.OFFSET, Opcode.MOVE):
                self._offset(outputs[0], inputs[0], detail or 0)
            elif opcode is Opcode.START:
                for value, register in zip(outputs, self.argument_registers, strict=False):
                    self.bind(value, register)
            elif opcode is Opcode.CALL:
                self._pass(inputs, self._clobbers(operation))
                self.calls.append((len(self.steps), self._clobbers(operation)))
                self.steps.append(Enter(detail.routine))
                for value, register in zip(outputs, self.argument_registers, strict=False):
                    self.bind(value, register)
            elif opcode is Opcode.RESULT:
                self._pass(inputs, frozenset(self.argument_registers[: len(inputs)]))
            elif opcode is Opcode.PHASE:
                self.steps.append(Phase(*detail))
            elif opcode is Opcode.DISCARD:
                self.steps.append(detail)
            else:
                self._control(operation)
            if opcode is not Opcode.AGAIN:
                self._write_back(outputs)
            for value in (*inputs, *outputs, *(self.pins if opcode is Opcode.AGAIN else ())):
                if value in self.register and not self.lives_on(value):
                    self.unbind(value)

    @staticmethod
    def _can_work_in_place(operation: Operation) -> bool:
        """Whether it makes one value of one other, and so can use the same register for both."""
        is_unary = len(operation.inputs) == len(operation.outputs) == 1
        return is_unary and operation.opcode in (Opcode.MOVE, Opcode.OFFSET, Opcode.COMPUTE)

    def _make_way(self, operation: Operation) -> None:
        """Clears a new variable's register, and holds it against the operation's inputs."""
        self.reserved = {self.pins[value] for value in operation.outputs if value in self.pins}
        for register in self.reserved:
            occupant = self.holder.get(register)
            if occupant is None or occupant in operation.outputs:
                continue
            is_source = self._can_work_in_place(operation) and occupant in operation.inputs
            if is_source and (operation.opcode is not Opcode.COMPUTE or self._uses[occupant] == [self.index]):
                continue
            self.locked = set()
            spare = [free for free in self.free() if free not in self.pins.values()]
            if spare and occupant not in self.constants and not self._meets_label(occupant):
                self.copy(spare[0], register)
                self.bind(occupant, spare[0], self.drift[occupant])
            else:
                self.evict(occupant)

    def _write_back(self, outputs: Iterable[Value]) -> None:
        """A variable with no register of its own is always up to date in its slot."""
        for value in outputs:
            if value in self.program.variables and value not in self.pins:
                self.steer(value, 0)
                self._save(value)

    def _control(self, operation: Operation) -> None:
        opcode, block = operation.opcode, operation.detail
        if opcode in (Opcode.BEGIN, Opcode.IF):
            for value in list(self.register):
                self._keep_safe(value)
            pinned = [value for value in self.pins if value in self.register]
            for value in pinned:
                if opcode is Opcode.BEGIN:
                    self.steer(value, self.wanted_drift(value))
            if opcode is Opcode.IF:
                self.compare(*operation.inputs)
                self.steps.append(Branch(block, OPPOSITE[block.test], opens=True))
            self._agreed[block] = {value: self.drift[value] for value in pinned}
            self._weights.append(self._weights[-1] * block.times)
        else:
            for value, drift in self._agreed[block].items():
                if value in self.register:
                    self.steer(value, drift)
            if opcode is Opcode.AGAIN:
                self._again(operation)
            self._weights.pop()
        if opcode in (Opcode.BEGIN, Opcode.END):
            self.steps.append(Label(block, opens=opcode is Opcode.BEGIN))
            for value in [value for value in self.register if value not in self.pins]:
                self.unbind(value)

    def _again(self, operation: Operation) -> None:
        block = operation.detail
        assert not any(self._agreed[block].get(value) for value in operation.inputs)
        if block.test:
            self.compare(*operation.inputs)
        else:
            self.count_down(self.read(operation.inputs[0]))
            self._write_back(operation.inputs)
        for value, (slot, _) in self.home.items():
            if self._lives[value].end >= self.index:
                slot.last = len(self.steps)
        self.steps.append(Branch(block, block.test or "!=", opens=False))

    def _offset(self, output: Value, value: Value, distance: int) -> None:
        if value in self.constants:
            drift = self.wanted_drift(output) if output in self.pins else 0
            self.make(self.destination(output), self.constants[value], drift + distance)
            self.drift[output] = drift
        else:
            drift = self.drift[value] if value in self.register else self.home[value][1]
            self.overwrite(value, output, exact=False)
            self.drift[output] = drift - distance

    def _pass(self, values: Sequence[Value], clobbers: frozenset[int]) -> None:
        """Puts the values in the argument registers, and gets every live value out of those that will change."""
        doomed = [value for value, register in self.register.items() if register in clobbers]
        for value in doomed:
            self._keep_safe(value)
        targets = dict(zip(self.argument_registers, values, strict=False))
        moves = {t: self.register[v] for t, v in targets.items() if v in self.register and v not in self.constants}
        drifts = {target: self.drift[targets[target]] for target in moves}
        while moves := {target: source for target, source in moves.items() if target != source}:
            free = next((target for target in moves if target not in moves.values()), None)
            if free is None:  # a cycle, which a trip through memory breaks
                free = next(iter(moves))
                if targets[free] not in self.home:
                    self._save(targets[free])
                del drifts[free]
            else:
                self.copy(free, moves[free])
            del moves[free]
        for target, value in targets.items():
            drift = drifts[target] if target in drifts else self._bring(target, value, 0)
            if drift:
                self.advance(target, -drift)
        for value in doomed:
            self.unbind(value)

    # Getting values into registers

    def lives_on(self, value: Value) -> bool:
        """Whether the value is worth its register after the operation at hand."""
        return self._lives[value].end > self.index if value in self.pins else bool(self._uses[value])

    def ahead(self, value: Value) -> Iterator[Operation]:
        return (self.operations[index] for index in reversed(self._uses[value]))

    def accesses(self, pointer: Value) -> Iterator[Place]:
        """The places that the pointer serves next, until it is used in another way."""
        for operation in self.ahead(pointer):
            if operation.pointer != pointer:
                return
            yield operation.detail.source if operation.opcode is Opcode.COMPUTE else operation.detail

    def wanted_drift(self, value: Value) -> int:
        tested = any(op.opcode in (Opcode.AGAIN, Opcode.IF) for op in self.ahead(value))
        return 0 if tested else self.best_drift(value, self.accesses(value))

    def fetch(self, value: Value, drift: int = 0) -> int:
        """The value's register. A constant that has none is made with that drift."""
        if value not in self.register:
            register = self.take(value)
            self.bind(value, register, self._bring(register, value, drift))
        self.locked.add(self.register[value])
        return self.register[value]

    def read(self, value: Value) -> int:
        register = self.fetch(value)
        self.steer(value, 0)
        return register

    def steer(self, value: Value, drift: int) -> None:
        if self.drift[value] != drift:
            self.advance(self.register[value], drift - self.drift[value])
            self.drift[value] = drift

    def slot(self, value: Value) -> Slot:
        """The value's slot, which the next step uses."""
        slot = self.home[value][0]
        slot.last = len(self.steps)
        slot.weight += self._weights[-1]
        return slot

    def _bring(self, register: int, value: Value, drift: int) -> int:
        """Fills a register from outside the registers, and returns its drift."""
        if value in self.constants:
            self.make(register, self.constants[value], drift)
            return drift
        self.reload(register, self.slot(value))
        return self.home[value][1]

    def cost_to_overwrite(self, value: Value, output: Value) -> float:
        """Roughly the cycles lost, now or later, if `output` is computed in this value's place."""
        if value == output:
            return -1
        if value not in self.register:
            return 0.6 if self.lives_on(value) else 0.5
        return 2 if self.lives_on(value) else 0

    def overwrite(self, value: Value, output: Value, kept: Sequence[Value] = (), exact: bool = True) -> int:
        """Puts the value in a register that `output` then owns. Unless `exact`, it keeps its drift."""
        source = self.register.get(value)
        drift = 0 if source is None else self.drift[value]
        if source is not None and (value == output or (value not in kept and self._can_steal(value, output))):
            if value != output:
                self.evict(value)
            register = self.bind(output, source)
        else:
            register = self.destination(output)
            if source is None:
                drift = self._bring(register, value, 0)
            else:
                self.copy(register, source)
        if exact and drift:
            self.advance(register, -drift)
        return register

    def _can_steal(self, value: Value, output: Value) -> bool:
        """Whether the value is dead, or would be the next to leave its register anyway."""
        register = self.register[value]
        if output in self.pins:
            return self.pins[output] == register
        if value in self.pins or not self.lives_on(value):
            return not self.lives_on(value)
        return not self.free() and self._victim(self.locked - {register}) == value

    def release(self, values: Iterable[Value]) -> None:
        """Says that these inputs have been read, so that an output may take the place of any."""
        for value in values:
            if value in self.register:
                self.locked.discard(self.register[value])
                if not self.lives_on(value):
                    self.unbind(value)

    def destination(self, output: Value) -> int:
        """A register for the output, whose content doesn't matter."""
        if output not in self.pins:
            return self.bind(output, self.take(output))
        if self.holder.get(self.pins[output], output) != output:
            self.evict(self.holder[self.pins[output]])
        return self.bind(output, self.pins[output])

    def _meets_label(self, value: Value) -> bool:
        stretch = self.operations[self.index : self._uses[value][-1]]
        return any(operation.opcode in (Opcode.BEGIN, Opcode.END) for operation in stretch)

    def free(self) -> list[int]:
        return [r for r in self.general if r not in self.holder and r not in self.locked and r not in self.reserved]

    def take(self, value: Value | None = None) -> int:
        """A free register, locked for the operation at hand."""
        free = self.free()
        if not free:
            victim = self._victim(self.locked)
            if victim is None:
                raise Infeasible("an operation needs more registers than there are")
            free = [self.register[victim]]
            self.evict(victim)
        hint = self._hints.get(value) if value is not None else None
        register = hint if hint is not None and hint in free else free[0]
        self.locked.add(register)
        return register

    def _victim(self, locked: set[int]) -> Value | None:
        def distance(value: Value) -> float:
            uses = self._uses[value]
            return self.remoteness(value, uses[-1] - self.index) if uses else _NEVER

        choices = (value for value, register in self.register.items() if register not in locked)
        return max((value for value in choices if value not in self.pins), key=distance, default=None)

    def evict(self, value: Value) -> None:
        self._keep_safe(value)
        self.unbind(value)

    def _keep_safe(self, value: Value) -> None:
        if self._uses[value] and value not in self.constants and value not in self.home and value not in self.pins:
            self._save(value)

    def _save(self, value: Value) -> None:
        self.spills_in_loop |= self._weights[-1] > 1 and value not in self.program.variables
        if value not in self.home:
            self.slots.append(Slot(len(self.steps), len(self.steps), register=self.set_aside.get(value)))
        self.home[value] = self.home[value][0] if value in self.home else self.slots[-1], self.drift[value]
        self.spill(self.register[value], self.slot(value))

    def bind(self, value: Value, register: int, drift: int = 0) -> int:
        if value in self.register:
            self.unbind(value)
        self.register[value], self.holder[register], self.drift[value] = register, value, drift
        self.locked.add(register)
        return register

    def unbind(self, value: Value) -> None:
        del self.holder[self.register.pop(value)]
