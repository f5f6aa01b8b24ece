"""Rewrites generated/. With --check it writes nothing, and fails if what is there has drifted from the generator."""

import shutil
import sys
from pathlib import Path

from ecckit.gen import output
from ecckit.gen.kinds import generate, make_request
from ecckit.gen.packaging import packaged

ROOT = Path(__file__).resolve().parents[1] / "generated"
REQUESTS = {
    "avr-233": make_request("233"),
    "avr-233-variable": make_request("233", timing="variable"),
    "avr-163-atmega328p": make_request("163", mcu="atmega328p"),
    "avr-283-size": make_request("283", optimize="size"),
    "avr-aes": make_request("aes"),
    "msp430-163": make_request("163", "msp430"),
    "msp430-ghash-g2553": make_request("ghash", "msp430", mcu="msp430g2553", only=["update"]),
    "thumb-233": make_request("233", "thumb"),
    "thumb-ghash": make_request("ghash", "thumb", only=["update"]),
    "c-233": make_request("233", "c"),
    "avr-k233-ecdh-atmega328p": make_request(
        "K-233", mcu="atmega328p", only=["keygen", "public_key", "ecdh"], max_flash=24000, max_stack=1280
    ),
    "avr-opf160-size": make_request("opf160", optimize="size"),
    "thumb-25519": make_request("2^255-19", "thumb"),
    "thumb-mont256-ecdh": make_request("mont256", "thumb", only=["keygen", "public_key", "ecdh"]),
    "thumb-p256-verify-4k": make_request("P-256", "thumb", only=["verify"], max_flash=4096),
    "thumb-k163": make_request("K-163", "thumb"),
}


def main(arguments: list[str], root: Path = ROOT) -> int:
    if arguments not in ([], ["--check"]):
        print(__doc__, file=sys.stderr)
        return 2
    outputs = {root / folder: packaged(generate(request)).files for folder, request in REQUESTS.items()}
    if not arguments:
        shutil.rmtree(root, ignore_errors=True)
        for folder, files in outputs.items():
            output.write(folder, files)
        return 0
    expected = {folder / name: text for folder, files in outputs.items() for name, text in files.items()}
    present = {path: path.read_text(encoding="utf-8") for path in root.rglob("*") if path.is_file()}
    drifted = sorted(path for path in {*expected, *present} if expected.get(path) != present.get(path))
    for path in drifted:
        print(
            f"{path.relative_to(root.parent)} is not what the generator writes: run `make generated`", file=sys.stderr
        )
    return 1 if drifted else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
