"""Writes a program as a C99 function, and estimates from above what a compiler makes of it at -Os."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby

from ecckit.gen.ir.liveness import count_reads, lives
from ecckit.gen.ir.operations import ACCESSES, CONTROL, Argument, Home, Opcode, Operation
from ecckit.gen.ir.passes import run_passes
from ecckit.gen.ir.tally import Tally
from ecckit.gen.ir.values import Buffer, Value
from ecckit.gen.ir.words import WordProgram
from ecckit.gen.routine import PREFIX, Routine

_EXPRESSIONS = {
    "xor": "{} ^ {}",
    "and": "{} & {}",
    "or": "{} | {}",
    "add": "{} + {}",
    "sub": "{} - {}",
    "shl": "{} << {}",
    "shr": "{} >> {}",
    "low": "(uint32_t){}",
    "high": "(uint32_t)({} >> 32)",
    "mask": "(0 - ({} >> {} & 1)) ^ zero",
    "hide": "{} ^ zero",
}
_BY_31 = {"shr": "TOP_BIT({})", "mask": "(0 - TOP_BIT({})) ^ zero"}  # templates/c/top_bit.j2 says why
_LONG_SHIFT = "(uint32_t)((uint64_t){} >> {})"  # the distance may be a whole word
_LONGEST_INLINED = 40  # characters

# For each operation: typical instructions, and the most bytes, with any spill that it causes.
_COSTS = {
    Opcode.COMPUTE: (1.3, 11),
    Opcode.OFFSET: (1, 8),
    Opcode.MOVE: (1, 8),
    Opcode.LOAD: (0.8, 12),
    Opcode.STORE: (1, 12),
    Opcode.CALL: (4, 32),
    Opcode.RESULT: (1, 6),
    Opcode.BEGIN: (0, 40),
    Opcode.AGAIN: (2, 14),
    Opcode.IF: (2, 14),
}
_MASK_COST = (5, 30)
_FRAME_COST = (10, 110)
_FRAME_STACK = 112  # the return address, saved registers, padding and temporaries
_SPILL_STACK = 8  # for each value that is live at once
_TERM_STACK = 4  # for each term of a straight line's sums: gcc reorders those until nearly all terms are live at once


def write(program: WordProgram, widths: Mapping[Home, int], signed: set[Value], notes: Sequence[str]) -> Routine:
    writer = _FunctionWriter(program, run_passes(program), widths, signed)
    writer.run()
    routine = writer.tally.routine(str, notes, frozenset(writer.written))
    routine.arrays = sum(4 * buffer.size for buffer in writer.arrays if isinstance(buffer, Buffer))
    return routine


def _sizes(program: WordProgram, operations: Sequence[Operation]) -> set[Value]:
    """The values that are indices or lengths."""
    sizes = set(program.given)
    for operation in operations:
        if operation.opcode in ACCESSES:
            sizes.update(operation.inputs[operation.opcode is Opcode.STORE :])
        elif operation.opcode is Opcode.CALL:
            sizes.update(value for value, home in zip(operation.inputs, operation.detail.homes, strict=True) if home)
    moves = [{*op.inputs, *op.outputs} for op in operations if op.opcode in (Opcode.OFFSET, Opcode.MOVE)]
    sizes.difference_update(program.constants)
    while grown := {value for move in moves if move & sizes for value in move} - sizes - program.constants.keys():
        sizes |= grown
    return sizes


class _FunctionWriter:
    def __init__(
        self, program: WordProgram, operations: list[Operation], widths: Mapping[Home, int], signed: set[Value]
    ) -> None:
        self.program, self.operations, self.widths = program, operations, widths
        self.tally = Tally[str](program.name, 1, 0)
        self.written: set[int] = set()  # the arguments that it stores through
        self._reads, self._sizes = count_reads(operations), _sizes(program, operations)
        self._names: dict[Value, str] = {
            value: address.base.home.name for value, address in zip(program.given, program.arguments, strict=True)
        }
        self._names |= {value: f"(uint32_t){self._names[value]}" for value in signed}
        self._inlined: dict[Value, str] = {}  # expressions that wait for their one use
        self._sums: set[Value] = set()  # the results of XORs, which another needn't put in brackets
        self._loaded = {op.outputs[0] for op in operations if op.opcode is Opcode.LOAD}
        self._narrow = self._sizes - signed | program.constants.keys()
        self._weights: list[float] = []
        self.arrays: dict[Home, str] = {}

    def run(self) -> None:
        tally, operations = self.tally, self.operations
        homes = {home for op in operations for home in self._homes(op)}
        self.arrays = {b: f"t{n}" for n, b in enumerate(b for b in self.program.buffers if b in homes)}
        for operation in operations:
            if operation.opcode in (Opcode.CALL, Opcode.STORE):
                changed = operation.detail.routine.clobbers if operation.opcode is Opcode.CALL else [0]
                homes_changed = map(self._homes(operation).__getitem__, changed)
                self.written.update(home.index for home in homes_changed if isinstance(home, Argument))
        for routine in self.program.tables(operations):
            tally.use(routine)
        tally.grow(self._stack())
        if not self.program.public:
            tally.line(f"static void {PREFIX}{tally.key}({', '.join(self._parameters())})", 0, 0)
        tally.line("{", *_FRAME_COST)
        for buffer, name in self.arrays.items():
            assert isinstance(buffer, Buffer)
            self._line(f"{self._type(buffer)} {name}[{4 * buffer.size // self.widths.get(buffer, 4)}];")
        if any(op.opcode is Opcode.COMPUTE and op.detail.name in ("mask", "hide") for op in operations):
            self._line("volatile uint32_t zero = 0; /* hides from the compiler that a mask could be a branch */")
        for operation in operations:
            self._count(operation)
            self._write(operation)
        tally.line("}", 0, 0)

    def _homes(self, operation: Operation) -> tuple[Home | None, ...]:
        if operation.opcode in ACCESSES:
            return (operation.detail.home,)
        return operation.detail.homes if operation.opcode is Opcode.CALL else ()

    def _type(self, home: Home) -> str:
        return f"uint{8 * self.widths.get(home, 4)}_t"

    def _parameters(self) -> list[str]:
        homes = (address.base.home for address in self.program.arguments)
        return [self._parameter(home) for home in homes]

    def _parameter(self, argument: Argument) -> str:
        if argument in self.program.numbers:
            return f"size_t {argument.name}"
        return f"{'' if argument.index in self.written else 'const '}{self._type(argument)} *{argument.name}"

    def _stack(self) -> int:
        changes = [0] * (len(self.operations) + 1)
        for life in lives(self.operations, self.program.constants).values():
            changes[life.start] += 1
            changes[life.end + 1] -= 1
        live = most = 0
        for change in changes:
            live += change
            most = max(most, live)
        arrays = sum(4 * buffer.size + 16 for buffer in self.arrays if isinstance(buffer, Buffer))
        lines = groupby(self.operations, key=lambda operation: operation.opcode in CONTROL)
        terms = max(self._terms(list(line)) for _, line in lines)
        return _FRAME_STACK + arrays + _SPILL_STACK * most + _TERM_STACK * terms

    def _terms(self, line: Sequence[Operation]) -> int:
        """Long sums with terms in common may share partial sums too."""
        sums = [op for op in line if op.opcode is Opcode.COMPUTE and op.detail.name == "xor"]
        made = {(op.inputs, op.detail) for op in line if op.opcode in (Opcode.COMPUTE, Opcode.LOAD)}
        return len(made) - sum(self._reads[op.outputs[0]] == 1 for op in sums) + max(len(sums) - 100, 0) // 2

    def _count(self, operation: Operation) -> None:
        cycles, size = _COSTS.get(operation.opcode, (0, 0))
        name = operation.detail.name if operation.opcode is Opcode.COMPUTE else ""
        if name == "mask":
            cycles, size = _MASK_COST
        elif name == "call":
            cycles, size = _COSTS[Opcode.CALL]
            self.tally.include(operation.detail.helper, self.tally.depth)
        self.tally.spend(cycles)
        self.tally.size += size

    # Text

    def _line(self, text: str) -> None:
        self.tally.line("    " * (len(self._weights) + 1) + text, 0, 0)

    def _text(self, value: Value, operand: bool = False) -> str:
        known = self.program.constants.get(value)
        if isinstance(known, int):
            return str(known) if known < 33 else f"{known:#x}u" if known < 1 << 15 else f"UINT32_C({known:#010x})"
        if value not in self._inlined:
            return self._names[value]
        text = self._inlined.pop(value)
        return f"({text})" if operand and " " in text and not _is_subscript(text) else text

    def _array(self, home: Home) -> str:
        if isinstance(home, Argument):
            return home.name
        return home.symbol if isinstance(home, Routine) else self.arrays[home]

    def _sum(self, values: Sequence[Value], offset: int) -> str:
        known = self.program.constants.get(values[0], None) if values else 0
        if isinstance(known, int):
            return str(known + offset)
        return self._text(values[0], operand=True) + (f" {'+-'[offset < 0]} {abs(offset)}" if offset else "")

    def _item(self, operation: Operation, pointers: Sequence[Value]) -> str:
        return f"{self._array(operation.detail.home)}[{self._sum(pointers, operation.detail.offset)}]"

    def _expression(self, operation: Operation) -> str:
        opcode, inputs, detail = operation.opcode, operation.inputs, operation.detail
        if opcode is Opcode.LOAD:
            return ("(uint32_t)" if detail.width < 4 else "") + self._item(operation, inputs)
        if opcode is not Opcode.COMPUTE:
            return self._sum(inputs, detail) if detail else self._text(inputs[0])
        if detail.helper:
            return f"{detail.helper.symbol}({', '.join(map(self._text, inputs))})"
        bare = self._sums if detail.name == "xor" else ()
        operands = [self._text(value, operand=value not in bare) for value in inputs]
        if operation.outputs[0] not in self._sizes:
            operands = [
                f"(uint32_t){text}" if value in self._sizes else text
                for value, text in zip(inputs, operands, strict=True)
            ]
        if detail.name == "xor":
            self._sums.update(operation.outputs)
        if inputs[0] in self.program.constants and detail.name in ("shl", "shr", "mask"):
            operands[0] = f"(uint32_t){operands[0]}"
        template = _LONG_SHIFT if detail.name == "shr" and detail.amount is None else _EXPRESSIONS[detail.name]
        if detail.amount == 31:
            template = _BY_31.get(detail.name, template)
        return str.format(template, *operands, detail.amount)

    def _define(self, value: Value, text: str, wide: bool = False) -> None:
        if value in self._names:
            name = self._names[value]
            update = re.fullmatch(rf"{name} ([-+^|&]|<<|>>) (\w+)", text)
            self._line(f"{name} {update[1]}= {update[2]};" if update else f"{name} = {text};")
            return
        variable = value in self.program.variables
        self._names[value] = name = f"{'v' if variable else 'w'}{len(self._names)}"
        kind = "uint64_t" if wide else "size_t" if value in self._sizes else "uint32_t"
        self._line(f"{'' if variable else 'const '}{kind} {name} = {text};")

    def _settle(self) -> None:
        """Gives names to the waiting expressions, before anything changes what they read."""
        for value in list(self._inlined):
            self._define(value, self._inlined.pop(value))

    def _test(self, operation: Operation, test: str) -> str:
        a, b = (self._text(value, operand=True) for value in operation.inputs)
        return f"{a} {test} {b}"

    def _write(self, operation: Operation) -> None:
        opcode, detail, tally = operation.opcode, operation.detail, self.tally
        if opcode in (Opcode.COMPUTE, Opcode.OFFSET, Opcode.MOVE, Opcode.LOAD):
            [output], text = operation.outputs, self._expression(operation)
            wide = opcode is Opcode.COMPUTE and detail.helper is not None
            words = [value for value in operation.inputs if value not in self._narrow]
            if output in self._sizes and (words or opcode is Opcode.LOAD):
                text = f"(size_t)({text})"  # which may have 16 bits
            if output in self.program.variables:
                self._settle()
            elif self._reads[output] == 1 and output not in self._sizes and not wide and len(text) < _LONGEST_INLINED:
                self._inlined[output] = text
                return
            self._define(output, text, wide)
        elif opcode is Opcode.PHASE:
            tally.comment_format = "    " * (len(self._weights) + 1) + "/* {} */"
            tally.phase(*detail)
        elif opcode is not Opcode.START:
            text = self._statement(operation)
            self._settle()
            if opcode in (Opcode.AGAIN, Opcode.END):
                tally.weight = self._weights.pop()
            self._line(text)
            if opcode in (Opcode.BEGIN, Opcode.IF):
                self._weights.append(tally.weight)
                tally.weight *= detail.times
            elif opcode is Opcode.CALL:
                tally.include(detail.routine, tally.depth)

    def _argument(self, home: Home | None, value: Value) -> str:
        if home is None:
            # A byte converts to an int of 16 bits too, without a warning.
            return f"(uint{8 if self.program.masks[value] < 256 else 16}_t){self._text(value, operand=True)}"
        return f"{self._array(home)} + {self._sum([value], 0)}".removesuffix(" + 0")

    def _statement(self, operation: Operation) -> str:
        opcode, inputs, detail = operation.opcode, operation.inputs, operation.detail
        if opcode is Opcode.STORE:
            narrow = detail.width < 4
            text = self._text(inputs[0], narrow)
            if narrow and not text.isdigit():
                text = "(uint8_t)" + text.removeprefix("(uint32_t)")
            item = self._item(operation, inputs[1:])
            # A compiler would turn plain stores of these into calls of memset or memcpy, and there may be no C library.
            if inputs[0] in self.program.constants or (self._weights and inputs[0] in self._loaded):
                item = f"*(volatile {self._type(detail.home)} *)&{item}"
            return f"{item} = {text};"
        if opcode is Opcode.CALL:
            call = f"{detail.routine.symbol}({', '.join(map(self._argument, detail.homes, inputs))});"
            if operation.outputs and self._reads[operation.outputs[0]]:
                name = self._names[operation.outputs[0]] = f"w{len(self._names)}"
                return f"const uint32_t {name} = (uint32_t){call}"
            return call
        if opcode is Opcode.RESULT:
            return f"return (int){self._text(inputs[0], operand=True)};"
        if opcode is Opcode.IF:
            return f"if ({self._test(operation, detail.test)}) {{"
        if opcode is Opcode.AGAIN:
            return f"}} while ({self._test(operation, detail.test) if detail.test else '--' + self._text(inputs[0])});"
        return "do {" if opcode is Opcode.BEGIN else "}"


def _is_subscript(text: str) -> bool:
    return text.endswith("]") and " " not in text.partition("[")[0] and text.count("[") == 1
