"""Small kernels written by hand, so that the checks are tested without the generator."""

from collections.abc import Iterable
from pathlib import Path

from ecckit.contract.functions import FUNCTIONS, Layout, Timing, functions_of
from ecckit.contract.manifest import Kernel, Manifest
from ecckit.contract.records import digest
from ecckit.ref import BinaryField

SPEC = "x^31+x^3+1"
PRELUDE = """
#define SPL 0x3d
#define SPH 0x3e
#define SREG 0x3f
.macro function name
    .section .text.\\name, "ax", @progbits
    .global \\name
\\name:
.endm
.macro set_sp low, high
    in r0, SREG
    cli
    out SPH, \\high
    out SREG, r0
    out SPL, \\low
.endm
"""


def write(
    folder: Path,
    source: str,
    functions: Iterable[str],
    *,
    name: str = "f",
    spec: str = SPEC,
    suffix: str = ".S",
    timing: Timing = Timing.CONSTANT,
    mcu: str = "atmega128",
    target: str = "avr",
    word: int = 1,
    prelude: str = PRELUDE,
    max_flash: int = 30_000,
    max_stack: int = 1536,
) -> Path:
    """Write a prefix as the generator would: the source, a header and a manifest."""
    field = BinaryField(spec)
    size = field.byte_length + -field.byte_length % word
    files = {name + suffix: (prelude if suffix == ".S" else "") + source + "\n", f"{name}.h": "#include <stdint.h>\n"}
    manifest = Manifest(
        name=name,
        spec=field.spec,
        command="by hand",
        target=target,
        mcu=mcu,
        timing=timing,
        options={},
        layout=Layout(word, size, 2 * size, size, field.byte_length),
        flash=0,
        stack=0,
        max_flash=max_flash,
        max_stack=max_stack,
        functions={function: Kernel("by hand", "", timing, 100, 0, 0) for function in functions},
        files={file: digest(text.encode()) for file, text in files.items()},
    )
    folder.mkdir(parents=True, exist_ok=True)
    for file, text in {**files, f"{name}.json": manifest.dumps()}.items():
        (folder / file).write_text(text)
    return folder


def add(first: str = "", middle: str = "", last: str = "", name: str = "f") -> str:
    """A correct four-byte addition, with room for more code. In the middle, r18 to r21 hold the sum and Z is r."""
    return f"""
function {name}_add
    {first}
    movw r26, r22
    movw r30, r20
    .irp reg, r18, r19, r20, r21
    ld \\reg, X+
    ld r0, Z+
    eor \\reg, r0
    .endr
    movw r30, r24
    {middle}
    .irp reg, r18, r19, r20, r21
    st Z+, \\reg
    .endr
    {last}
    ret
"""


AES_MUL = """
function f_mul
    movw r30, r22
    ld r18, Z
    movw r30, r20
    ld r19, Z
    clr r20
    ldi r21, 0x1b
    .rept 8
    lsl r20
    sbc r0, r0
    and r0, r21
    eor r20, r0
    lsl r19
    sbc r0, r0
    and r0, r18
    eor r20, r0
    .endr
    /* spare */
    movw r30, r24
    st Z, r20
    ret
"""

# Every function, for any field, in plain variable-time C. A prepared operand is the element's complement.
_C_LIBRARY = """
#include <stdint.h>
typedef uint8_t u8;
static const __flash u8 MODULUS[N + 1] = {TERMS};
static void copy(u8 *r, const u8 *a) { for (int i = 0; i < N; i++) r[i] = a[i]; }
static void reverse(u8 *r, const u8 *a) { u8 t[N]; for (int i = 0; i < N; i++) t[i] = a[N - 1 - i]; copy(r, t); }
void f_add(u8 *r, const u8 *a, const u8 *b) { for (int i = 0; i < N; i++) r[i] = a[i] ^ b[i]; }
void f_add_wide(u8 *r, const u8 *a, const u8 *b) { for (int i = 0; i < 2 * N; i++) r[i] = a[i] ^ b[i]; }
static u8 shift(u8 *r, int n, u8 carry) {
    for (int i = 0; i < n; i++) { u8 next = r[i] >> 7; r[i] = r[i] << 1 | carry; carry = next; }
    return carry;
}
void f_mul_wide(u8 *r, const u8 *a, const u8 *b) {
    for (int i = 0; i < 2 * N; i++) r[i] = 0;
    for (u8 bit = 0x80; bit; bit >>= 1) {
        shift(r, 2 * N, 0);
        for (int i = 0; i < N; i++) if (a[i] & bit) f_add(r + i, r + i, b);
    }
}
void f_reduce(u8 *r, const u8 *a) {
    u8 t[N + 1];
    for (int i = 0; i <= N; i++) t[i] = 0;
    for (int i = 2 * N; i--;)
        for (u8 bit = 0x80; bit; bit >>= 1) {
            shift(t, N + 1, (a[i] & bit) != 0);
            if (t[M / 8] >> M % 8 & 1) for (int k = 0; k <= N; k++) t[k] ^= MODULUS[k];
        }
    copy(r, t);
}
void f_mul(u8 *r, const u8 *a, const u8 *b) { u8 t[2 * N]; f_mul_wide(t, a, b); f_reduce(r, t); }
void f_sqr(u8 *r, const u8 *a) { f_mul(r, a, a); }
void f_inv(u8 *r, const u8 *a) {
    u8 t[N];
    copy(t, a);
    for (int i = 2; i < M; i++) { f_sqr(t, t); f_mul(t, t, a); }
    f_sqr(r, t);
}
void f_prepare(u8 *p, const u8 *b) { for (int i = 0; i < N; i++) p[i] = ~b[i]; }
void f_mul_prepared(u8 *r, const u8 *a, const u8 *p) { u8 b[N]; f_prepare(b, p); f_mul(r, a, b); }
void f_to_bytes(u8 *s, const u8 *a) { reverse(s, a); }
int f_from_bytes(u8 *r, const u8 *s) {
    int unreduced = s[0] >> (M - 1) % 8 > 1;
    reverse(r, s);
    if (unreduced) f_add(r, r, r);
    return unreduced;
}
int f_equal(const u8 *a, const u8 *b) { u8 d = 0; for (int i = 0; i < N; i++) d |= a[i] ^ b[i]; return d == 0; }
"""


def write_c_library(folder: Path, spec: str, old: str = "", new: str = "", mcu: str = "atmega128") -> Path:
    """All twelve functions, with `old` in their source replaced by `new`."""
    field = BinaryField(spec)
    terms = ", ".join(map(str, field.modulus.to_bytes(field.byte_length + 1, "little")))
    assert old in _C_LIBRARY
    source = f"#define M {field.degree}\n#define N {field.byte_length}\n#define TERMS {terms}\n"
    source += _C_LIBRARY.replace(old, new)
    return write(
        folder,
        source,
        [name for name in functions_of(field) if not FUNCTIONS[name].is_optional],
        spec=spec,
        suffix=".c",
        timing=Timing.VARIABLE,
        mcu=mcu,
    )
