"""Compares a prefix's header with its manifest. Applications trust the header, and the checks go by the manifest.

The header fails in these cases:

- It is missing, or its first comment names another field or curve.
- A size, an error code or `P_CONSTANT_TIME` has another value, or a function has lost its mark `VARIABLE TIME`.
- A prototype is missing, has other types, is replaced by a macro or a body, or names a function of ecckit's that the
  code lacks.

The target's compiler reads the header, so any other edit passes. The values of `P_SPKI_PREFIX` and `P_DER_LENGTH` are
not compared.
"""

import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

from ecckit.contract.curve_functions import all_sizes
from ecckit.contract.functions import Timing
from ecckit.contract.prime_functions import ANY_PRIME, for_any_prime
from ecckit.contract.signature import NUMBERS, STATES, WORD_ARRAYS, Param, Signature
from ecckit.errors import InputError, WrongCode
from ecckit.ref import BinaryField
from ecckit.ref.curves.refusal import Reason
from ecckit.sim import find_target
from ecckit.sim.compiling import check_c99
from ecckit.verify.library import Library

_COMMENT = re.compile(r"/\*.*?\*/|//[^\n]*", re.DOTALL)
_FIELD = re.compile(r"^ \* Arithmetic (?:in|modulo) .* [fp] =\n((?: \*   .*\n)+)", re.MULTILINE)
_CURVE = re.compile(r"^ \* The elliptic curve (\S+): ", re.MULTILINE)


