"""López-Dahab multiplication with the product in memory, in rotating registers, or in fixed registers.

These are methods A, B and C of R. de Clercq, L. Uhsadel, A. Van Herrewege and I. Verbauwhede, "Ultra Low-Power
Implementation of ECC on the ARM Cortex-M0+", 2014. a is scanned, b is tabulated, and both have n words. The product
has 2n words and is not reduced.

The window is 4 bits. `lopez_dahab_plain` differs from `lopez_dahab_comb` in making its table a column at a time, which
reads b only once. `lopez_dahab_rotating` takes at most n + 1 registers.

>>> from ecckit.ref import BinaryField, counted
>>> F = BinaryField(233)
>>> for method in counted.lopez_dahab_plain, counted.lopez_dahab_rotating, counted.lopez_dahab_fixed:
...     print(method(F, 3, 5, word_bits=32).counts)
Counts(loads=1208, stores=752, xors=726, shifts=318, masks=56)
Counts(loads=816, stores=360, xors=726, shifts=318, masks=56)
Counts(loads=729, stores=273, xors=726, shifts=318, masks=56)
>>> counted.interleaved_table_square(F, 3, word_bits=32).counts
Counts(loads=38, stores=8, xors=46, shifts=68, masks=24)

The paper doesn't derive its estimates, so this breakdown is inferred. Every method reads b, a and the table's rows 8n²
+ 9n times (584 at n = 8) and writes 16n words of table (128). The rest is the product, in 8 passes and 7 shifts.
Clearing it is not counted.

    Method                       Product accesses a pass  A shift    Reads, n = 8  Writes, n = 8
    A, counted and in Table I    n²                       2n         1,208         752
    B, counted, n registers      2n − 1                   2n         816           360
    B, counted, registers=9      2n                       2n         824           368
    B, Table I                   2n − 1 reads, 2n writes  2n         816           368
    C, counted, n + 1 registers  ⌊(n − 1)²/4⌋ = 12        n − 1 = 7  729           273
    C, counted, registers=10     9                        6          698           242
    C, Table I                   n + 1 = 9                n − 1 = 7  705           249

Method A is reproduced at every n. For B and C, the paper's figures fit a mix of two register counts. B has the reads of
n registers and the writes of n + 1. Writing the top word unread is right only if that word stays zero, as it does at
233 bits. C has the additions of the paper's text, which keeps ten words (3 to 12) in registers, and the shifts of its
listing, which keeps nine (3 to 11).

The XORs and shifts are not reproduced, since the paper prints no steps for the table or for a shift. Table I has 8n² +
30n − 7 XORs (745, and 8n more for B) and 42n − 21 shifts (315). The model counts 8n² + 28n − 10 and 41n − 10.

The model departs from the paper in these places:

- Table II, row C: It prints 689 reads and 233 writes, which fit 7 accesses a pass. Its own total of 2,968 cycles needs
  Table I's figures, so those are used.
- Alg. 1, line 5: The shift is by j·w, not j·W.
- Alg. 1, registers: By default they are the listing's n + 1. As printed, they are not stored at the end.
- Eq. 1: Rows of n words need b's degree to be at most nW − w, one less than printed. In other fields rows have n + 1
  words, and the counts are higher.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from ecckit.ref.counted.machine import Counted, CountingMachine, Words, in_range
from ecckit.ref.field import BinaryField

WINDOW = 4


def lopez_dahab_plain(field: BinaryField, a: int, b: int, *, word_bits: int = 8) -> Counted:
    """Method A: the whole product is in memory."""
    return _multiply(field, a, b, _CountedProduct(CountingMachine(word_bits), field, 0), _add_in_place)


def lopez_dahab_rotating(
    field: BinaryField, a: int, b: int, *, registers: int | None = None, word_bits: int = 8
) -> Counted:
    """Method B: registers, as many as a row has words unless told, move up the product by a word for each row."""
    product = _CountedProduct(CountingMachine(word_bits), field, 0)
    fewest, most = product.row_length, product.machine.length(field.degree) + 1
    count = fewest if registers is None else in_range(registers, fewest, most, "registers")
    return _multiply(field, a, b, product, partial(_add_rotating, count=count))


def lopez_dahab_fixed(
    field: BinaryField, a: int, b: int, *, registers: int | None = None, word_bits: int = 8
) -> Counted:
    """Method C (Alg. 1): the busiest words, n + 1 unless told, stay in registers to the end."""
    machine = CountingMachine(word_bits)
    n = machine.length(field.degree)
    held = n + 1 if registers is None else in_range(registers, 0, 2 * n, "registers")
    return _multiply(field, a, b, _CountedProduct(machine, field, held), _add_in_place)


class _CountedProduct:
    """The product's words. The `held` words that most rows cover are registers, and cost nothing to reach."""

    def __init__(self, machine: CountingMachine, field: BinaryField, held: int) -> None:
        n = machine.length(field.degree)
        self.machine, self.words = machine, [0] * 2 * n
        self.row_length = machine.length(field.degree + WINDOW - 1)  # n, or n + 1 if the window's bits overflow
        uses = Counter(k + i for k in range(n) for i in range(self.row_length))
        self.held = set(sorted(range(2 * n), key=lambda i: (-uses[i], -i))[:held])

    def read(self, i: int) -> int:
        return self.words[i] if i in self.held else self.machine.load(self.words, i)

    def write(self, i: int, word: int) -> None:
        if i in self.held:
            self.words[i] = word
        else:
            self.machine.store(self.words, i, word)


