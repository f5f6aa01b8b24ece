"""Chooses the example that a library's functions allow, and works out its inputs and answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from ecckit.contract.curve_functions import CURVE_FUNCTIONS, curve_functions
from ecckit.contract.functions import FUNCTIONS, HASH_NAMES, SCALE_NAMES, Timing
from ecckit.contract.manifest import Manifest
from ecckit.contract.prime_functions import prime_functions
from ecckit.contract.signature import Form, Signature
from ecckit.contract.subject import Kind
from ecckit.ref import BinaryField, Curve, PrimeField, ghash_update, polyval_update
from ecckit.ref.curves import ecdsa
from ecckit.ref.curves.prime_parameters import TORSION
from ecckit.ref.curves.rfc import EdwardsCurve, RfcCurve, XdhCurve

_TYPES = {Form.ELEMENT: "t", Form.WIDE: "wide_t", Form.PREPARED: "prepared_t"}
_TRIALS = 64
_MESSAGE = b"a message of 21 bytes"


@dataclass(frozen=True)
class KeyExchange:
    keygen: bool
    public_key: bool
    x_only: bool
    top_mask: str | None  # for the first byte of a key, so that it has fewer bits than n. None if any bytes are a key
    generator: list[str]  # the peer with which ECDH gives a public key


@dataclass
class ExampleCall:
    comment: list[str]
    constants: list[tuple[str, list[str]]] = field(default_factory=list)  # declarations, with their items
    variables: list[str] = field(default_factory=list)
    statements: list[str] = field(default_factory=list)
    compared: str | None = None  # the variable that must equal the constant `expected`
    has_other: bool = False  # whether it may equal `expected_plus_p` instead


@dataclass(frozen=True)
class Example:
    title: str
    header: str
    values: KeyExchange | ExampleCall

    @property
    def needs_randomness(self) -> bool:
        return isinstance(self.values, KeyExchange)

    @property
    def template(self) -> str:
        return "ecdh.c.j2" if self.needs_randomness else "call.c.j2"


def example(manifest: Manifest) -> Example:
    """A curve that has only its field's functions gets the example of that field."""
    library = manifest.parts[-1]
    return _EXAMPLES[library.kind](library, library.subject.model)


def _binary_example(manifest: Manifest, gf: BinaryField) -> Example:
    order = ("update", "key_update", "mul", *(name for name in manifest.functions if name != "prepare"))
    name = next(name for name in order if name in manifest.functions)
    if name in HASH_NAMES:
        call = _hash_call(manifest, gf, name)
    elif name in SCALE_NAMES:
        call = _scaling_call(manifest, gf, name)
    else:
        call = _binary_call(manifest, gf, name)
    return Example(manifest.symbol(name), f"{manifest.name}.h", call)


def _prime_example(manifest: Manifest, gf: PrimeField) -> Example:
    name = min(manifest.functions, key=lambda name: name != "mul")
    return Example(manifest.symbol(name), f"{manifest.name}.h", _prime_call(manifest, gf, name))


def _curve_example(manifest: Manifest, curve: Curve) -> Example:
    header, functions = f"{manifest.name}.h", manifest.functions
    if "ecdh" in functions:
        mask = (1 << (curve.order.bit_length() - 1) % 8) - 1
        is_rfc = isinstance(curve, RfcCurve)
        peer = pow(TORSION, -1, curve.order) * curve.generator if curve.x_only and not is_rfc else curve.generator
        has = ("keygen" in functions, "public_key" in functions, curve.x_only)
        exchange = KeyExchange(*has, None if is_rfc else hex(mask), _bytes(peer.encode()))
        return Example(f"ECDH on {curve.name}", header, exchange)
    name = min(functions, key=lambda name: (_guard(manifest, name) is not None, name != "verify", name != "self_test"))
    return Example(manifest.symbol(name), header, _curve_call(manifest, curve, name))


_EXAMPLES: dict[Kind, Callable[[Manifest, Any], Example]] = {
    Kind.BINARY_FIELD: _binary_example,
    Kind.PRIME_FIELD: _prime_example,
    Kind.CURVE: _curve_example,
}


