"""What the generated files say of each routine: its declaration, its equation, its bounds and its registers."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from ecckit.contract.functions import LONGEST_DATA, Timing
from ecckit.contract.manifest import Kernel
from ecckit.contract.prime_functions import ANY_PRIME
from ecckit.contract.signature import NUMBERS, Form, Signature
from ecckit.contract.subject import Kind
from ecckit.gen.backend import Assembly
from ecckit.gen.fields.request import FieldRequest
from ecckit.gen.routine import Routine

_PARAMS = {
    Form.ELEMENT: "{prefix}_t {name}",
    Form.WIDE: "{prefix}_wide_t {name}",
    Form.PREPARED: "{prefix}_prepared_t {name}",
    Form.KEY: "{prefix}_key_t {name}",
    Form.BYTES: "uint8_t {name}[{macro}_BYTES]",
    Form.BLOCK: "uint8_t {name}[16]",
    Form.DATA: "uint8_t *{name}",
    Form.ELEMENTS: "uint8_t *{name}",
}
_BOUNDS = {
    Form.WIDE: "twice an element's words",
    Form.PREPARED: "the form that prepare gives",
    Form.KEY: "the form that key_init gives",
    Form.BYTES: "{length} bytes",
    Form.BLOCK: "16 bytes",
    Form.DATA: "any length",
    Form.ELEMENTS: "any length, with an element in the lowest {field.degree} bits of each byte",
    Form.UINT8: "an element in its lowest {field.degree} bits",
    Form.UINT16: "16 bits",
    Form.INT: "any value",
}
_ELEMENT_BOUNDS = {Kind.BINARY_FIELD: "a degree under {field.degree}", Kind.PRIME_FIELD: "at most {field.bits} bits"}
_REGISTERS = "Registers: "


def declaration(prefix: str, function: Signature) -> str:
    params = []
    for param in function.arguments:
        if param.form in NUMBERS:
            params.append(f"{param.form.value} {param.name}")
        else:
            text = _PARAMS[param.form].format(name=param.name, prefix=prefix, macro=prefix.upper())
            params.append(text if param is function.output else f"const {text}")
    return f"{'int' if function.returns_int else 'void'} {prefix}_{function.name}({', '.join(params)});"


def contract(function: Signature, kernel: Kernel) -> str:
    sentences = [f"{function.summary}."]
    if function.output:
        overlap = f"may be {' or '.join(function.aliases)}" if function.aliases else "must not overlap an input"
        sentences.append(f"{function.output.name} {overlap}.")
    if kernel.timing is Timing.VARIABLE:
        sentences.append("VARIABLE TIME.")
    return " ".join(sentences)


def for_any_prime(prefix: str, function: Signature) -> tuple[str, str]:
    """The declaration and the contract of the entry that takes the prime at run time."""
    inputs = "".join(f"const uint8_t *{param.name}, " for param in function.inputs)
    return (
        f"void {prefix}_{function.name}{ANY_PRIME}(uint8_t *r, {inputs}uint16_t u, uint8_t words);",
        f"As {function.name}, but p is u * 2^(32 * words - 16) + 1 and R is 2^(32 * words), "
        "for a u of 16 bits and 2 to 64 words.",
    )


def public_notes(request: FieldRequest, function: Signature, kernel: Kernel) -> list[str]:
    length = f" for {LONGEST_DATA} bytes" if function.takes_data else ""
    figures = f"{kernel.cycles} cycles{length} by static count, {kernel.stack} bytes of stack."
    if request.target.compiled:
        figures = f"At -Os, at most {kernel.flash} bytes of code and {kernel.stack} of stack, by estimate."
    return [contract(function, kernel), _bounds(request, function), f"{kernel.method}: {kernel.design}.", figures]


def _bounds(request: FieldRequest, function: Signature) -> str:
    texts = _BOUNDS | {Form.ELEMENT: _ELEMENT_BOUNDS[request.subject.kind]}
    clauses = []
    for form, text in texts.items():
        if names := [param.name for param in function.arguments if param.form is form]:
            bound = text.format(field=request.field, length=request.field.byte_length)
            clauses.append(f"{_listed(names)} {'has' if len(names) == 1 else 'have'} {bound}")
    return f"Bounds: {'; '.join(clauses)}."


def with_registers(
    notes: Sequence[str], assembly: Assembly, routine: Routine, arguments: Sequence[str], public: bool
) -> list[str]:
    """Ends the notes with one on the registers: where the arguments arrive, what the others hold, and which change."""
    own = [note.removeprefix(_REGISTERS) for note in notes if note.startswith(_REGISTERS)]
    sentences = [f"{_REGISTERS}{own[0]}"] if own else []
    if arguments:
        arrivals = _listed([f"{name} in {at}" for name, at in zip(arguments, assembly.arguments, strict=False)])
        sentences = [f"{_REGISTERS}it takes {arrivals}.", *(f"Then {text}" for text in own)]
    if changed := routine.clobbers.difference(assembly.call_saved if public else ()):
        sentences.append(f"It may change {_spans(assembly.registers, changed)}.")
    return [*(note for note in notes if not note.startswith(_REGISTERS)), " ".join(sentences)]


def _spans(names: Sequence[str], registers: Iterable[int]) -> str:
    """Such as `r0-r3 and r12`."""
    runs = groupby(enumerate(sorted(registers)), key=lambda pair: pair[1] - pair[0])
    spans = ([names[register] for _, register in run] for _, run in runs)
    return _listed([span[0] if len(span) == 1 else f"{span[0]}-{span[-1]}" for span in spans])


def _listed(words: Sequence[str]) -> str:
    return words[0] if len(words) == 1 else f"{', '.join(words[:-1])} and {words[-1]}"
