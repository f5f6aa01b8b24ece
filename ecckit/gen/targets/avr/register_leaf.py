"""Block products that are subroutines working wholly in registers: the frame around every block comb."""

from collections.abc import Callable
from dataclasses import dataclass

from ecckit.errors import Infeasible
from ecckit.gen.fields.binary.product import BlockProducts, Factor, Leaf, Multiply, describe_block, multiplier_blocks
from ecckit.gen.ir.polynomial import Polynomial
from ecckit.gen.ir.values import ZERO, Address
from ecckit.gen.method import Cost
from ecckit.gen.routine import Routine
from ecckit.gen.targets.avr.addressing import Invoke, Step
from ecckit.gen.targets.avr.encoding import PLANES, Transpose, by_shifts, encode
from ecckit.gen.targets.avr.operations import Fixed
from ecckit.gen.targets.avr.program import AvrProgram
from ecckit.isa.avr.registers import X, Y, Z
from ecckit.ref.plan import Block, length

COUNTER = 25


@dataclass(frozen=True)
class RegisterMap:
    accumulator: range
    multiplicand: range
    rest: tuple[int, ...]  # for the multiplier and for scratch; X comes last

    @classmethod
    def of(cls, block: int, multiplicand: int, more: int) -> "RegisterMap":
        """Room for the product, a multiplicand of that many bytes, the round counter and `more` registers."""
        needed = 2 * block + multiplicand + 1 + more
        if needed > 30:
            raise Infeasible(f"a {8 * block}-bit block needs {needed} registers, and there are 30 beside Y")
        start = 18 if multiplicand < 8 else 16
        taken = {*range(2 * block), *range(start, start + multiplicand)}
        rest = tuple(r for r in (*range(24, 15, -1), *range(16), Z, Z + 1, X, X + 1) if r not in taken)
        return cls(range(2 * block), range(start, start + multiplicand), rest)

    def notes(self, description: str, multiplier: str, adds: bool = True) -> tuple[str, ...]:
        """`adds` says whether the product may start from other than zero."""
        accumulator, multiplicand = (f"r{span[0]}-r{span[-1]}" for span in (self.accumulator, self.multiplicand))
        return (
            f"product = {'product + ' if adds else ''}multiplicand * multiplier. This is one of the {description}.",
            f"Bounds: each factor has {4 * len(self.accumulator)} bits, and the product twice as many.",
            f"Registers: {accumulator} product, {multiplicand} multiplicand, {multiplier}, r{COUNTER} rounds left.",
        )


@dataclass(eq=False)
class RegisterLeaf(Leaf[AvrProgram]):
    block: int
    description: str
    routine: Routine
    registers: RegisterMap
    multiplier: tuple[int, ...] = ()  # its registers, unless it is encoded
    transpose: Transpose | None = None  # if it is, X points at its planes
    upward: bool = True  # from bit 0 to bit 7, shifting the multiplicand, which lets the accumulator start non-zero
    entry: Callable[[], tuple[Step, ...]] | None = None  # how to start it, if not by a plain call

    def __post_init__(self) -> None:
        self.shared = (self.routine,)

    def estimate(self, products: BlockProducts) -> Cost:
        loads = sum(size for a, b in products for _, size in (a if self.transpose else a + b))
        steps = Cost(3 * loads + 12 * len(products), 4 * loads + 24 * len(products), 2)
        if self.transpose:
            blocks = multiplier_blocks(products)
            raw = sum(size + 1 for _, size in {span for block in blocks for span in block})
            work = raw * (16 if self.transpose is by_shifts else 12)
            steps += Cost(work + 30 * len(blocks), 2 * work + 36 * len(blocks), PLANES * len(blocks))
        return steps + Cost(self.routine.cycles * len(products))

    def prepared_bytes(self, products: BlockProducts) -> int:
        return PLANES * len(multiplier_blocks(products)) if self.transpose else 0

    def prepare(self, program: AvrProgram, b: Factor, products: BlockProducts, out: Address) -> None:
        assert self.transpose
        encode(program, b, multiplier_blocks(products), program.point(Y if out.buffer else Z, out), self.transpose)

    def begin(self, program: AvrProgram, a: Factor, b: Factor, products: BlockProducts, modulo: bool) -> Multiply:
        if self.transpose:
            planes = program.buffer(self.prepared_bytes(products))
            self.prepare(program, b, products, planes)
            b = Factor(b.name, planes, b.bits)
        return self.begin_prepared(program, a, b, products)

    def begin_prepared(self, program: AvrProgram, a: Factor, prepared: Factor, products: BlockProducts) -> Multiply:
        registers, blocks = self.registers, multiplier_blocks(products)
        planes = program.point(X, prepared.address) if self.transpose else None

        def multiply(x: Block, y: Block, addend: Polynomial) -> Polynomial:
            # What the product is added to goes into the accumulator first, for nothing.
            preloaded = length(x) + length(y) if self.upward else 0
            program.phase("karatsuba", f"{describe_block('a', x)} * {describe_block('b', y)}")
            inputs = dict.fromkeys((*registers.accumulator, *registers.multiplicand, *self.multiplier), ZERO)
            start = addend.slice(0, preloaded)
            before = start.bit_length()
            start.settle()
            inputs.update(zip(registers.accumulator, start.values(0, preloaded), strict=False))
            program.phase("operand")
            inputs.update(zip(registers.multiplicand, a.load(program.point(Z, a.address), x), strict=False))
            steps = self.entry() if self.entry else (Invoke(self.routine),)
            if planes:
                offset = PLANES * blocks.index(y)
                steps = (planes.seek(offset, PLANES) if self.upward else planes.seek(offset + PLANES, -PLANES), *steps)
            else:
                multiplier = prepared.load(program.point(Z, prepared.address), y)
                inputs.update(zip(self.multiplier, multiplier, strict=False))
            program.release(Z)
            clobbers = self.routine.clobbers | {*inputs, COUNTER, *((Z, Z + 1) if self.entry else ())}
            call = Fixed(steps, tuple(inputs), tuple(registers.accumulator), clobbers)
            product = Polynomial(program, program.fixed(call, list(inputs.values())))
            product.truncate(max(before, a.bits_of(x) + prepared.bits_of(y) - 1))
            total = product.plus(addend.slice(preloaded), preloaded)
            if not self.upward:  # or else a schoolbook's products would pile up in the frame
                program.phase("karatsuba")
                total.values(0, len(registers.accumulator))
            return total

        return multiply