def _hash_call(manifest: Manifest, gf: BinaryField, name: str) -> ExampleCall:
    update = polyval_update if gf.name == "polyval" else ghash_update
    key = bytes(range(1, 17))
    strings = {"key": key, "data": _MESSAGE, "expected": update(bytes(16), key, _MESSAGE)}
    is_prepared = name == "key_update"
    preparation = [f"{manifest.symbol('key_init')}(prepared, key);"] if is_prepared else []
    return ExampleCall(
        ["The key is a public test value. In GCM and GCM-SIV, a block of lengths follows the data."],
        [(f"uint8_t {label}[]", _bytes(value)) for label, value in strings.items()],
        ["uint8_t y[16]", *([f"{manifest.name}_key_t prepared"] if is_prepared else [])],
        [
            "for (size_t i = 0; i < sizeof y; i++)",
            "    ((volatile uint8_t *)y)[i] = 0; /* volatile, or a compiler may call memset */",
            *preparation,
            f"{manifest.symbol(name)}(y, {'prepared' if is_prepared else 'key'}, data, sizeof data);",
        ],
        "y",
    )


def _scaling_call(manifest: Manifest, gf: BinaryField, name: str) -> ExampleCall:
    a, c = bytes(byte % (1 << gf.degree) for byte in _MESSAGE), 2
    expected = bytes(gf.mul(byte, c) ^ (byte if name == "scale_add" else 0) for byte in a)
    return ExampleCall(
        [f"{FUNCTIONS[name].summary}. r starts as a, and c is x."],
        [("uint8_t a[]", _bytes(a)), ("uint8_t expected[]", _bytes(expected))],
        ["uint8_t r[sizeof a]"],
        [
            "for (size_t i = 0; i < sizeof a; i++)",
            "    ((volatile uint8_t *)r)[i] = a[i]; /* volatile, or a compiler may call memcpy */",
            f"{manifest.symbol(name)}(r, a, {c}, sizeof a);",
        ],
        "r",
    )


def _binary_call(manifest: Manifest, gf: BinaryField, name: str) -> ExampleCall:
    function = FUNCTIONS[name]
    a = 1 << gf.degree - 1
    b = a if name == "equal" else 2
    answers = {"add": a ^ b, "add_wide": a ^ b, "mul_wide": a * b, "sqr": gf.sqr(a), "inv": gf.inv(a)}
    answer = gf.mul(a, b) if name in ("mul", "mul_prepared") else answers.get(name, a)
    second = "" if b == a else ", and b is x"
    call = ExampleCall([f"{function.summary}. The input is x^{gf.degree - 1}{second}."])
    return _with_call(call, manifest, function, (a, b), answer, ["0" for _ in function.numbers])


def _prime_call(manifest: Manifest, gf: PrimeField, name: str) -> ExampleCall:
    """A kernel may return the answer plus p, so the example looks for an operand that makes that sum too long."""
    function, factor, p = prime_functions(manifest.montgomery)[name], 3, gf.modulus
    radix = gf.radix if manifest.montgomery else 1
    answers: dict[str, Callable[[int], int]] = {
        "add": lambda a: gf.add(a, a),
        "sub": lambda a: gf.sub(a, 1),
        "neg": gf.neg,
        "half": gf.half,
        "mul": lambda a: gf.mul(a * a, gf.inv(radix)),
        "sqr": lambda a: gf.mul(a * a, gf.inv(radix)),
        "mul_small": lambda a: gf.mul(a, factor),
        "inv": lambda a: gf.mul(gf.inv(a), radix * radix),
        "encode": lambda a: gf.mul(a, radix),
        "decode": lambda a: gf.mul(a, gf.inv(radix)),
    }
    answer = answers.get(name, int)
    trials = [0] if name == "is_zero" else [pow(factor, gf.bits + step, p) for step in range(_TRIALS)]
    a = next((a for a in trials if (answer(a) + p) >> gf.bits), trials[0])
    call = ExampleCall([f"{function.summary}."])
    numbers = [str(factor) for _ in function.numbers]
    other = None if (answer(a) + p) >> gf.bits else answer(a) + p
    return _with_call(call, manifest, function, (a, 1 if name == "sub" else a), answer(a), numbers, other)


