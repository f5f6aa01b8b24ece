"""`ecckit key`."""

import textwrap

import click

from ecckit.cli import common
from ecckit.errors import InputError, naming

_DETAILS = """
FILE is a public key, a private key, a certificate or a request for one, in PEM or DER. Of several, the first counts. A
public key is checked, or is worked out from the private one, and is given uncompressed. An encrypted key is refused. If
the file names a curve that is not built in, give that curve's file with --curve.

A private key is what the library's functions take: big-endian for ECDSA and ECDH, the RFC's bytes for X25519 and X448,
and the seed and then the public key for Ed25519.

A signature is r and then s. DER doesn't name its curve, so add --curve unless the numbers' length can only be that of
one size of named curve, as for 256 and 384 bits. Ed25519's 64 bytes pass as they are.
"""


@click.command("key", epilog=_DETAILS)
@click.argument("file")
@click.option("--signature", is_flag=True, help="FILE is a signature in DER.")
@click.option("--private", is_flag=True, help="Print the private key, and not the public one.")
@click.option("--curve", metavar="SPEC", help="The curve of a signature, or the one that a key must be on.")
@click.option(
    "--format",
    "form",
    default="c",
    type=click.Choice(("c", "hex", "raw"), case_sensitive=False),
    help="Default: a C header.",
)
@click.option("--name", metavar="NAME", help="The array's name in C. Default: public_key, private_key or signature.")
@common.json_option
def command(
    file: str, signature: bool, private: bool, curve: str | None, form: str, name: str | None, as_json: bool
) -> None:
    """Print a key or a signature from OpenSSL in the bytes that a library takes.

    \b
    Example:
      ecckit key public.pem > key.h
      ecckit key image.sig --signature --format raw > image.raw
    """
    from ecckit.gen.names import check_identifier
    from ecckit.ref.curves import any_curve
    from ecckit.ref.curves.key_files import read_key, read_signature
    from ecckit.ref.curves.spec import read_small_file

    if signature and private:
        raise InputError("--private is for a key, and --signature says that FILE is none")
    what = "signature" if signature else "private_key" if private else "public_key"
    check_identifier(name := what if name is None else name)
    wanted, raw = None if curve is None else any_curve(curve), read_small_file(file, "a key or a signature")
    try:
        if signature:
            data: bytes | None = read_signature(raw, wanted)
        else:
            key = read_key(raw, wanted)
            if wanted not in (None, key.curve):
                raise InputError(f"its key is on {key.curve.name}, not on {wanted.name}")
            data, wanted = key.private if private else key.public, key.curve
        if data is None:
            raise InputError("it has no private key")
    except InputError as error:
        raise InputError(f"{file}: {error}") from None

    if as_json:
        common.print_json({"ok": True, "curve": wanted.name if wanted else None, what: data.hex()})
        return
    about = f"A {what.replace('_', ' ')}{f' on {wanted.name}' if wanted else ''}.{' KEEP IT SECRET.' * private}"
    with naming("stdout"):
        click.echo(
            data if form == "raw" else data.hex() if form == "hex" else _header(name, data, about), nl=form != "raw"
        )


def _header(name: str, data: bytes, about: str) -> str:
    rows = textwrap.wrap(
        " ".join(f"{byte:#04x}," for byte in data), 100, initial_indent="    ", subsequent_indent="    "
    )
    guard = f"ECCKIT_{name.upper()}_H"
    array = [f"static const uint8_t {name}[{len(data)}] = {{", *rows, "};"]
    return "\n".join(
        [f"/* {about} */", f"#ifndef {guard}", f"#define {guard}", "", "#include <stdint.h>", "", *array, "", "#endif"]
    )
