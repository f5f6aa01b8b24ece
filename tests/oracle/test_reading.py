"""Files of results, as people save them."""

import errno
import os
import re
import tracemalloc
from pathlib import Path

import pytest
from verify.commands import ecckit

from ecckit.errors import InputError
from ecckit.ref import BinaryField
from ecckit.verify.oracle.binary_subject import BinarySubject
from ecckit.verify.oracle.formats import FORMATS
from ecckit.verify.oracle.reading import _opened, _read
from ecckit.verify.oracle.subjects import subject_of
from ecckit.verify.oracle.vectors import vectors

FIELD = BinaryField(17)
STORED = sorted((Path(__file__).parents[1] / "stored").glob("vectors-*/*"))
each_format = pytest.mark.parametrize("form", FORMATS)


def written(form, ops="all", count=4, spec=17):
    return ecckit("vectors", spec, "--op", ops, "--count", count, "--format", form).out


def read_results(path, field, op=None):
    with _opened(path) as text:
        yield from _read(path, text, subject_of(field), op)


@pytest.fixture
def read(tmp_path):
    def read(content, op=None, field=FIELD):
        (tmp_path / "results").write_bytes(content if isinstance(content, bytes) else content.encode())
        return [answer[:3] for answer in read_results(tmp_path / "results", field, op)]

    return read


@each_format
@pytest.mark.parametrize(
    "save",
    [
        str.encode,
        str.upper,
        str.rstrip,
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\n" + text.replace("\n", " \n\n"),
    ],
)
def test_what_is_written_is_read(form, save, read):
    assert read(save(written(form))) == [test[:3] for test in vectors(FIELD, "all", 4)]


@each_format
def test_the_largest_field(form, read):
    field = BinaryField("2048,19,14,13,0")
    text = written(form, "mul_wide", 2, field.spec)
    assert read(text, field=field) == [test[:3] for test in vectors(field, "mul_wide", 2)]


@pytest.mark.parametrize("path", STORED, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_stored_files_still_open(path):
    """These files are never regenerated."""
    verdict = BinarySubject(FIELD).judge(read_results(path, FIELD))
    assert (verdict.ok, verdict.checked) == (True, 12)


@pytest.mark.parametrize(
    "text",
    [
        "Résultats, a run\n\nA;B;Result\n;;\n1E5;2;3CA\n".encode("cp1252"),
        "sep=\t\nr\tnote\tb\ta\n0x3ca\tx\t0X02\t00 01 e5\n# done\n",
        '"a","b","r"\n="01e5",\'02,"0x03 0xca"\n',
        "My results\n[MUL]\na = 01:e5\nb=2 # two\n\nresult = 3ca\n",
        '[{"a": "0x1E5", "extra": {"a": [1]}, "b": "2", "r": "03 ca"}]',
        "/* a\n { */ struct t my_mul_vectors[] =\n{{{1, 0xE5,}, {0x2}, // }\n {3, 202}}};",
    ],
)
def test_files_made_by_hand(text, read):
    assert read(text, "mul") == [("mul", (0x1E5, 2), 0x3CA)]


@each_format
def test_a_cut_file_is_an_error_unless_no_test_is_lost(form, read):
    text = written(form, "mul,sqr", 2)
    whole, errors = read(text), 0
    for length in [*range(0, len(text), 7), *range(len(text) - 40, len(text))]:
        try:
            assert read(text[:length]) == whole
        except InputError:
            errors += 1
    assert errors > len(text) // 7


@each_format
def test_another_polynomial_or_format_is_refused(form, read):
    with pytest.raises(InputError, match=re.escape("polynomial x^17+x^5+1, not x^17+x^3+1")):
        read(written(form, spec="17,5,0"))
    with pytest.raises(InputError, match="format 2"):
        read(re.sub(r'(?i)(format"?:? =? ?|\+1,)1\b', r"\g<1>2", written(form)))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no test"),
        ("op,a,b,r\n\n", "no test"),
        ('{"tests": []}', "no test"),
        (bytes(range(256)), "not a text file"),
        (b"PK\x03\x04", "workbook"),
        ("title\nop,a,b,r\n\nmul,1,1.23E+45,1", "row 4: b is 1.23E+45: a spreadsheet"),
        ("op;a;b;r\nmul;1;1;1,23E+45", "row 2: r is 1,23E+45: a spreadsheet"),
        ("op,a,b,r\nmul,1E+05,1,1", "row 2: a is 1E+05: a spreadsheet"),
        ("op,a,b,r\nmul,1,1,", "row 2: r is missing"),
        ("op,a,b,r\nmul,1,-1,1", "b is not hex"),
        ("op,a,b,r\nmul,1,0x1 0x2,1", "unclear"),
        ("op,a,b,r\nmul,1,1,1,1", "5 cells"),
        ("op,a,b,r,R\nmul,1,1,1,1", "two columns"),
        ('op,a,b,r,note\nmul,1,1,1,"open\nmul,1,1,0,\n', "quote"),
        ("op,a,b,r\ndiv,1,1,1", "row 2: there is no operation"),
        ("a,b,r\n1,1,1", "--op"),
        pytest.param("op,a,b,r\nmul,1,1," + "1" * 3000, "too many", id="long value"),
        pytest.param("op,a,b,r\nmul,1,1," + "1" * 300_000, "long", id="long line"),
        ('[{"op": "sqr", "a": 10, "r": "1"}]', "in quotes"),
        ('[{"op": "sqr", "a": "1", "r": "1"}] []', "malformed"),
        ('// mine\n{"tests": []}', "malformed"),
        ("a,b,r,op\n1,1,1,mul\n#N/A,1,1,mul", "row 3: a is not hex"),
        ("t p_sqr_vectors[] = {{{1}, {256}}};", "not a byte"),
    ],
)
def test_bad_files(text, message, read):
    with pytest.raises(InputError, match=re.escape(message)):
        read(text)


