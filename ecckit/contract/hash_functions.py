"""The SHA-2 functions of a curve's library, and the layout of their state.

A state is the chaining value as the digest has it, the count of bytes so far in eight big-endian bytes, and then the
bytes of an unfinished block.
"""

from typing import NamedTuple

from ecckit.contract.signature import Form, Param, Signature
from ecckit.ref.sha2 import first_chain

COUNT_BYTES = 8


class HashKind(NamedTuple):
    name: str
    word_bytes: int
    digest_bytes: int
    digest: Form
    state: Form

    @property
    def title(self) -> str:
        return f"SHA-{8 * self.digest_bytes}"

    @property
    def chain_bytes(self) -> int:
        return 8 * self.word_bytes

    @property
    def block_bytes(self) -> int:
        return 16 * self.word_bytes

    @property
    def state_bytes(self) -> int:
        return self.chain_bytes + COUNT_BYTES + self.block_bytes

    @property
    def first_chain(self) -> bytes:
        return first_chain(self.word_bytes, self.digest_bytes)

    @property
    def functions(self) -> tuple[str, ...]:
        return (self.name, *(f"{self.name}_{step}" for step in ("init", "update", "final")))


HASHES = {
    kind.name: kind
    for kind in (
        HashKind("sha256", 4, 32, Form.SHA256, Form.SHA256_STATE),
        HashKind("sha384", 8, 48, Form.SHA384, Form.SHA384_STATE),
        HashKind("sha512", 8, 64, Form.SHA512, Form.SHA512_STATE),
    )
}
HASH_SIZES = {kind.digest: kind.digest_bytes for kind in HASHES.values()}
HASH_SIZES |= {kind.state: kind.state_bytes for kind in HASHES.values()}


def _signatures(kind: HashKind) -> tuple[Signature, ...]:
    whole, init, update, final = kind.functions
    out, data = Param("out", kind.digest), Param("data", Form.STRING, secret=True)
    state = Param("state", kind.state, secret=True)
    return (
        Signature(whole, out, (data,), f"out = the {kind.title} of data", ("data",), overlaps=True, wipes=True),
        Signature(init, state, (), f"starts a {kind.title}"),
        Signature(update, state, (data,), "hashes more data", updates=True, wipes=True),
        Signature(final, out, (), "out = the digest of all the data. It zeroes the state", state=state, wipes=True),
    )


HASH_FUNCTIONS = {function.name: function for kind in HASHES.values() for function in _signatures(kind)}


def hash_of(function: str) -> HashKind:
    return HASHES[function.partition("_")[0]]
