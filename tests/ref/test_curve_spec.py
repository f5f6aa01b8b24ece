"""Names of curves, and curve files."""

import pytest
from ref import openssl
from ref.tiny_curves import generic, koblitz, write_toml

from ecckit.gen.kinds import make_request
from ecckit.ref import BinaryCurve, BinaryField, InputError, any_curve
from ecckit.ref.curves import names_curve, parameters_of, reserved
from ecckit.ref.curves.group import Group

CURVE = koblitz(19, 0)
KEYS = parameters_of(CURVE).keys()


@pytest.mark.parametrize("spelling", ["K-233", "k233", "k_233", "sect233k1", "SECT233K1", "NIST K-233"])
def test_spellings(spelling):
    assert names_curve(spelling)
    assert BinaryCurve(spelling).name == "K-233"


@pytest.mark.parametrize("spec", ["K-234", "P-255", "", 233, None])
def test_an_unknown_name_gets_the_list(spec):
    with pytest.raises(InputError, match=r"choose from P-192, .* K-163"):
        BinaryCurve(spec)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"ordre": 1}, "did you mean order"),
        ({"n": 1}, "order is given twice"),
        ({"gx": None, "b": None}, "needs b, gx"),
        ({"gx": "0xg"}, "gx must be hex"),
        ({"gx": -1}, "negative"),
        ({"gx": 1.5}, "gx"),
        ({"field": "x^19+x+1"}, "reducible"),
        ({"field": 20}, "odd one"),
        ({"field": 961}, "up to 959"),
        ({"a": 1 << 19}, "a is not reduced"),
        ({"b": 0}, "singular"),
        ({"gy": CURVE.generator.y ^ 1}, "not on the curve"),
        ({"order": 4 * CURVE.order + 999}, "larger than the field"),
        ({"order": 2 * CURVE.order}, "not an odd prime"),
        ({"gx": 0, "gy": 1, "order": 2}, "not an odd prime"),
        ({"order": 65537}, "doesn't have this order"),
        ({"cofactor": 2}, "cofactor is 0x4"),
        ({"name": "K-233"}, "other parameters"),
        *(({"name": name}, "a letter first") for name in ("1st", "a*/b", "a" * 61, "", 7)),
    ],
    ids=str,
)
def test_bad_keys(change, words):
    with pytest.raises(InputError, match=words):
        BinaryCurve({key: value for key, value in (KEYS | change).items() if value is not None})


