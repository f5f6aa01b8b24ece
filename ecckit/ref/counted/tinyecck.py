"""The three combs of S. C. Seo, D.-G. Han and S. Hong, "TinyECCK16", IEICE Trans. Inf. & Syst. E92-D, 2009.

That paper costs C code statement by statement: every variable is in memory, and no register outlives a statement.
These functions work the same way. a is scanned, b is tabulated, both have t words, and products are not reduced.

The window is 4 bits. Each call below gives the counts at 163 bits, on 16-bit words.

>>> from ecckit.ref import BinaryField, counted
>>> for method in counted.left_to_right_comb, counted.paired_comb, counted.byte_offset_comb:
...     print(method(BinaryField(163), 3, 5, word_bits=16).counts)
Counts(loads=1536, stores=872, xors=605, shifts=326, masks=44, ors=136)
Counts(loads=1372, stores=660, xors=653, shifts=330, masks=48, ors=136)
Counts(loads=1282, stores=614, xors=653, shifts=240, masks=48, ors=92)
>>> counted.grouped_reduce(BinaryField(163), 15, word_bits=16).counts
Counts(loads=27, stores=17, xors=77, shifts=67, masks=1)

The loads, stores, XORs and shifts equal those of Theorems 1 to 4, at 16 and 32 bits: for Alg. 1 at every t, and for
Algs. 2 and 4 at even t. The paper has no theorem for 8 bits, but at all three sizes the counts are the sum of these
terms from its proofs. A word of W bits takes W/4 passes.

    Term                              Loads    Stores  XORs    Shifts   Times
    the table                         28t − 7  21t     7t      14t − 7  once
    a row, in Alg. 1                  2t + 3   t + 2   t + 1   1        t a pass
    a pair of rows, in Algs. 2 and 4  3t + 6   t + 4   2t + 2  2        ⌈t/2⌉ a pass
    a shift of the product            4t + 1   2t + 1  0       4t + 1   between passes; once in Alg. 4

As in the paper, the combs shift even the lowest digit. For that reason, and because every variable is in memory, their
counts don't compare with those of the other algorithms. The paper leaves out masks and ORs. The model departs from it
in these places:

- Algs. 2 and 4, odd t: The theorems count t/2 pairs a pass, but the loop runs (t + 1)/2 times, the last on a zero word.
  At 163 bits on 16-bit words (t = 11) that is 24 pairs for the paper's 22, which adds 78 loads, 30 stores, 48 XORs and
  4 shifts.
- The table: The paper gives its cost, with three stores a word for each two rows, but no code. The model passes the
  shifted word through a variable in memory. That is an inference; a register would save 7t loads and 7t stores.
- The table, m + 3 bits over t words: The theorems assume that a row's word t is zero. Where it isn't, the model
  computes and counts it.
- The product: It has 2t + 2 words, because the printed loops run past 2t.
- Alg. 4: A word at any byte address is one access, as in the theorems. An MSP430 needs byte instructions at odd
  addresses. On 8-bit words this is Alg. 2.
- Alg. 3: As printed it has 30 loads and 18 stores. The model skips word 21, which is always zero, and loads word 10
  once.
"""

from functools import reduce

from ecckit.ref.counted.machine import Counted, CountingMachine, Words
from ecckit.ref.field import BinaryField

WINDOW = 4


def left_to_right_comb(field: BinaryField, a: int, b: int, *, word_bits: int = 8) -> Counted:
    """Alg. 1: one row of the table at a time."""
    return _RowComb(field, a, b, word_bits, rows=1).shifting_each_pass()


def paired_comb(field: BinaryField, a: int, b: int, *, word_bits: int = 8) -> Counted:
    """Alg. 2: the rows for two neighbouring words of a go in together, which halves the accesses to the product."""
    return _RowComb(field, a, b, word_bits, rows=2).shifting_each_pass()


def byte_offset_comb(field: BinaryField, a: int, b: int, *, word_bits: int = 8) -> Counted:
    """Alg. 4: as Alg. 2, but a shift by whole bytes becomes an address, so the product is shifted only once."""
    return _RowComb(field, a, b, word_bits, rows=2).shifting_once()


class _RowComb:
    """One multiplication that adds `rows` rows of the table at a time."""

    def __init__(self, field: BinaryField, a: int, b: int, word_bits: int, rows: int) -> None:
        self.machine = machine = CountingMachine(word_bits, bytewise=True)
        self.rows, self.t, self.word_bytes = rows, machine.length(field.degree), machine.width // 8
        self.a = [*machine.words(a, field.degree), 0]  # When t is odd, the last pair reads this zero.
        self.table = _table(machine, [*machine.words(b, field.degree), 0], machine.length(field.degree + WINDOW - 1))
        # The printed loops run past the product's 2t words, where they add only zeros.
        self.product = bytearray((2 * self.t + 2) * self.word_bytes)

    def shifting_each_pass(self) -> Counted:
        for start in reversed(range(0, self.machine.width, WINDOW)):
            self._add_rows(start, 0)
            if start:
                self._shift()
        return self._result()

    def shifting_once(self) -> Counted:
        for start in (WINDOW, 0):  # the high half of every byte, then the low half
            for byte in reversed(range(self.word_bytes)):
                self._add_rows(8 * byte + start, byte)
            if start:
                self._shift()
        return self._result()

    def _add_rows(self, start: int, offset: int) -> None:
        """One pass: add the row for the digit at bit `start` of each word of a, `offset` bytes up."""
        machine = self.machine
        for j in range(0, self.t, self.rows):
            words = [machine.load(self.a, j + r) for r in range(self.rows)]
            digits = machine.store_all([machine.looped_digit(word, start, WINDOW) for word in words])
            for i in range(self.t + self.rows):
                terms = [machine.load(self.table[u], i - r) for r, u in enumerate(digits) if 0 <= i - r <= self.t]
                address = (j + i) * self.word_bytes + offset
                total = reduce(machine.xor, terms, machine.load_at(self.product, address))
                machine.store_at(self.product, address, total)

    def _shift(self) -> None:
        """Move the product up by a window. The paper's loop covers 2t + 1 words, and loads each afresh."""
        machine, step = self.machine, self.word_bytes
        for address in range(2 * self.t * step, -1, -step):
            word = machine.shift(machine.load_at(self.product, address), WINDOW)
            if address:
                below = machine.load_at(self.product, address - step)
                word = machine.join(word, machine.shift(below, WINDOW - machine.width))
            machine.store_at(self.product, address, word)

    def _result(self) -> Counted:
        return Counted(int.from_bytes(self.product, "little"), self.machine.counts)


def _table(machine: CountingMachine, b: Words, length: int) -> list[Words]:
    """table[u] = u·b, of which `length` words can be non-zero. Row 1 is b itself.

    One loop makes rows 2u and 2u + 1. The paper prints its cost but not its code: passing the shifted word from the
    one row to the other in a variable, which like any other is in memory, is our reading of its third store a word.
    """
    table = [[0] * len(b), b]
    for u in range(1, 1 << WINDOW - 1):
        even, odd, variable = [0] * len(b), [0] * len(b), [0]
        for i in range(length):
            word = machine.shift(machine.load(table[u], i), 1)
            if i:
                word = machine.join(word, machine.shift(machine.load(table[u], i - 1), 1 - machine.width))
            machine.store(variable, 0, word)
            machine.store(even, i, word)
            machine.store(odd, i, machine.xor(machine.load(variable, 0), machine.load(b, i)))
        table += [even, odd]
    return table