def test_a_missing_file(tmp_path):
    with pytest.raises(InputError, match="can't read"):
        list(read_results(tmp_path / "none", FIELD))


def test_a_fault_of_the_machine_is_no_bad_input(tmp_path, monkeypatch):
    def fail(*arguments, **options):
        raise OSError(errno.EIO, os.strerror(errno.EIO))

    (tmp_path / "results").write_text(written("csv"))
    (tmp_path / "f.json").write_text("{}")
    monkeypatch.setattr("ecckit.verify.oracle.reading.Text", fail)
    monkeypatch.setattr(Path, "read_bytes", fail)
    for name, command in (
        ("results", ["check", 17, "--results", tmp_path / "results"]),
        ("f.json", ["verify", tmp_path]),
    ):
        done = ecckit(*command)
        assert (done.status, str(tmp_path / name) in done.err) == (5, True), done.err


@each_format
def test_memory_does_not_grow_with_the_file(form, tmp_path, monkeypatch):
    monkeypatch.setattr("ecckit.verify.oracle.formats.common._LONGEST_LINE", 2048)
    peaks = []
    for count in 200, 1000:
        (tmp_path / "results").write_text(written(form, "sqr", count))
        tracemalloc.start()
        try:
            assert BinarySubject(FIELD).judge(read_results(tmp_path / "results", FIELD)).checked == count
            peaks.append(tracemalloc.get_traced_memory()[1])
        finally:
            tracemalloc.stop()
    assert peaks[1] < peaks[0] + 48_000  # 60 bytes for each further row


def test_a_test_above_the_header_is_not_taken_for_a_title(tmp_path):
    (tmp_path / "sorted.csv").write_text("Run 2, 2026\nmul,57,13,00\nop,a,b,r\nmul,57,83,c1\n")
    with pytest.raises(InputError, match="row 2 looks like a test, but is above the header, which is row 3"):
        list(read_results(tmp_path / "sorted.csv", BinaryField("aes")))


def test_an_operation_that_is_asked_for_must_be_tested(tmp_path):
    (tmp_path / "mul.csv").write_text("op,a,b,r\nmul,57,83,c1\n")
    with pytest.raises(InputError, match="no test of sqr, only of mul"):
        list(read_results(tmp_path / "mul.csv", BinaryField("aes"), "sqr"))