@pytest.mark.parametrize(
    ("m", "a", "b", "order", "words"),
    [(15, 1, 1, 11, "can't be confirmed"), (5, 1, None, 3, "so small"), (5, 0, None, 3, "divides the cofactor")],
)
def test_subgroups_that_are_too_small(m, a, b, order, words):
    refusals = set()
    for each in [b] if b else range(1, 1 << m):
        group = Group(BinaryField(m), a, each)
        lifted = filter(None, (group.lift(x, 0) for x in range(1, 1 << m)))
        if point := next((point for point in lifted if group.multiply(order, point) is None), None):
            with pytest.raises(InputError) as refusal:
                BinaryCurve({"field": m, "a": a, "b": each, "gx": point[0], "gy": point[1], "order": order})
            refusals.add(str(refusal.value))
    assert any(words in refusal for refusal in refusals)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (None, "can't read"),
        (b"", "needs field"),
        (b"gx = 1f", "not valid TOML"),
        (b"\xff\0\x80", "not valid TOML"),
        (b"a = " + b"[" * 9999, "not valid TOML"),
        (b"#" * 70000, "too long"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_bad_files_are_named(tmp_path, content, words):
    if content is not None:
        (tmp_path / "mine.toml").write_bytes(content)
    with pytest.raises(InputError, match=words) as refusal:
        BinaryCurve(str(tmp_path / "mine.toml"))
    assert "mine.toml" in str(refusal.value)


@pytest.mark.parametrize(
    "saved",
    [
        str.encode,
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: f"# Müller's\n[curve]\n{text}".encode("latin-1"),
        lambda text: text.replace(' "', "\xa0“").replace('"', "”").encode(),
        lambda text: text.replace("order", "N").replace("0x", "").encode(),
    ],
)
def test_a_file_is_read_however_it_was_saved(tmp_path, saved):
    curve = generic(7, 6, 1)
    path = write_toml(curve, tmp_path / "mine.TOML")
    path.write_bytes(saved(path.read_text()))
    assert (BinaryCurve(path), BinaryCurve(str(path)).name) == (curve, curve.name)


def test_a_real_curve_pasted_from_openssl(tmp_path):
    keys = openssl.parameters("sect131r1")
    (tmp_path / "c.toml").write_text("".join(f'{key} = """{keys[key]}"""\n' for key in keys if key != "cofactor"))
    curve = BinaryCurve(tmp_path / "c.toml")
    assert (curve.cofactor, curve.public_key(7)) == (2, openssl.public_key("sect131r1", 7))
    assert curve.name.startswith("curve131_")


_HUGE = "0x" + "f" * 5000
_ABSURD = [
    *(f" = {value}" for value in (_HUGE, f'"{_HUGE}"', "9" * 5000, f'"{"9" * 5000}"', "1e999", "2020-01-01", "true")),
    *(
        f" = {value}"
        for value in (f"[{_HUGE}]", f"{{a = {_HUGE}}}", "[" * 150 + "]" * 150, "[{" + "a." * 150 + "a=1}]")
    ),
    *(".a" * depth + " = 1" for depth in (1, 150, 3000, 30000)),
]
_GLV = parameters_of(any_curve("glv160")).keys()


@pytest.mark.parametrize(
    ("keys", "key"),
    [
        *((KEYS, key) for key in ("name", *KEYS)),
        *((_GLV, key) for key in ("name", *_GLV, "beta", "lambda", "twist_n")),
        *(({**_GLV, "field": None, "u": "0xff4c", "k": 144}, key) for key in ("u", "k")),
        ({**_GLV, "field": None}, "p"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_absurd_value_gets_a_short_refusal(tmp_path, keys, key):
    others = "".join(f"{name} = {value!r}\n" for name, value in keys.items() if value and name != key)
    for value in _ABSURD:
        (tmp_path / "c.toml").write_text(f"{others}{key}{value}\n")
        with pytest.raises(InputError, match=r"c\.toml") as refusal:
            any_curve(tmp_path / "c.toml")
        assert len(str(refusal.value)) < 500


@pytest.mark.parametrize(
    "name",
    [
        *("P256", "P-192", "p_224", "NIST P-384", "nistp521", "secp256r1", "prime256v1", "prime192v1", "SECP256K1"),
        *("secp160r1", "brainpoolP256r1", "brainpoolP512r1", "X25519", "x448", "Ed25519", "Curve25519", "sect131r1"),
    ],
)
def test_a_standard_name_on_another_curve_is_read_and_gets_no_code(name):
    curve = BinaryCurve(KEYS | {"name": name})
    with pytest.raises(InputError, match="other parameters than that standard curve"):
        make_request(curve, "c", name="mine")


@pytest.mark.parametrize("name", ["p256_toy", "P19", "sect19k1", "toy25519"])
def test_a_name_that_only_resembles_a_standard_one_is_free(name):
    assert make_request(KEYS | {"name": name}, "c").name == name


@pytest.mark.parametrize("name", reserved.FINGERPRINTS)
def test_a_curve_of_sec_2_may_have_its_own_name(name):
    assert make_request(openssl.parameters(name) | {"name": name}, "c").name == name


def test_weaknesses_are_named():
    def weaknesses(curve):
        return " ".join(parameters_of(curve).weaknesses())

    assert weaknesses(BinaryCurve("K-233")) == ""
    assert "163 bits" in weaknesses(BinaryCurve("K-163"))
    assert "Weil descent" in weaknesses(generic(9, 6))
    assert "MOV" in weaknesses(koblitz(5, 0))
