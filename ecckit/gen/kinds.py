"""One way in for the three kinds of request: a binary field's, a prime field's and a curve's."""

from typing import Any

from ecckit.errors import InputError
from ecckit.gen import curves as curve
from ecckit.gen import generate as binary
from ecckit.gen.fields import prime
from ecckit.gen.fields.binary import request as binary_request
from ecckit.gen.setting import Setting
from ecckit.progress import Progress
from ecckit.ref.curves import names_curve
from ecckit.ref.primes import names_prime

Request = binary_request.Request | prime.Request | curve.Request
_CURVE_OPTIONS = ("base_window", "base_tables", "field_window")


def make_request(spec: str, target: str = "avr", **options: Any) -> Request:
    """An option that is not given may be there as None."""
    if names_curve(spec):
        return curve.make_request(spec, target, **options)
    for option in _CURVE_OPTIONS:
        if options.pop(option, None) is not None:
            raise InputError(f"--{option.replace('_', '-')} is for curves, and {spec[:60]!r} is not one")
    return (prime.make_request if names_prime(spec) else binary_request.make_request)(spec, target, **options)


def setting_of(request: Request) -> Setting:
    return request.kernels if isinstance(request, curve.Request) else request


def generate(request: Request, progress: Progress | None = None) -> binary.Output:
    if isinstance(request, curve.Request):
        return curve.generate(request, progress)
    return (
        prime.generate(request, progress) if isinstance(request, prime.Request) else binary.generate(request, progress)
    )
