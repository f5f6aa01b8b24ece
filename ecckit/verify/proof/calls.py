"""One call of a function, with its operands and its stack at addresses that stay unknown."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import gcd
from typing import Any, NamedTuple

from ecckit.contract.signature import ANY_LENGTH, BULK, NUMBERS, Form, Param, Signature
from ecckit.contract.subject import Kind
from ecckit.verify.callee import Callee, Extra, Overwritten
from ecckit.verify.proof.alu import Alu
from ecckit.verify.proof.core import CoreModel
from ecckit.verify.proof.state import Region, Space, State
from ecckit.verify.proof.values import Base, Domain, Doubt, SymbolicAddress, Value


class SymbolicOperand(NamedTuple):
    name: str
    size: int
    alignment: int
    words: Sequence[Value] | None  # each of `unit` bytes; None for an output that starts as garbage
    is_output: bool = False
    gives: int = 0  # the bytes of the result, if they are not all of them
    is_scratch: bool = False

    def unit(self, core: CoreModel) -> int:
        return min(self.alignment, core.word)


@dataclass(frozen=True)
class Rules:
    is_constant: bool  # whether no secret may index what real parts cache
    has_constants: bool = False  # whether it may read initialised static variables
    has_variables: bool = False  # and use the others
    has_multiplier: bool = False  # whether it may use MSP430's
    bounds_secret_reads: bool = True
    follows_products: bool = False  # whether that multiplier's results are worked out, or are just unknown
    is_bare: bool = False  # whether it may change the registers that C's convention has it save


class Call:
    def __init__(
        self,
        core: CoreModel,
        domain: Domain,
        entry: int,
        arguments: Sequence[SymbolicOperand | Value],
        rules: Rules,
        shared: Sequence[str] = (),
    ) -> None:
        """The operands named in `shared` are at one address."""
        self.core, operands = core, [each for each in arguments if type(each) is SymbolicOperand]
        self.bases, regions = dict[str, Base](), dict[Base, Region]()
        for operand in operands:
            group = [each for each in operands if each is operand or {each.name, operand.name} <= set(shared)]
            size, alignment = max(each.size for each in group), max(each.alignment for each in group)
            base = self.bases.get(group[0].name) or Base(operand.name, alignment, 0, size)
            writable = max(each.size if each.is_output or each.is_scratch else 0 for each in group)
            self.bases[operand.name], regions[base] = base, Region(size, writable, min(alignment, core.word))
        variables = core.statics if rules.has_constants or rules.has_variables else None
        # On Thumb this is less alignment than the convention promises, so that any call is covered.
        stack = Base("the stack", core.word, 0, 0)
        guards = rules.is_constant and core.guards_rom
        alu = Alu(domain, core.pointer_bits)
        self.space = Space(alu, core.word, stack, regions, core.rom, variables, guards, rules.bounds_secret_reads)
        self.space.only_constants = not rules.has_variables
        self.space.has_multiplier, self.space.allows_unaligned = rules.has_multiplier, core.allows_unaligned
        self.space.follows_products = rules.follows_products
        self.space.guards_ram = rules.is_constant and core.guards_ram
        self._free = [*core.scratch, *core.saved] if rules.is_bare else core.scratch
        values = [
            SymbolicAddress(self.bases[each.name], 0) if type(each) is SymbolicOperand else each for each in arguments
        ]
        self.state = state = core.enter(self.space, values)
        for operand in operands:
            base, unit = self.bases[operand.name], operand.unit(core)
            for index, word in enumerate(operand.words or ()):
                state.put(base, index * unit, unit, regions[base].unit, word)
        state.pc, self._before = entry, state.fork()
        self.changed: set[int] = set()  # the scratch registers that some path leaves other than it found them
        self.output = next((each for each in operands if each.is_output), None)

    def result(self, state: State) -> list[Value]:
        """The output's words, from a path that has returned and is seen to keep the calling convention."""
        try:
            self.core.check_return(state, self._before, self._free)
        except Doubt as doubt:
            doubt.at = state.alu.domain.at
            raise
        self.changed |= {each for each in self._free if state.registers[each] != self._before.registers[each]}
        output = self.output
        return self.words(state, output.name, output.gives or output.size, output.unit(self.core)) if output else []

    def words(self, state: State, name: str, size: int, unit: int) -> list[Value]:
        base = self.bases[name]
        return [state.get(base, place, unit, state.unit_of(base)) for place in range(0, size, unit)]