def _with_call(
    call: ExampleCall,
    manifest: Manifest,
    function: Signature,
    values: tuple[int, int],
    answer: int,
    numbers: Sequence[str] = (),
    other_answer: int | None = None,
) -> ExampleCall:
    name, prefix, layout = function.name, manifest.name, manifest.layout

    def declare(form: Form, variable: str) -> str:
        if form is Form.BYTES:
            return f"uint8_t {variable}[{prefix.upper()}_BYTES]"
        return f"{prefix}_{_TYPES[form]} {variable}"

    def define(form: Form, variable: str, value: int) -> None:
        bits = 8 * layout.word
        words = [value >> shift & (1 << bits) - 1 for shift in range(0, value.bit_length(), bits)]
        units = value.to_bytes(layout.portable, "big") if form is Form.BYTES else words
        items = [f"[{index}] = {unit:#x}" for index, unit in enumerate(units) if unit]
        call.constants.append((declare(form, variable), items or ["0"]))

    for param, value in zip(function.inputs, values, strict=False):
        if param.form is Form.PREPARED:
            define(Form.ELEMENT, "b", value)
            call.variables.append(declare(param.form, param.name))
            call.statements.append(f"{manifest.symbol('prepare')}({param.name}, b);")
        else:
            define(param.form, param.name, value)
    text = f"{manifest.symbol(name)}({', '.join([*(param.name for param in function.params), *numbers])})"
    if function.output is None:
        call.statements.append(f"status = {text} ? 0 : -1;")
    else:
        define(function.output.form, "expected", answer)
        if other_answer:
            define(function.output.form, "expected_plus_p", other_answer)
            call.has_other = True
        call.variables.append(declare(function.output.form, function.output.name))
        call.statements.append(f"status = {text};" if function.returns_int else f"{text};")
        call.compared = function.output.name
    return call


def _curve_call(manifest: Manifest, curve: Curve, name: str) -> ExampleCall:
    function, values = curve_functions(curve)[name], _test_inputs(curve)
    call, arguments = (
        ExampleCall([f"{function.summary}.", "The inputs are public test values: never use them as keys."]),
        [],
    )
    for param, variable in zip(function.outputs, ("result", "second_result"), strict=False):
        call.variables.append(f"uint8_t {variable}[{manifest.name.upper()}_{param.form.value}]")
        arguments.append(variable)
    for param in function.inputs:
        if param.form is Form.RANDOM:
            arguments.append("NULL /* or fresh random bytes, for blinding */")
            continue
        length = param.form.value and f"{manifest.name.upper()}_{param.form.value}"
        call.constants.append((f"uint8_t {param.name}[{length}]", _bytes(values.get(param.name) or values[param.form])))
        arguments += [param.name] if length else [param.name, f"sizeof {param.name}"]
    call.statements.append(f"{'status = ' * function.returns_int}{manifest.symbol(name)}({', '.join(arguments)});")
    if guard := _guard(manifest, name):
        unused = [f"(void){word};" for word in arguments if word.isidentifier()]
        missing = f"status = -1; /* without that macro, {manifest.symbol(name)} is not compiled */"
        call.statements = [f"#ifdef {guard}", *call.statements, "#else", *unused, missing, "#endif"]
    return call


def _test_inputs(curve: Curve) -> dict[str | Form, bytes]:
    """Valid ones, by a parameter's name or else by its form."""
    common: dict[str | Form, bytes] = {"hash": _MESSAGE, "data": _MESSAGE, "message": _MESSAGE, Form.SEED: b"\1"}
    if isinstance(curve, XdhCurve | EdwardsCurve):
        key = bytes(range(curve.field.byte_length))
        public, signature = curve.public_key(key), b"" if curve.x_only else curve.sign(key, _MESSAGE)
        return common | {"k": key, "secret": key + public, "pub": public, "sig": signature}
    size, k = curve.scalar_bytes, 2
    public, signature = curve.public_key(k), b"" if curve.x_only else curve.sign(k, _MESSAGE)
    der = ecdsa.to_der(int.from_bytes(signature[:size], "big"), int.from_bytes(signature[size:], "big"))
    nonces = ecdsa.candidates(curve.order, k, _MESSAGE)
    nonce = next(nonce for nonce in nonces if 0 < nonce < curve.order).to_bytes(size, "big")
    point = public if curve.x_only else public[1:]
    return common | {
        "pub": public,
        "der": der,
        "sig": signature,
        "nonce": nonce,
        Form.POINT: point,
        Form.SCALAR: k.to_bytes(size, "big"),
    }


def _guard(manifest: Manifest, name: str) -> str | None:
    guard = CURVE_FUNCTIONS[name].guard(manifest.timing is Timing.CONSTANT)
    return guard and f"{manifest.name.upper()}_{guard}"


def _bytes(data: bytes) -> list[str]:
    return [f"{byte:#04x}" for byte in data]
