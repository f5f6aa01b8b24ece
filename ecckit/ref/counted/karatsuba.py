"""Karatsuba block-comb multiplication (Seo and Seo, Eq. 4 and Alg. 4), for any number of blocks. Not reduced."""

from functools import reduce

from ecckit.ref import poly
from ecckit.ref.counted import blocks
from ecckit.ref.counted.encoding import encoded_blocks
from ecckit.ref.counted.formulae import formula
from ecckit.ref.counted.machine import Counted, CountingMachine, Words
from ecckit.ref.field import BinaryField


def karatsuba_block_comb(field: BinaryField, a: int, b: int, *, block_words: int = 7, word_bits: int = 8) -> Counted:
    """a·b by right-to-left block products."""
    machine = CountingMachine(word_bits)
    left, right = (blocks.split(machine, value, field.degree, block_words) for value in (a, b))
    return _karatsuba(machine, left, right, block_words, blocks.right_to_left)


def encoded_karatsuba_block_comb(
    field: BinaryField, a: int, b: int, *, block_words: int = 8, word_bits: int = 8, pre_encoded: bool = False
) -> Counted:
    """a·b by the paper's own method. With `pre_encoded`, b comes from `encode_multiplier`.

    Encoding only moves bits, so the sum of encoded blocks is the encoded sum, and b is encoded just once.
    """
    machine = CountingMachine(word_bits)
    left = blocks.split(machine, a, field.degree, block_words)
    right = encoded_blocks(machine, b, field.degree, block_words, pre_encoded)
    return _karatsuba(machine, left, right, block_words, blocks.encoded)


def shared_factors(n: int) -> dict[int, dict[int, int]]:
    """The formula's products, grouped as in Alg. 4: factor -> {set of blocks: k} for the weights factor·y^k."""
    groups: dict[int, dict[int, int]] = {}
    for chosen, weight in formula(n).items():
        k = poly.exponents(weight)[-1]
        groups.setdefault(weight >> k, {})[chosen] = k
    return groups


def _karatsuba(
    machine: CountingMachine, a: list[Words], b: list[Words], size: int, product: blocks.BlockProduct
) -> Counted:
    result = [0] * 2 * len(a) * size
    # A group is summed first and multiplied by its factor afterwards, which saves most of the additions.
    for factor, group in shared_factors(len(a)).items():
        lowest = min(group.values())
        partial = [0] * (max(group.values()) - lowest + 2) * size
        for chosen, k in group.items():
            registers = product(machine, _sum(machine, a, chosen), _sum(machine, b, chosen), [0] * 2 * size)
            machine.add_to_memory(partial, (k - lowest) * size, registers)
        partial = machine.load_all(partial)
        for k in poly.exponents(factor):
            machine.add_to_memory(result, (lowest + k) * size, partial)
    return machine.result(result)


def _sum(machine: CountingMachine, operand: list[Words], chosen: int) -> Words:
    """The sum of the chosen blocks, in memory."""
    parts = [operand[i] for i in poly.exponents(chosen)]
    if len(parts) == 1:
        return parts[0]
    columns = ([machine.load(part, i) for part in parts if i < len(part)] for i in range(len(parts[-1])))
    return machine.store_all([reduce(machine.xor, column) for column in columns])
