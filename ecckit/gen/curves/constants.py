"""The numbers and tables of one plan, as C definitions."""

import textwrap
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic

from ecckit.contract.curve_functions import sizes
from ecckit.contract.hash_functions import HASHES
from ecckit.contract.signature import Form
from ecckit.gen.c_layer.catalog import Catalog, Length
from ecckit.gen.c_layer.definition import Definition, DefinitionKind
from ecckit.gen.curves.plan import ROUNDING_BITS, P
from ecckit.ref.curves import Curve, parameters_of
from ecckit.ref.curves.refusal import Reason
from ecckit.ref.sha2 import compress

_WIDTH = 116
_HOST_TABLE_ALIGNMENT = 32  # the most that compilers for x86-64 give a table
_IN_HEX = ("MINUS_INVERSE", "LOWEST_WORD")
_KNOWN_ANSWERS: dict[Curve, list[tuple[str, bytes, str]]] = {}  # of the last curve, for which many plans are rendered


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
        self.montgomery = False  # whether the field's elements are in that form. It is known once they are chosen
        self.elements: list[str] = []  # the tables that are one element of the field
        self._add_sizes()
        self._add_curve()
        self._add_scalars()
        self._add_hash()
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

    def _add_sizes(self) -> None:
        """Those that the header has no macro for."""
        curve = self._plan.curve
        usual = {Form.SCALAR: curve.scalar_bytes, Form.COORD: curve.field.byte_length}
        self._numbers |= {form.value: (size, "") for form, size in usual.items() if form not in sizes(curve)}

    def _add_element(self, name: str, about: str, value: Callable[[], int]) -> None:
        self._tables[name] = ConstantTable("word", self._words, f"{about}.", lambda: self._element(value()))
        self.elements.append(name)

    def _add_generator(self) -> None:
        generator = parameters_of(self._plan.curve).generator
        self._tables["GENERATOR"] = ConstantTable("affine", 1, "G.", lambda: [self._item(*generator)])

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
            self._add_table(name, "limb", split_limbs(value, bits, limbs), comment)

    def add_scalar_kernels(self, radix: int) -> None:
        n, bits = self._plan.curve.order, self._plan.layer.word_bits
        piece = (n.bit_length() - 1) // 8
        self._numbers["KERNEL_LIMBS"] = (self._to_limbs(n.bit_length()), "that the kernels for scalars write")
        self._numbers["PIECE_BYTES"] = (piece, "of which any number is under n")
        for name, value, comment in (
            ("AFTER_PRODUCT", radix**2, "R^2 mod n, where the kernels divide by R."),
            ("AFTER_INVERSE", pow(radix, -1, n), "1/R mod n."),
            ("PIECE_WEIGHT", radix << 8 * piece, "R * 256^PIECE_BYTES mod n."),
        ):
            self._add_table(name, "limb", split_limbs(value % n, bits, self._limbs), comment)

    def _add_hash(self) -> None:
        for kind in HASHES.values():
            self._add_table(f"{kind.name.upper()}_START", "uint8_t", kind.first_chain, "The first chaining value.")
        sha256 = HASHES["sha256"]

        def zero_key() -> bytes:
            return b"".join(compress(sha256.first_chain, bytes([pad]) * sha256.block_bytes) for pad in b"\x36\x5c")

        comment = "The chaining values after HMAC's two padded keys, for a key of zeros."
        self._add_bytes("ZERO_KEY", 2 * sha256.chain_bytes, comment, zero_key)
        self._numbers["NONCE_STREAM_BYTES"] = (-(-self._plan.curve.scalar_bytes // 32) * 32, "")

    def add_known_answers(self) -> None:
        """The tables of the self-test. They take the model a while, so only a library that has it gets them."""
        if self._plan.curve not in _KNOWN_ANSWERS:
            _KNOWN_ANSWERS.clear()
            _KNOWN_ANSWERS[self._plan.curve] = list(self._known_answers())
        for name, answer, comment in _KNOWN_ANSWERS[self._plan.curve]:
            self._add_table(name, "uint8_t", list(answer), comment)

    def _known_answers(self) -> Iterator[tuple[str, bytes, str]]:
        curve = self._plan.curve
        k, size = pow(3, 4 * curve.order.bit_length(), curve.order) or 1, curve.scalar_bytes
        public, product = curve.public_key(k), (k * k * curve.generator).encode()
        yield "TEST_KEY", k.to_bytes(size, "big"), "The self-test's k."
        yield "TEST_PUBLIC_KEY", public, "k * G."
        yield "TEST_PRODUCT", product if curve.x_only else product[1:], "k * k * G."
        if curve.x_only:
            yield "TEST_SECRET", curve.ecdh(k, public), "8 * k * k * G."
            return
        yield "TEST_SIGNATURE", (signature := curve.sign(k, public)), "k's signature of its public key."
        others = (s.to_bytes(size, "big") for s in range(1, curve.order))
        other = next((s for s in others if not curve.verify(public, public, signature[:size] + s)), bytes(size))
        yield "TEST_WRONG_S", other, "An s that is in range, and wrong for its r."

    def _add_bytes(self, name: str, length: int, comment: str, value: Callable[[], bytes]) -> None:
        self._tables[name] = ConstantTable("uint8_t", length, comment, lambda: [f"{byte:#04x}" for byte in value()])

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
        self._add_table("DELTA", "limb", [limb for row in rows for limb in split_limbs(row, bits, length)], comment)

    def _add_table(self, name: str, kind: str, values: Sequence[int], comment: str) -> None:
        digits = 2 if kind == "uint8_t" else self._plan.layer.word_bits // 4
        self._tables[name] = ConstantTable(kind, len(values), comment, lambda: [f"0x{v:0{digits}x}" for v in values])

    def _element(self, value: int) -> list[str]:
        bits = self._plan.layer.word_bits
        return [f"0x{word:0{bits // 4}x}" for word in split_limbs(value, bits, self._words)]

    def _item(self, *values: int) -> str:
        """A structure of these elements."""
        return "{{" + "}, {".join(", ".join(self._element(value)) for value in values) + "}}"

    def _to_limbs(self, bits: int) -> int:
        return -(-bits // self._plan.layer.word_bits)


def split_limbs(value: int, bits: int, length: int) -> list[int]:
    """In two's complement, lowest first."""
    return [value >> bits * index & (1 << bits) - 1 for index in range(length)]