class Header:
    def __init__(self, library: Library) -> None:
        self._library, self._manifest = library, library.manifest
        self.path = library.folder / f"{library.manifest.name}.h"
        content = self.path.read_bytes() if self.path.is_file() else b""
        self._text = content.decode(errors="replace").replace("\r\n", "\n")
        self._code = _COMMENT.sub(" ", self._text)

    def mentions(self, name: str) -> bool:
        return bool(re.search(rf"\b{name}\b", self._code))

    def problems(self) -> Iterator[str]:
        """Its text may be edited, as long as what it says stays true."""
        if not self.path.is_file():
            yield f"the header {self.path.name} is missing"
            return
        if other := self._other_subject():
            yield f"{self.path.name} is for {other[:200]}, and the code is for {self._manifest.spec}"
            return
        yield from self._timing_problems()
        try:
            self._compile()
        except WrongCode as error:
            yield str(error)

    def _other_subject(self) -> str | None:
        """Fields of one size differ only in the comment at the top."""
        curve = self._library.curve
        if found := _CURVE.search(self._text):
            return None if curve and curve.name == found[1] else f"the curve {found[1]}"
        if not (found := _FIELD.search(self._text)):
            return None
        spec = "".join(line.removeprefix(" *").replace(" ", "") for line in found[1].splitlines())
        try:
            field = self._library.field
            return None if not curve and (spec == field.spec or type(field)(spec) == field) else spec
        except InputError:
            return spec

    def _timing_problems(self) -> Iterator[str]:
        """In a variable-time field, the header marks the functions that may leak, and so vouches for the others."""
        manifest = self._manifest
        if manifest.curve or manifest.timing is Timing.CONSTANT or "the functions marked so" not in self._text:
            return
        for name, kernel in manifest.functions.items():
            comment = re.search(rf"^/\* (.*) \*/\n\w+ {manifest.symbol(name)}\(", self._text, re.MULTILINE)
            if comment and kernel.timing is Timing.VARIABLE and "VARIABLE TIME" not in comment[1]:
                yield f"{self.path.name} doesn't mark {manifest.symbol(name)} as VARIABLE TIME, and the manifest does"

    def _compile(self) -> None:
        """The target's compiler judges the header, so it may spell its sizes and types in any way."""
        target, build = find_target(self._manifest.target), self._library.build
        flags, reasons = [*build.c_only, *build.cflags], []
        with tempfile.TemporaryDirectory(prefix="ecckit-") as scratch:
            probe = Path(scratch, "probe.c")
            probe.write_text(self._probe())
            try:
                check_c99(target, build.mcu, probe, [*(f"-I{path.absolute()}" for path in build.include), *flags, "-w"])
            except WrongCode as error:
                reasons = re.findall(r"error: (.*)", str(error)) or [str(error)]
        # The probe starts with the header. So one that passes without flags has shown that the header compiles alone.
        if reasons or flags:
            check_c99(target, build.mcu, self.path)
        if reasons:
            raise WrongCode(f"{self.path.name} doesn't match the code: {'; '.join(reasons)}")

    def _probe(self) -> str:
        """A C file that compiles only if the header agrees with the manifest."""
        lines = [f'#include "{self.path.name}"', "#include <stddef.h>", "#include <stdint.h>"]
        lines.append("#undef _Static_assert")  # in C99, glibc defines one that drops the message
        for name, value in self._macros().items():
            macro = f"{self._manifest.name.upper()}_{name}"
            lines += [f"#ifdef {macro}", f'_Static_assert(({macro}) == {value}, "{macro} must be {value}");', "#endif"]
        for name, size in self._types().items():
            if self.mentions(kind := self._manifest.symbol(name)):
                lines.append(f'_Static_assert(sizeof({kind}) == {size}, "{kind} must have {size} bytes");')
        for symbol, definition in self._definitions().items():
            lines += [f"#ifdef {symbol}", f"#error {symbol} must be the function, and not a macro", "#endif"]
            if self._manifest.is_generated:  # a prefix that was written by hand needs no prototypes
                lines.append(f'_Static_assert(sizeof &{symbol}, "it is declared");')
            lines.append(definition)
        return "\n".join(lines) + "\n"

    def _macros(self) -> dict[str, int]:
        """After the prefix."""
        curve, field, layout = self._library.curve, self._library.field, self._manifest.layout
        macros = {"CONSTANT_TIME": int(self._manifest.timing is Timing.CONSTANT)}
        if curve:
            macros |= {form.value: size for form, size in all_sizes(curve).items() if form not in STATES}
            return macros | {f"ERR_{reason.name}": reason.value for reason in Reason}
        if isinstance(field, BinaryField):
            macros["DEGREE"] = field.degree
        else:
            macros |= {"BITS": field.bits, "MONTGOMERY": int(self._manifest.montgomery)}
        return macros | {
            "BYTES": layout.portable,
            "WORDS": layout.element // layout.word,
            "WIDE_WORDS": layout.wide // layout.word,
            "PREPARED_BYTES": layout.prepared,
            "KEY_BYTES": layout.key,
        }

    def _types(self) -> dict[str, int]:
        layout = self._manifest.layout
        if curve := self._library.curve:
            return {form.value: all_sizes(curve)[form] for form in STATES}
        opaque = {"prepared_t": layout.prepared, "key_t": layout.key}
        return {"word": layout.word, "t": layout.element, "wide_t": layout.wide, **opaque}

    def _definitions(self) -> dict[str, str]:
        """Each clashes with a prototype of another type, and with a body that the header puts in the code's place."""
        manifest, definitions = self._manifest, {}
        signatures = [manifest.signature(name) for name in manifest.functions]
        signatures += [for_any_prime(each) for each in signatures if self._library.defines(each.name + ANY_PRIME)]
        for signature in signatures:
            symbol, result = manifest.symbol(signature.name), "int" if signature.returns_int else "void"
            parameters = (f"{self._c_type(signature, param)} p{at}" for at, param in enumerate(signature.arguments))
            definitions[symbol] = f"{result} {symbol}({', '.join(parameters) or 'void'}) {{ for (;;); }}"
        return definitions

    def _c_type(self, signature: Signature, param: Param) -> str:
        if param.form in NUMBERS:
            return str(param.form.value)
        if param.form in STATES:
            return f"{self._manifest.symbol(param.form.value)} *"
        bits = 8 * self._manifest.layout.word if param.form in WORD_ARRAYS else 8
        return f"uint{bits}_t *" if param in signature.outputs else f"const uint{bits}_t *"
