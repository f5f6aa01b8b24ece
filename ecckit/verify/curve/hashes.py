"""The model of the SHA-2 functions, and of the state that their steps hand on.

Data has each length at which the padding changes. A state has those counts too, and ones that carry across many bytes.
The bytes of a state's block past its count mean nothing, so any will do.
"""

from collections.abc import Hashable, Iterator
from random import Random
from typing import NamedTuple

from ecckit.contract.hash_functions import COUNT_BYTES, HASH_SIZES, HashKind, hash_of
from ecckit.contract.signature import Form, Signature
from ecckit.ref.sha2 import compress
from ecckit.verify.model import FunctionModel, OperandFamily, Reply, Values

_MEASURED_BYTES = 32


class HashState(NamedTuple):
    kind: HashKind
    chain: bytes
    count_so_far: int = 0
    pending: bytes = b""

    @classmethod
    def first(cls, kind: HashKind) -> "HashState":
        return cls(kind, kind.first_chain)

    @classmethod
    def read(cls, kind: HashKind, data: bytes) -> "HashState":
        start = kind.chain_bytes + COUNT_BYTES
        count = int.from_bytes(data[kind.chain_bytes : start], "big")
        return cls(kind, data[: kind.chain_bytes], count, data[start : start + count % kind.block_bytes])

    def written(self, like: bytes | None = None) -> bytes:
        """The bytes that mean nothing are those of `like`."""
        known = self.chain + self.count_so_far.to_bytes(COUNT_BYTES, "big") + self.pending
        return known + (like or bytes(self.kind.state_bytes))[len(known) : self.kind.state_bytes]

    def absorb(self, data: bytes) -> "HashState":
        chain, rest, size = self.chain, self.pending + data, self.kind.block_bytes
        while len(rest) >= size:
            chain, rest = compress(chain, rest[:size]), rest[size:]
        return HashState(self.kind, chain, (self.count_so_far + len(data)) % 256**COUNT_BYTES, rest)

    def digest(self) -> bytes:
        size = self.kind.block_bytes
        length = (8 * self.count_so_far % 256 ** (size // 8)).to_bytes(size // 8, "big")
        padding = b"\x80" + bytes(-(self.count_so_far + 1 + len(length)) % size)
        return self.absorb(padding + length).chain[: self.kind.digest_bytes]


def edge_lengths(kind: HashKind) -> tuple[int, ...]:
    size = kind.block_bytes
    return size * 7 // 8, size, 0, size * 7 // 8 - 1, size - 1, size + 1, 1, 2 * size, 257 + size


class Sha2Model(FunctionModel):
    long_calls = True

    def __init__(self, signature: Signature) -> None:
        super().__init__(signature, HASH_SIZES)
        self._kind = hash_of(signature.name)

    def expected(self, values: Values, given: Reply) -> Reply:
        signature, kind = self.signature, self._kind
        named = {param.name: value for param, value in zip(self.params, values, strict=True)}
        state = HashState.read(kind, named["state"]) if "state" in named else HashState.first(kind)
        state = state.absorb(named.get("data", b""))
        if signature.outputs[-1].form is kind.state:
            return Reply(state.written(given.output))
        return Reply(bytes(kind.state_bytes if signature.state else 0) + state.digest())

    def public_part(self, values: Values) -> Hashable:
        has_state = self.params[0].form is self._kind.state
        return HashState.read(self._kind, values[0]).count_so_far if has_state else None

    def random(self, rng: Random) -> Values:
        return self._values(rng, rng.randrange(1024), rng.randrange(2 * self._kind.block_bytes))

    def measured(self, rng: Random) -> Values:
        """Each of them then hashes one block."""
        return self._values(rng, 0, self._kind.block_bytes if self.signature.updates else _MEASURED_BYTES)

    def families(self, rng: Random) -> list[OperandFamily]:
        if not self.params:
            return [OperandFamily("random", iter([()]))]
        secrets = (self._values(rng, 61, self._kind.block_bytes + 7) for _ in range(3))
        return [OperandFamily("secrets", secrets, compared=True), OperandFamily("edge", self._edges(rng), least=4)]

    def _edges(self, rng: Random) -> Iterator[Values]:
        lengths = edge_lengths(self._kind)
        counts = [lengths[0], (1 << 56) - 1, lengths[3], *lengths[1:3], 1, (1 << 32) - 1, (1 << 61) - 400, 0xFFC0]
        yield from (self._values(rng, count, length) for count, length in zip(counts, lengths, strict=True))
        yield self._values(rng, 5, self._kind.block_bytes - 5)

    def _values(self, rng: Random, count: int, length: int) -> Values:
        kind = self._kind
        state = HashState(kind, rng.randbytes(kind.chain_bytes), count).written(rng.randbytes(kind.state_bytes))
        return tuple(rng.randbytes(length) if param.form is Form.STRING else state for param in self.params)
