"""The forms of a curve's equation."""

from enum import Enum


class CurveForm(Enum):
    """A curve is given its form when its name or its file is read. Its coefficients mean nothing without it."""

    BINARY = "binary"  # y² + xy = x³ + ax² + b, over a binary field
    WEIERSTRASS = "weierstrass"  # y² = x³ + ax + b, over a prime field
    MONTGOMERY = "montgomery"  # y² = x³ + ax² + x, over a prime field
    XDH = "xdh"  # a Montgomery curve with the keys and bytes of RFC 7748
    EDWARDS = "edwards"  # ax² + y² = 1 + bx²y², with the signatures of RFC 8032
