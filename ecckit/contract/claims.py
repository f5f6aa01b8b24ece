"""Promises that a folder of ecckit 0.1 doesn't make. The checks hold each folder to those that it does.

A folder of 0.1 is built only at `-Os`, `-O2` and `-O0`. Its hash need not wipe, its MSP430 code need not avoid erratum
MPY2, and its `keygen` and `point_mul` are the plain ones, which take any seed and remove no part of small order.
"""

from dataclasses import replace

from ecckit.contract.manifest import Manifest
from ecckit.contract.signature import Signature


def promised(manifest: Manifest, signature: Signature) -> Signature:
    """The signature of one of the manifest's functions, less what this folder doesn't promise."""
    if signature.takes_data and (manifest.is_first_release or not manifest.is_generated):
        return replace(signature, wipes=False)
    return signature