class OperandBits:
    """Where the bits of a function's numbers lie in its operands' words. All lists have the lowest bit first."""

    def __init__(self, core: CoreModel, callee: Callee) -> None:
        self._core, self._callee = core, callee

    def words(self, param: Param, bits: Sequence[int]) -> list[tuple[int, ...]]:
        if param.form in BULK:
            return [tuple(bits[start : start + 8]) for start in range(0, len(bits), 8)]
        padded = [*bits, *[0] * (8 * self._callee.model.sizes[param.form] - len(bits))]
        stored = [bit for at in self._byte_places(param) for bit in padded[8 * at : 8 * at + 8]]
        step = 8 * self.unit(param)
        return [tuple(stored[start : start + step]) for start in range(0, len(stored), step)]

    def number(self, param: Param, words: Sequence[Sequence[int]]) -> list[int]:
        step = 8 * self.unit(param)
        stored = [bit for word in words for bit in (*word, *[0] * step)[:step]]
        if param.form in BULK:
            return stored
        order = sorted(range(len(stored) // 8), key=self._byte_places(param).__getitem__)
        return [bit for at in order for bit in stored[8 * at : 8 * at + 8]]

    def _byte_places(self, param: Param) -> Sequence[int]:
        size = self._callee.model.sizes[param.form]
        return (
            range(size)[::-1] if param.form in (Form.BYTES, Form.BLOCK) else (self._callee.byte_places or range)(size)
        )

    def unit(self, param: Param) -> int:
        """The bytes of each word."""
        return min(self._callee.alignment(param.form), self._core.word)


def rules_for(callee: Callee) -> Rules:
    has_multiplier = callee.is_foreign or callee.subject.field_subject.kind is Kind.PRIME_FIELD
    return Rules(callee.constant_time, callee.is_foreign, callee.is_foreign, has_multiplier)


def call_of(
    callee: Callee,
    core: CoreModel,
    domain: Domain,
    given: Mapping[str, Any],
    rules: Rules,
    shared: Sequence[str] = (),
    entry: int | None = None,
) -> Call:
    """Lays the call out by the function's signature, as the harness does.

    `given` has each number, and the words of each operand, or None for a null pointer. `entry` replaces the symbol's.
    """
    signature, sizes = callee.signature, callee.model.sizes
    arguments: list[SymbolicOperand | Value] = []
    words: Any = None
    for slot in callee.arguments:
        if isinstance(slot, Extra):
            arguments.append(_extra(slot, core, given))
        elif isinstance(slot, Overwritten):
            own, gives = sizes[slot.param.form], sizes[signature.params[0].form]
            alignment = callee.alignment(slot.param.form)
            padded = [*given[slot.name], *[0] * ((gives - own) // min(alignment, core.word))]
            arguments.append(SymbolicOperand(slot.name, max(own, gives), alignment, padded, True, gives))
        elif slot.form in NUMBERS:
            arguments.append(len(words) if slot.form is Form.LENGTH else given[slot.name])
        else:
            words, is_output = given[slot.name] if slot in signature.operands else None, slot in signature.outputs
            if words is None and not is_output:
                arguments.append(0)
                continue
            like = given[signature.inputs[0].name] if slot.form is Form.ELEMENTS else words
            size = len(like) if slot.form in ANY_LENGTH else sizes[slot.form]
            arguments.append(SymbolicOperand(slot.name, size, callee.alignment(slot.form), words, is_output))
    return Call(core, domain, core.entry(callee.symbol) if entry is None else entry, arguments, rules, shared)


def _extra(extra: Extra, core: CoreModel, given: Mapping[str, Any]) -> SymbolicOperand | int:
    if not extra.size:
        return len(given["data"]) // extra.counts if extra.counts else extra.number
    data, unit = extra.data or b"", gcd(extra.size, core.word)
    words = [int.from_bytes(data[start : start + unit], "little") for start in range(0, len(data), unit)]
    return SymbolicOperand(extra.name, extra.size, unit, given.get(extra.name, words), is_scratch=extra.is_written)


def in_every_aliasing(signature: Signature, run: Callable[[tuple[str, ...]], Call]) -> Iterator[Call]:
    """The calls that cover them all, starting with the one in which no operands share an address.

    That call holds for any contents of the output, and never learns whether two addresses are equal. So it also covers
    inputs that are one object, and an output on top of an input, unless a byte of the input is read after the output's
    byte at that offset was written.
    """
    yield (apart := run(()))
    output = signature.output and signature.output.name
    if apart.output and output not in apart.bases:  # it works in place
        output = apart.output.name
    for shared in signature.aliasings(equal_inputs=True):
        inputs = [name for name in shared if name != output]
        if output in shared and any(apart.bases.get(name) in apart.space.read_late for name in inputs):
            yield run(shared)
