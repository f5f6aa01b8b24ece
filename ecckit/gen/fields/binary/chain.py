"""Inversion by Fermat's little theorem: 1/a = a^(2^m - 2), with Itoh and Tsujii's chain.

With B(k) = a^(2^k - 1), B(j + k) = B(j)^(2^k) * B(k), and the inverse is B(m - 1)^2. The binary digits of m - 1 say
when to double k and when to add one.
"""


def doublings(degree: int) -> list[tuple[int, bool]]:
    """Each k that is doubled, and whether one is then added."""
    target = degree - 1
    return [(target >> bit + 1, bool(target >> bit & 1)) for bit in reversed(range(target.bit_length() - 1))]
