"""What a C function takes, gives and allows. The functions of fields, hashes and curves are all described this way.

The generator writes prototypes and examples from a `Signature`, and the checks call the function by it.
"""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property


def tidy_name(name: str) -> str:
    """A function's name, from the way that a user typed it."""
    return name.strip().lower().replace("-", "_")


class Form(Enum):
    """What an argument holds. For a curve's strings of fixed size, the value names the header's macro for that size."""

    # Arrays of the target's words, least significant byte first.
    ELEMENT = "element"  # reduced
    WIDE = "wide"  # any polynomial of twice an element's size
    PREPARED = "prepared"  # opaque, and still valid after a copy to another address
    KEY = "key"  # the same, for a hash's key

    # A field's strings of bytes.
    BYTES = "bytes"  # the portable form: big-endian, no padding
    BLOCK = "block"  # a hash's 16 bytes, in its standard's order
    DATA = "data"  # of any length, which is the next argument
    ELEMENTS = "elements"  # one in each byte. All such strings of a call have one length, which is the last argument

    # A curve's strings of bytes.
    SCALAR = "SCALAR_BYTES"  # big-endian
    COORD = "COORD_BYTES"
    POINT = "POINT_BYTES"  # x then y, or x alone on a Montgomery curve
    PUBLIC_KEY = "PUBLIC_KEY_BYTES"  # SEC 1, uncompressed, or x alone
    COMPRESSED = "COMPRESSED_BYTES"  # SEC 1
    SIGNATURE = "SIGNATURE_BYTES"  # r then s
    DER = "DER_MAX_BYTES"  # a signature in DER, and then zeros
    SEED = "SEED_BYTES"
    RANDOM = "RANDOM_BYTES"  # or a null pointer
    SECRET = "SECRET_BYTES"  # Ed25519's seed, and then its public key
    SHA256 = "SHA256_BYTES"
    SHA384 = "SHA384_BYTES"
    SHA512 = "SHA512_BYTES"
    STRING = ""  # of any length, which is the next argument

    # Structures of bytes, which hold work in progress. The value is the C type, after the prefix.
    SHA256_STATE = "sha256_t"
    SHA384_STATE = "sha384_t"
    SHA512_STATE = "sha512_t"
    VERIFY_STATE = "verify_t"

    # Numbers that are passed by value. The value is the C type.
    LENGTH = "size_t"
    UINT16 = "uint16_t"
    UINT8 = "uint8_t"
    INT = "int"


OPAQUE = (Form.PREPARED, Form.KEY)  # one function makes such an operand, and another uses it
WORD_ARRAYS = (Form.ELEMENT, Form.WIDE, *OPAQUE)  # these are aligned to a word, and strings are not aligned
BULK = (Form.DATA, Form.ELEMENTS)  # a field's strings of any length
ANY_LENGTH = (*BULK, Form.STRING)
STATES = (Form.SHA256_STATE, Form.SHA384_STATE, Form.SHA512_STATE, Form.VERIFY_STATE)
NUMBERS = (Form.LENGTH, Form.UINT16, Form.UINT8, Form.INT)


@dataclass(frozen=True)
class Param:
    name: str
    form: Form
    secret: bool = False  # in constant time, no branch and no cached address may depend on it
    holds: Form | None = None  # what a string of any length must hold if it is to be accepted

    @property
    def length(self) -> "Param":
        """The argument that goes with a string of any length."""
        return Param("len" if self.form in BULK else f"{self.name}_len", Form.LENGTH)


@dataclass(frozen=True)
class Signature:
    """The C arguments are what it writes, then the inputs, and then the numbers."""

    name: str
    output: Param | None
    inputs: tuple[Param, ...]
    summary: str
    aliases: tuple[str, ...] = ()  # the inputs that may be at the output's address
    overlaps: bool = False  # whether the output may also lie partly across those inputs
    shares_inputs: bool = True  # whether two inputs of one form are tried as the same object
    numbers: tuple[Param, ...] = ()
    second_output: Param | None = None  # It follows the output among the arguments, and overlaps nothing.
    state: Param | None = None  # one that it uses up. It comes before the output, and is read and then zeroed
    updates: bool = False  # whether the output is read too
    returns_int: bool = False
    refuses: bool = False  # whether that int is 0, or else the `Reason` for a refusal that leaves the output zeroed
    wipes: bool = False  # whether it leaves nothing of its secrets on the stack
    needs: tuple[str, ...] = ()  # functions without which this one is of no use
    is_optional: bool = False  # whether a request that doesn't name it goes without it, where it doesn't fit
    macro: str | None = None  # after the prefix: the macro without which it isn't compiled
    variable_time_macro: str | None = None  # the same, for variable-time code only

    @cached_property
    def outputs(self) -> tuple[Param, ...]:
        """The pointers that are written."""
        return tuple(filter(None, (self.state, self.output, self.second_output)))

    @cached_property
    def params(self) -> tuple[Param, ...]:
        """The pointers."""
        return (*self.outputs, *self.inputs)

    @cached_property
    def operands(self) -> tuple[Param, ...]:
        """The pointers that are read."""
        return self.params if self.updates else (self.state, *self.inputs) if self.state else self.inputs

    @cached_property
    def arguments(self) -> tuple[Param, ...]:
        """All the C arguments in order, with the length of each string that has one."""
        arguments: list[Param] = []
        last: list[Param] = []
        for param in self.params:
            arguments.append(param)
            if param.form is Form.ELEMENTS:
                last = [param.length]
            elif param.form in ANY_LENGTH:
                arguments.append(param.length)
        return (*arguments, *self.numbers, *last)

    @property
    def argument_names(self) -> tuple[str, ...]:
        return tuple(param.name for param in self.arguments)

    @property
    def takes_data(self) -> bool:
        return any(param.form in BULK for param in self.inputs)

    @property
    def has_secrets(self) -> bool:
        return any(param.secret for param in self.operands)

    def guard(self, constant_time: bool) -> str | None:
        """The macro, after the prefix, without which it isn't compiled."""
        return self.macro or (None if constant_time else self.variable_time_macro)

    def aliasings(self, *, equal_inputs: bool) -> list[tuple[str, ...]]:
        """Each set of pointers that may share an address, the empty one first. Two that are read must be equal."""
        patterns: list[tuple[str, ...]] = [()]
        if self.output and (equal_inputs or not self.updates):
            patterns += [(self.output.name, name) for name in self.aliases]
        if equal_inputs and self.shares_inputs and len(self.inputs) == 2 and self.inputs[0].form is self.inputs[1].form:
            both = tuple(param.name for param in self.inputs)
            patterns.append(both)
            if self.output and self.aliases == both:
                patterns.append((self.output.name, *both))
        return patterns
