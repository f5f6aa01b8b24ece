"""Reads little-endian ELF files: a program's contents and symbols, and the flash that each function needs."""

import re
import struct
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from ecckit.errors import InputError

_WRITE, _ALLOC, _EXECUTE = 1, 2, 4  # section flags
_UNDEFINED, _RESERVED, _COMMON = 0, 0xFF00, 0xFFF2  # section numbers with a meaning
_LOCAL, _WEAK = 0, 2  # symbol bindings
_PRIVATE = re.compile(r"\.lto_priv\.\d+$")
_ARM = b"\x28\0"  # in the header's machine field


class Symbol(NamedTuple):
    name: str
    value: int
    size: int
    binding: int
    section: int

    @property
    def exported(self) -> bool:
        return self.binding != _LOCAL and self.section != _UNDEFINED


@dataclass(eq=False)
class Section:
    name: str
    address: int
    size: int
    alignment: int
    flags: int
    data: bytes
    references: list[Symbol] = field(default_factory=list)

    @property
    def loaded(self) -> bool:
        """Whether it takes memory when the program runs."""
        return bool(self.flags & _ALLOC and self.size)

    @property
    def is_writable(self) -> bool:
        return bool(self.flags & _WRITE)

    @property
    def is_code(self) -> bool:
        return bool(self.flags & _EXECUTE)

    @property
    def flash(self) -> int:
        """Its size in whole alignments, and the most padding before it: code ends at an even address."""
        return len(self.data) + -len(self.data) % max(self.alignment, 1) + max(self.alignment - 2, 0)


class Elf:
    """An object file or a linked program. `name` is what messages call it."""

    def __init__(self, path: Path, name: str) -> None:
        from elftools.elf.elffile import ELFFile  # slow to import, and `gen --no-verify` and `doctor` don't need it

        self.name = name
        self.symbols: list[Symbol] = []
        content = path.read_bytes()
        wide = content[4:5] == b"\2"  # 64-bit
        self.code_mask = ~1 if content[18:20] == _ARM else ~0  # bit 0 of a function's address marks it as Thumb code
        with path.open("rb") as stream:
            parts: list[Any] = list(ELFFile(stream).iter_sections())

        def data(part: Any) -> bytes:
            return b"" if part["sh_type"] == "SHT_NOBITS" else content[part["sh_offset"] :][: part["sh_size"]]

        self.sections = [
            Section(part.name, part["sh_addr"], part["sh_size"], part["sh_addralign"], part["sh_flags"], data(part))
            for part in parts
        ]
        # Unrolled code has thousands of symbols and relocations, which `struct` reads far faster than pyelftools.
        for part in parts:
            if part["sh_type"] == "SHT_SYMTAB":
                names = data(parts[part["sh_link"]])
                for entry in struct.iter_unpack("<IBxHQQ" if wide else "<IIIBxH", data(part)):
                    start, value, size, info, section = (entry[0], *entry[3:], *entry[1:3]) if wide else entry
                    text = names[start : names.index(0, start)].decode(errors="replace")
                    self.symbols.append(Symbol(text, value, size, info >> 4, section))
        for part in parts:
            if part["sh_type"] in ("SHT_RELA", "SHT_REL"):
                form = f"<12xI{part['sh_entsize'] - 16}x" if wide else f"<4xI{part['sh_entsize'] - 8}x"
                numbers = {info if wide else info >> 8 for (info,) in struct.iter_unpack(form, data(part))}
                self.sections[part["sh_info"]].references += [self.symbols[number] for number in numbers if number]

    def section(self, name: str) -> Section | None:
        return next((section for section in self.sections if section.name == name), None)


