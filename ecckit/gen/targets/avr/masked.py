"""A block product as an unrolled comb: each bit of the multiplier becomes a mask for the shifted multiplicand."""

from ecckit.gen.fields.binary.product import Factor, describe_block
from ecckit.gen.ir.polynomial import Polynomial
from ecckit.gen.ir.values import Value
from ecckit.gen.targets.avr.operations import ANYTHING
from ecckit.gen.targets.avr.program import AvrProgram
from ecckit.isa.avr.registers import Z
from ecckit.ref.plan import Block, length


def masked_product(program: AvrProgram, a: Factor, x: Block, b: Factor, y: Block, addend: Polynomial) -> Polynomial:
    """addend + (block x of a) * (block y of b). The cost follows the bits that y can have."""
    program.phase("operand", f"{describe_block(a.name, x)} * {describe_block(b.name, y)}")
    multiplicand = a.load(program.point(Z, a.address), x, range(length(x) + 1))
    multiplier = b.load(program.point(Z, b.address), y)
    program.release(Z)
    program.pair_up(multiplicand)
    program.phase("block product")
    for _ in range(8):
        for offset, byte in enumerate(multiplier):
            if byte:
                body, masks = [("lsr", (0,)), ("sbc", (1, 1))], [program.masks[byte] >> 1, 0xFF]
                multiplier[offset], mask = program.bundle(body, [byte, ANYTHING], masks)
                _add_masked(program, addend, offset, multiplicand, mask)
        multiplicand = program.shift(multiplicand, left=True)
    return addend


def _add_masked(program: AvrProgram, total: Polynomial, offset: int, values: list[Value], mask: Value) -> None:
    for start in range(0, len(values), 2):  # in pairs, which one movw can copy
        pair = {offset + index: value for index, value in enumerate(values[start : start + 2], start) if value}
        if pair:
            body = [("and", (index, len(pair))) for index in range(len(pair))]
            masked = program.bundle(body, [*pair.values(), mask], [program.masks[value] for value in pair.values()])
            for index, value in zip(pair, masked, strict=True):
                total.add(index, value)
