"""The file formats of vectors and results. Each module writes one, recognises it and reads it, a test at a time."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ecckit.verify.oracle.formats import c_header, json_file, rsp, table
from ecckit.verify.oracle.formats.common import Item, Suite, Text
from ecckit.verify.oracle.subject import OracleSubject


class Format(NamedTuple):
    suffix: str
    write: Callable[[Suite], Iterator[str]]
    recognises: Callable[[str, OracleSubject], bool]  # from the start of a file
    read: Callable[[Text, OracleSubject], Iterator[Item]]


# In the order in which they are tried on a file.
FORMATS = {
    "json": Format(".json", json_file.write, json_file.recognises, json_file.read),
    "c": Format(".h", c_header.write, c_header.recognises, c_header.read),
    "csv": Format(".csv", table.write, table.recognises, table.read),
    "rsp": Format(".rsp", rsp.write, rsp.recognises, rsp.read),
}