def _multiply(
    field: BinaryField,
    a: int,
    b: int,
    product: _CountedProduct,
    add_rows: Callable[[_CountedProduct, Iterable[Words]], None],
) -> Counted:
    machine = product.machine
    scanned, table = machine.words(a, field.degree), _table(machine, machine.words(b, field.degree), product.row_length)

    def rows(start: int) -> Iterator[Words]:
        for k in range(len(scanned)):
            yield machine.load_all(table[machine.digit(machine.load(scanned, k), start, WINDOW)])

    for start in reversed(range(0, machine.width, WINDOW)):
        add_rows(product, rows(start))
        if start:
            for i, word in enumerate(machine.shift_left([product.read(i) for i in range(len(product.words))], WINDOW)):
                product.write(i, word)
    return machine.result(product.words)


def _add_in_place(product: _CountedProduct, rows: Iterable[Words]) -> None:
    """Add row k at word k, wherever each word is."""
    for k, row in enumerate(rows):
        for i, word in enumerate(row, k):
            product.write(i, product.machine.xor(product.read(i), word))


def _add_rotating(product: _CountedProduct, rows: Iterable[Words], count: int) -> None:
    """Add row k at word k. A word is read when the `count` registers reach it, and written when they leave it."""
    registers, done = [product.read(i) for i in range(count - 1)], 0
    for row in rows:
        registers.append(product.read(done + len(registers)))
        product.machine.add(registers, 0, row)
        product.write(done, registers.pop(0))
        done += 1
    for i, word in enumerate(registers, done):
        product.write(i, word)


def _table(machine: CountingMachine, b: Words, length: int) -> list[Words]:
    """table[u] = u·b. It is made a column at a time, so that each word of b is read once, as the paper counts."""
    table, below = [[0] * length for _ in range(1 << WINDOW)], 0
    for i in range(length):
        word, column = machine.load(b, i), [0]
        for bit in range(WINDOW):
            shifted = machine.shift(word, bit)
            if i and bit:
                shifted = machine.xor(shifted, machine.shift(below, bit - machine.width))
            column += [shifted, *(machine.xor(shifted, entry) for entry in column[1:])]
        for row, entry in zip(table, column, strict=True):
            machine.store(row, i, entry)
        below = word
    return table