class Executable:
    """A linked program, with the object files of the library in it."""

    def __init__(self, linked: Elf, library: Sequence[Elf], ram_sections: tuple[str, ...], warnings: str) -> None:
        self.linked = linked
        self.warnings = warnings  # what the compiler and the linker printed
        self._library = library
        self._ram_sections = ram_sections
        self._mask = mask = linked.code_mask
        # GCC puts suffixes on the names of static functions: .lto_priv.1 on the function itself, others on its clones.
        placed = (symbol for symbol in linked.symbols if 0 < symbol.section < _RESERVED)
        renamed = (symbol._replace(name=_PRIVATE.sub("", symbol.name)) for symbol in placed)
        self._labels = sorted(
            (symbol for symbol in renamed if symbol.name.partition(".")[0].isidentifier()),
            key=lambda symbol: (symbol.value & mask, not symbol.name.startswith("__"), symbol.exported),
        )
        # Where names clash, the last wins: an exported one over a local one, and a strong one over a weak one.
        originals = (symbol for symbol in self._labels if symbol.name.isidentifier())
        self.symbols = {symbol.name: symbol for symbol in sorted(originals, key=lambda symbol: symbol.exported)}
        exports = [(file, symbol) for file in library for symbol in file.symbols if symbol.exported]
        exports.sort(key=lambda export: export[1].binding != _WEAK)
        self._exports = {symbol.name: (file, symbol) for file, symbol in exports}

    def address(self, symbol: str) -> int:
        try:
            return self.symbols[symbol].value
        except KeyError:
            raise InputError(f"the program has no symbol {symbol}") from None

    def exports(self, name: str) -> bool:
        """Whether the library defines `name` for other files to use."""
        return name in self._exports and name in self.symbols

    def is_code(self, name: str) -> bool:
        """Whether a name that the library exports lies among instructions."""
        file, symbol = self._exports[name]
        return symbol.section < _RESERVED and file.sections[symbol.section].is_code

    def defined(self, *, exported: bool) -> list[str]:
        """The names that the library defines for other files, or those that it keeps to one file."""
        symbols = (symbol for file in self._library for symbol in file.symbols if symbol.section != _UNDEFINED)
        return sorted({symbol.name for symbol in symbols if symbol.exported == exported and symbol.name.isidentifier()})

    def same_code(self, other: "Executable") -> bool:
        """Whether both load the same bytes at the same addresses, with the library's symbols in the same places."""
        return self._essence() == other._essence()

    def _essence(self) -> object:
        loaded = [(s.address, s.size, s.data) for s in self.linked.sections if s.loaded]
        return loaded, {name: self.symbols[name].value for name in self._exports if name in self.symbols}

    def labels(self) -> dict[int, str]:
        """The name that `locate` gives to each address that has one, in rising order."""
        return {label.value & self._mask: label.name.partition(".")[0] for label in self._labels}

    def locate(self, address: int) -> str:
        """A code address in words, such as `k233_mul+0x1c`."""
        index = bisect_right(self._labels, address, key=lambda symbol: symbol.value & self._mask)
        if index == 0:
            return f"{address:#x}"
        label = self._labels[index - 1]
        offset = address - (label.value & self._mask)
        name = label.name.partition(".")[0]
        return f"{name}+{offset:#x}" if offset else name

    def flash(self, names: Iterable[str]) -> int:
        """The flash that the named functions take, with every section that they reach through relocations."""
        reached, helpers = self._reach(names)
        own = sum(section.flash for section in reached if section.loaded)
        return own + sum(self.symbols[name].size for name in helpers if name in self.symbols)

    def helpers(self, names: Iterable[str]) -> list[str]:
        """What the named functions use and the library doesn't define."""
        return sorted(self._reach(names)[1])

    def _reach(self, names: Iterable[str]) -> tuple[set[Section], set[str]]:
        reached: set[Section] = set()
        helpers: set[str] = set()  # from the compiler's own libraries, whose object files are not at hand
        pending = [self._exports[name] for name in names]
        while pending:
            file, symbol = pending.pop()
            if symbol.binding != _LOCAL:
                file, symbol = self._exports.get(symbol.name, (file, symbol))
            if symbol.section == _UNDEFINED:
                if symbol.binding != _WEAK:  # A weak reference brings in no code.
                    helpers.add(symbol.name)
            elif symbol.section < _RESERVED and (section := file.sections[symbol.section]) not in reached:
                reached.add(section)
                pending += [(file, reference) for reference in section.references]
        return reached, helpers

    def static_ram(self, names: Iterable[str] | None = None) -> dict[str, int]:
        """The static RAM of the library, or of the named functions: bytes by place, such as `.bss in k233.S`."""
        reached = None if names is None else self._reach(names)[0]
        places = {}
        for file in self._library:
            for section in file.sections:
                in_ram = section.is_writable or section.name.startswith(self._ram_sections)
                if section.loaded and in_ram and (reached is None or section in reached):
                    places[f"{section.name} in {file.name}"] = section.size
            for symbol in file.symbols:
                if symbol.section == _COMMON and (reached is None or symbol.name in self.symbols):
                    places[f"{symbol.name} in {file.name}"] = symbol.size
        return places
