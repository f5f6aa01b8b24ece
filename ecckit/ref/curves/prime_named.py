"""The named curves over Optimal Prime Fields. They were made for ecckit, and are no standard: see docs/curves.md.

A GLV curve has the largest u, a multiple of 3, for which p is prime and some b up to 60 gives a prime order, and then
the smallest such b. A Montgomery curve has the smallest (A + 2)/4 that a search with PARI's point counting met, and its
generator has the smallest x of order n. Its order is 8n, and that of its twist is 4 times a prime.

The tests put each through the checks of a user's curve. They also exchange keys, secrets and signatures with OpenSSL,
to which the parameters are given explicitly.
"""

from typing import NamedTuple

from ecckit.ref.curves.form import CurveForm


class NamedPrimeCurve(NamedTuple):
    field: str
    form: CurveForm
    a: int
    b: int
    gx: int
    gy: int
    order: int
    cofactor: int


NAMED = {
    "glv160": NamedPrimeCurve(
        "65361*2^144+1",
        CurveForm.WEIERSTRASS,
        0,
        10,
        0x2,
        0xCB5BA4CA9B6988E98F1127FD7129BDB180F749A,
        0xFF5100000000000000006A92D0A9AE5E1FD462B3,
        1,
    ),
    "glv192": NamedPrimeCurve(
        "63108*2^176+1",
        CurveForm.WEIERSTRASS,
        0,
        7,
        0x1,
        0x735C2651C6F95C01248904438349307A8118D49C488ABF1E,
        0xF683FFFFFFFFFFFFFFFFFFFF0EFFB5258B3F3F50D913FC23,
        1,
    ),
    "glv224": NamedPrimeCurve(
        "51528*2^208+1",
        CurveForm.WEIERSTRASS,
        0,
        11,
        0x1,
        0x5BF90DD722A75AA3D096E94B5FD32F010EA79F9A8FCA0E4DDDBF7D8,
        0xC947FFFFFFFFFFFFFFFFFFFFFFFE6C294DA56F0D866141C8BB1A8DFF,
        1,
    ),
    "glv256": NamedPrimeCurve(
        "43920*2^240+1",
        CurveForm.WEIERSTRASS,
        0,
        7,
        0x1,
        0x2D641797153031F21DB85E1767D79F2562582657124D059DC171793366859A9F,
        0xAB8FFFFFFFFFFFFFFFFFFFFFFFFFFFFE5D03182B6CA5ED43EA127C68A8AC5841,
        1,
    ),
    "mont160": NamedPrimeCurve(
        "65356*2^144+1",
        CurveForm.MONTGOMERY,
        49522,
        0,
        0x11,
        0x5128325BB9D4AA728F0520F90B2B4E694BA5C636,
        0x1FE97FFFFFFFFFFFFFFFC7F50509D86A8188BF45,
        8,
    ),
    "mont192": NamedPrimeCurve(
        "65428*2^176+1",
        CurveForm.MONTGOMERY,
        93514,
        0,
        0x28,
        0x10D6BF03491B5CADBAB60A5D9EED225D555BA442CB3CBFF1,
        0x1FF27FFFFFFFFFFFFFFFFFFFC9045EA05B9BA35769BF21E1,
        8,
    ),
    "mont224": NamedPrimeCurve(
        "65520*2^208+1",
        CurveForm.MONTGOMERY,
        185698,
        0,
        0x9,
        0xB2065F9FE06F2F1E30B16344F1382E16C679E32CF598F9E637C63DB,
        0x1FFDFFFFFFFFFFFFFFFFFFFFFFFFD74D1BA5CDEBA623B02A7F9E6579,
        8,
    ),
    "mont256": NamedPrimeCurve(
        "65490*2^240+1",
        CurveForm.MONTGOMERY,
        94286,
        0,
        0x10,
        0x755F071FBCE7DA349230D6349DF80408D641F8540101AF1773E2602212CAE7DB,
        0x1FFA3FFFFFFFFFFFFFFFFFFFFFFFFFFFEC608ECDEF17603302B11DA9B4C3C01F,
        8,
    ),
}
