"""The parts of ECDSA that need no curve: hashes as numbers, RFC 6979's nonces, and DER."""

from collections.abc import Iterator


def leftmost(data: bytes, order: int) -> int:
    """The number in the first bits of a string, taking as many bits as the order has."""
    return int.from_bytes(data, "big") >> max(8 * len(data) - order.bit_length(), 0)


def candidates(order: int, key: int, digest: bytes, extra: bytes = b"") -> Iterator[int]:
    """RFC 6979's candidates with HMAC-SHA-256, those out of range too. `extra` is the k' of its section 3.6."""
    import hmac  # This loads OpenSSL, which most runs don't need.

    size = (order.bit_length() + 7) // 8
    seed = key.to_bytes(size, "big") + (leftmost(digest, order) % order).to_bytes(size, "big") + extra
    k, v = bytes(32), b"\1" * 32

    def update(data: bytes) -> None:
        nonlocal k, v
        k = hmac.digest(k, v + data, "sha256")
        v = hmac.digest(k, v, "sha256")

    update(b"\0" + seed)
    update(b"\1" + seed)
    while True:
        stream = b""
        while len(stream) < size:
            v = hmac.digest(k, v, "sha256")
            stream += v
        yield leftmost(stream, order)
        update(b"\0")


def der_item(tag: int, content: bytes) -> bytes:
    """A DER item. Its contents must be under 256 bytes, which is all that a supported curve needs."""
    return bytes([tag, *[0x81] * (len(content) > 127), len(content)]) + content


def to_der(r: int, s: int) -> bytes:
    return der_item(0x30, b"".join(der_item(2, n.to_bytes(n.bit_length() // 8 + 1, "big")) for n in (r, s)))


def from_der(data: bytes) -> tuple[int, int] | None:
    """The two numbers, or None unless `data` is exactly what `to_der` makes of them."""
    body = data[3 if data[1:2] == b"\x81" else 2 :]
    length = body[1] if len(body) > 1 else 0
    r, s = int.from_bytes(body[2 : 2 + length], "big"), int.from_bytes(body[4 + length :], "big")
    return (r, s) if len(body) < 250 and to_der(r, s) == data else None
