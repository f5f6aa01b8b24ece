"""Which prefixes are safe: a prefix names a header, and starts every identifier in it."""

import re

from ecckit.contract.functions import FUNCTIONS
from ecckit.contract.manifest import PREFIX
from ecckit.contract.prime_functions import PRIME_FUNCTIONS
from ecckit.errors import InputError

_MAX_LENGTH = 64
_TYPES = ("t", "word", "wide_t", "prepared_t", "key_t")
_SIZES = ("BYTES", "WORDS", "WIDE_WORDS", "PREPARED_BYTES", "KEY_BYTES")
_MACROS = ("H", "DEGREE", "BITS", "MONTGOMERY", *_SIZES, "CONSTANT_TIME")

_KEYWORDS = """alignas alignof asm auto bool break case catch char class const constexpr continue default delete do
double else enum explicit export extern false float for friend goto if inline int long main namespace new nullptr
operator private protected public register restrict return short signed sizeof static struct switch template this throw
true try typedef typename typeof union unsigned using virtual void volatile while"""
# With the folder on the include path, P.h would hide a header of the same name.
_HEADERS = """alloca arduino assert complex ctype errno fcntl features fenv float inttypes iso646 limits locale math
setjmp signal stdalign stdarg stdatomic stdbit stdbool stdckdint stddef stdfix stdint stdio stdlib stdnoreturn string
strings tgmath threads time uchar unistd wchar wctype"""
# The standard library's types, without their _t.
_LIBRARY_TYPES = re.compile(
    r"u?int(_least|_fast)?\d+|u?int(ptr|max|_farptr)|char\d+|l{0,2}div|imaxdiv|s?size|rsize|ptrdiff|max_align|wint"
    r"|clock|fpos|mbstate|sig_atomic|wctrans|fexcept|off|thrd|mtx|cnd|tss"
)


def check_identifier(name: str) -> None:
    if not PREFIX.fullmatch(name) or len(name) > _MAX_LENGTH:
        raise InputError(
            f"--name {name[:80]!r} must be a C identifier that starts with a letter: "
            f"letters, digits and underscores, at most {_MAX_LENGTH}"
        )
    if name in _KEYWORDS.split():
        raise InputError(f"--name {name} is a word of C or C++ itself")


def check_prefix(name: str) -> None:
    check_identifier(name)
    if "__" in name + "_":
        raise InputError(f"--name {name} would put two underscores in a row in its symbols, which C++ reserves")
    if name.lower() in _HEADERS.split():
        raise InputError(f"--name {name} would write {name}.h, which hides the standard header")
    if _LIBRARY_TYPES.fullmatch(name):
        raise InputError(f"--name {name} would define {name}_t, which is one of C's own types")


def check_no_clash(name: str, other: str) -> None:
    """Two prefixes in one folder must link into one firmware, on file systems that ignore case too."""
    if shared := _identifiers(name) & _identifiers(other):
        raise InputError(f"the prefix {name} clashes with {other}, which is in that folder: both define {min(shared)}")


def _identifiers(name: str) -> set[str]:
    return {f"{name}_{word}" for word in (*FUNCTIONS, *PRIME_FUNCTIONS, *_TYPES)} | {
        f"{name.upper()}_{word}" for word in _MACROS
    }
