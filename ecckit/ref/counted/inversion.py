"""Inversion. As in the generated kernels, 0 gives 0."""

from ecckit.ref.counted.machine import Counted, CountingMachine, Counts, Words, operand
from ecckit.ref.field import BinaryField


def euclid_inverse(field: BinaryField, a: int, *, word_bits: int = 8) -> Counted:
    """1/a by the extended Euclidean algorithm. The steps depend on a."""
    machine, m = CountingMachine(word_bits), field.degree
    # Throughout, g·a = u and h·a = v modulo the polynomial.
    u, v = machine.words(operand(a, m), m + 1), machine.words(field.modulus, m + 1)
    g, h = machine.words(1, m), machine.words(0, m)
    u_degree, v_degree = _degree(machine, u, m - 1), m
    if u_degree < 0:
        return machine.result(h)
    while u_degree > 0:
        if u_degree < v_degree:
            u, v, g, h, u_degree, v_degree = v, u, h, g, v_degree, u_degree
        _add_shifted(machine, u, v, v_degree, u_degree - v_degree)
        _add_shifted(machine, g, h, m - u_degree, u_degree - v_degree)  # deg h + deg u never exceeds m
        u_degree = _degree(machine, u, u_degree - 1)
    return machine.result(g)


def itoh_tsujii_inverse(field: BinaryField, a: int) -> Counted:
    """1/a = a^(2^m - 2), by the same steps for every a. It counts whole multiplications and squarings, not words."""
    a, counts = operand(a, field.degree), Counts()

    def step(value: int, squarings: int, factor: int) -> int:
        for _ in range(squarings):
            value = field.sqr(value)
            counts.squarings += 1
        counts.multiplications += 1
        return field.mul(value, factor)

    power, k = a, 1  # power = a^(2^k - 1), while k climbs to m - 1 by its binary digits
    for digit in f"{field.degree - 1:b}"[1:]:
        power, k = step(power, k, power), 2 * k
        if digit == "1":
            power, k = step(power, 1, a), k + 1
    counts.squarings += 1
    return Counted(field.sqr(power), counts)


def _degree(machine: CountingMachine, memory: Words, at_most: int) -> int:
    """Search downwards for the leading term; -1 if there is none."""
    for i in reversed(range(at_most // machine.width + 1)):
        if word := machine.load(memory, i):
            top = min(machine.width - 1, at_most - i * machine.width)
            return i * machine.width + next(bit for bit in range(top, -1, -1) if machine.test(word, bit))
    return -1


def _add_shifted(machine: CountingMachine, target: Words, source: Words, degree: int, shift: int) -> None:
    """target += source·x^shift, touching only the words that a source of this degree can reach."""
    start, offset = divmod(shift, machine.width)
    words = [machine.load(source, i) for i in range(machine.length(degree + offset + 1))]
    machine.add_to_memory(target, start, machine.shift_left(words, offset))
