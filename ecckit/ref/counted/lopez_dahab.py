"""The López-Dahab comb: left to right, a window of the multiplier at a time, from a table of multiples."""

from ecckit.ref.counted.machine import Counted, CountingMachine, in_range
from ecckit.ref.field import BinaryField


def lopez_dahab_comb(field: BinaryField, a: int, b: int, *, window: int = 4, word_bits: int = 8) -> Counted:
    """a·b, not reduced. The window need not divide the word: the top one is then narrower."""
    machine = CountingMachine(word_bits)
    window = in_range(window, 1, min(8, machine.width), "window")
    multiplicand = machine.load_all(machine.words(a, field.degree))
    multiplier = machine.words(b, field.degree)

    # table[u] = u·a. A row needs room for the bits that the window adds.
    length = machine.length(field.degree + window - 1)
    table = [machine.store_all([0] * length), machine.store_all([*multiplicand, 0][:length])]
    for u in range(1, 1 << window - 1):
        row = machine.shift_left(machine.load_all(table[u]), 1)
        table.append(machine.store_all(row))
        machine.add(row, 0, multiplicand)
        table.append(machine.store_all(row))

    product = [0] * machine.length(2 * field.degree - 1)
    for start in reversed(range(0, machine.width, window)):
        for j in range(len(multiplier)):
            u = machine.digit(machine.load(multiplier, j), start, window)
            machine.add_to_memory(product, j, machine.load_all(table[u]))
        if start:
            product = machine.store_all(machine.shift_left(machine.load_all(product), window))
    return machine.result(product)
