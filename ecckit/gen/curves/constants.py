"""The numbers and tables of one plan, as C definitions."""

import textwrap
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import count, islice
from typing import Any, Generic

from ecckit.contract.curve_functions import sizes
from ecckit.contract.signature import Form
from ecckit.gen.c_layer.catalog import Catalog, Length
from ecckit.gen.c_layer.definition import Definition, DefinitionKind
from ecckit.gen.curves.plan import ROUNDING_BITS, P
from ecckit.ref.curves import parameters_of
from ecckit.ref.curves.refusal import Reason

_WIDTH = 116
_HOST_TABLE_ALIGNMENT = 32  # the most that compilers for x86-64 give a table
_IN_HEX = ("MINUS_INVERSE",)


@dataclass(frozen=True)
class ConstantTable:
    kind: str
    length: int
    comment: str
    items: Callable[[], Iterable[str]]  # most plans lose, and never need them


class CurveConstants(ABC, Generic[P]):
    def __init__(self, plan: P, macro: str) -> None:
        self._plan, self._macro, self._words = plan, macro, plan.element_words
        self._limbs = self._to_limbs(plan.curve.order.bit_length() + 3) + 1
        self._numbers: dict[str, tuple[int, str]] = {"FE_WORDS": (self._words, "")}
        self._tables: dict[str, ConstantTable] = {}
        self.elements: list[str] = []  # the tables that are one element of the field
        self._add_curve()
        self._add_scalars()
        self._add_hash()
        self._add_test()
        self._add_method()

    @abstractmethod
    def context(self) -> dict[str, Any]:
        """What the templates need for this form of curve."""

    @abstractmethod
    def _add_curve(self) -> None: ...

    @abstractmethod
    def _add_method(self) -> None: ...

    @property
    def types(self) -> dict[str, int]:
        """The bytes of the types that `prelude.c.j2` defines."""
        word = self._plan.layer.word_bits // 8
        return {"word": word, "fe": self._words * word, "limb": word, "scalar": self._limbs * word}

    @property
    def lengths(self) -> dict[str, Length]:
        """The macros, for a template to give the lengths of arrays with."""
        values = {form.value: size for form, size in sizes(self._plan.curve).items()}
        values |= {name: value for name, (value, _) in self._numbers.items()}
        return {name: Length(value, name) for name, value in values.items()}

    def macros(self) -> list[str]:
        public = [form.value for form in sizes(self._plan.curve)] + [f"ERR_{reason.name}" for reason in Reason]
        lines = [f"#define {name} {self._macro}_{name}" for name in public]
        for name, (value, comment) in self._numbers.items():
            line = f"#define {name} {hex(value) if name in _IN_HEX else value}"
            lines.append(f"{line} /* {comment} */" if comment else line)
        return lines

    def add_tables(self, catalog: Catalog) -> str:
        """A template calls this where the tables belong, after the types of their items."""
        for name, table in self._tables.items():
            catalog.add(name, partial(self._define_table, catalog, name, table))
        return ""

    def _define_table(self, catalog: Catalog, name: str, table: ConstantTable) -> Definition:
        def spell() -> str:
            items = ", ".join(table.items()) + ","
            lines = textwrap.wrap(items, _WIDTH, initial_indent="    ", subsequent_indent="    ")
            head = f"/* {table.comment} */\nstatic const {table.kind} {name}[{table.length}] IN_FLASH = {{"
            return "\n".join([head, *lines, "};"])

        layer, size = self._plan.layer, catalog.size_of(table.kind) * table.length
        alignment = _HOST_TABLE_ALIGNMENT if layer.portable else layer.word_bits // 8
        flash = size + -size % alignment + max(alignment - 2, 0)  # with the most padding before and after it
        uses = (catalog["affine"],) if table.kind == "affine" else ()
        return Definition(name=name, kind=DefinitionKind.TABLE, spell=spell, symbol=name, uses=uses, flash=flash)

    def _add_element(self, name: str, about: str, value: Callable[[], int]) -> None:
        self._tables[name] = ConstantTable("word", self._words, f"{about}.", lambda: self._element(value()))
        self.elements.append(name)

    def _add_generator(self) -> None:
        generator = parameters_of(self._plan.curve).generator
        self._tables["GENERATOR"] = ConstantTable("affine", 1, "G.", lambda: [self._pair(*generator)])

    def _add_scalars(self) -> None:
        n, bits, limbs = self._plan.curve.order, self._plan.layer.word_bits, self._limbs
        # Harrison's HOL Light proof of Bernstein and Yang's bound: 9437·bits + 1 <= 4096·steps is enough.
        batches = -(-(9437 * n.bit_length() + 1) // (4096 * (bits - 1)))
        self._numbers |= {
            "ORDER_BITS": (n.bit_length(), ""),
            "SPARE_BITS": (-n.bit_length() % 8, "in a scalar's first byte"),
            "LIMB_BITS": (bits, ""),
            "LIMB_LOG": ((bits // 8).bit_length() - 1, "of a limb's bytes"),
            "LIMBS": (limbs, ""),
            "MINUS_INVERSE": (pow(-n, -1, 1 << bits), "-1/n, modulo one limb"),
            "BATCHES": (batches, "of division steps, of which (9437 * ORDER_BITS + 1) / 4096 are proved to be enough"),
        }
        r = 1 << bits * (limbs - 1)
        for name, value, comment in (
            ("ORDER", n, "n."),
            ("R_MOD_N", r % n, "Montgomery's R, mod n."),
            ("R_SQUARED", r * r % n, "R^2 mod n."),
            ("INVERSE_FIX", (r << batches) % n, "R * 2^BATCHES mod n."),
        ):
            self._add_table(name, "limb", _split(value, bits, limbs), comment)

    def _add_hash(self) -> None:
        """FIPS 180-4 defines SHA-256's constants as the fractions of roots of the first primes."""
        primes = list(islice((n for n in count(2) if all(n % d for d in range(2, n))), 64))
        for name, length, degree in (("SHA256_START", 8, 2), ("SHA256_ROUNDS", 64, 3)):

            def fractions(length: int = length, degree: int = degree) -> list[str]:
                return [f"{_root(prime << 32 * degree, degree) & 0xFFFFFFFF:#010x}" for prime in primes[:length]]

            comment = f"The fractions of the {'square' if degree == 2 else 'cube'} roots of the first primes."
            self._tables[name] = ConstantTable("uint32_t", length, comment, fractions)
        self._numbers["NONCE_STREAM_BYTES"] = (-(-self._plan.curve.scalar_bytes // 32) * 32, "")

    def _add_test(self) -> None:
        curve, size = self._plan.curve, sizes(self._plan.curve)
        tests = {
            "TEST_KEY": (Form.SCALAR, "The self-test's k."),
            "TEST_PUBLIC_KEY": (Form.PUBLIC_KEY, "k * G."),
            "TEST_PRODUCT": (Form.POINT, "k * k * G."),
        }
        if curve.x_only:
            tests["TEST_SECRET"] = Form.COORD, "8 * k * k * G."
        else:
            tests["TEST_SIGNATURE"] = Form.SIGNATURE, "k's signature of its public key."
            tests["TEST_WRONG_S"] = Form.SCALAR, "An s that is in range, and wrong for its r."
        for index, (name, (form, comment)) in enumerate(tests.items()):
            self._tables[name] = ConstantTable("uint8_t", size[form], comment, partial(self._answer, index))

    def _answer(self, index: int) -> list[str]:
        return [f"{byte:#04x}" for byte in self._answers[index]]

    @cached_property
    def _answers(self) -> tuple[bytes, ...]:
        curve = self._plan.curve
        k, size = pow(3, 4 * curve.order.bit_length(), curve.order) or 1, curve.scalar_bytes
        key, public, product = k.to_bytes(size, "big"), curve.public_key(k), (k * k * curve.generator).encode()
        if curve.x_only:
            return key, public, product, curve.ecdh(k, public)
        signature = curve.sign(k, public)
        others = (s.to_bytes(size, "big") for s in range(1, curve.order))
        other = next((s for s in others if not curve.verify(public, public, signature[:size] + s)), bytes(size))
        return key, public, product[1:], signature, other

    def _add_reduction(self, factors: Sequence[int], taken: Sequence[Sequence[int]], half_bytes: int) -> None:
        """The quotient k/δ is k·δ̄/n, and δ̄ has these factors. `taken` is what a unit of each adds to the remainder."""
        n, bits, half = self._plan.curve.order, self._plan.layer.word_bits, self._to_limbs(8 * half_bytes)
        skipped = max((n // max(map(abs, factors))).bit_length() - 1 - ROUNDING_BITS, 0) // bits
        point = self._to_limbs(n.bit_length() + ROUNDING_BITS)
        reciprocals = [(abs(factor) << bits * point) // n for factor in factors]
        length, top = max(half, self._to_limbs(max(reciprocals).bit_length())), self._limbs - 1 - skipped
        rows = []
        for factor, reciprocal, values in zip(factors, reciprocals, taken, strict=True):
            rows += [reciprocal, *(value if factor >= 0 else -value for value in values)]
        self._numbers |= {
            "HALF_BYTES": (half_bytes, "of each coordinate of k mod delta"),
            "HALF_LIMBS": (half, ""),
            "LOW_LIMBS": (min(half, self._limbs), "of k, that reach the remainder"),
            "TOP_LIMBS": (top, "of k, that reach the quotient"),
            "CONSTANT_LIMBS": (length, ""),
            "FRACTION_LIMBS": (point - skipped, "of the quotient"),
            "QUOTIENT_LIMBS": (max(top + length, point - skipped + half), ""),
        }
        comment = "For each coordinate of the quotient: its reciprocal, and what a unit of it adds to a and to b."
        self._add_table("DELTA", "limb", [limb for row in rows for limb in _split(row, bits, length)], comment)

    def _add_table(self, name: str, kind: str, values: Sequence[int], comment: str) -> None:
        digits = 2 if kind == "uint8_t" else self._plan.layer.word_bits // 4
        self._tables[name] = ConstantTable(kind, len(values), comment, lambda: [f"0x{v:0{digits}x}" for v in values])

    def _element(self, value: int) -> list[str]:
        bits = self._plan.layer.word_bits
        return [f"0x{word:0{bits // 4}x}" for word in _split(value, bits, self._words)]

    def _pair(self, x: int, y: int) -> str:
        return "{{" + "}, {".join(", ".join(self._element(value)) for value in (x, y)) + "}}"

    def _to_limbs(self, bits: int) -> int:
        return -(-bits // self._plan.layer.word_bits)


def _split(value: int, bits: int, length: int) -> list[int]:
    """In two's complement, lowest first."""
    return [value >> bits * index & (1 << bits) - 1 for index in range(length)]


def _root(value: int, degree: int) -> int:
    root = 0
    for bit in reversed(range(value.bit_length() // degree + 1)):
        root |= ((root | 1 << bit) ** degree <= value) << bit
    return root
