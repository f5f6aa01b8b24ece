"""Portable C written by hand, so that the checks of the `c` target are tested without the generator."""

from collections.abc import Iterable
from pathlib import Path

from ecckit.contract.functions import Layout, Timing, functions_of
from ecckit.contract.manifest import Kernel, Manifest
from ecckit.contract.records import digest
from ecckit.ref import BinaryField

SPEC = "x^127+x+1"
POLYVAL = """
static uint64_t load(const uint8_t *s, size_t size) {
    uint64_t value = 0;
    for (size_t i = 0; i < 8 && i < size; i++) value |= (uint64_t)s[i] << 8 * i;
    return value;
}
void f_update(uint8_t *y, const uint8_t *h, const uint8_t *data, size_t len) {
    for (size_t done = 0; done < len; done += 16) {
        size_t rest = len - done;
        uint64_t x[2], low = 0, high = 0, h0 = load(h, 8), h1 = load(h + 8, 8);
        x[0] = load(y, 8) ^ load(data + done, rest);
        x[1] = load(y + 8, 8) ^ (rest > 8 ? load(data + done + 8, rest - 8) : 0);
        for (int i = 0; i < 128; i++) {
            uint64_t mask = 0 - (x[i / 64] >> i % 64 & 1), odd;
            low ^= h0 & mask;
            high ^= h1 & mask;
            odd = 0 - (low & 1);
            low = low >> 1 | high << 63;
            high = high >> 1 ^ (odd & 0xe100000000000000u);
        }
        for (int i = 0; i < 16; i++) y[i] = (uint8_t)((i < 8 ? low : high) >> i % 8 * 8);
    }
}"""


def write(
    folder: Path,
    source: str,
    functions: Iterable[str] = ("add",),
    *,
    spec: str = SPEC,
    timing: Timing = Timing.CONSTANT,
    max_flash: int = 30_000,
    max_stack: int = 4096,
) -> Path:
    """Write the prefix `f` as the generator would. Its header gives the degree M, and N words or B bytes for it."""
    field = BinaryField(spec)
    words = -(-field.degree // 32)
    header = "#include <stddef.h>\n#include <stdint.h>\ntypedef uint32_t word;\n"
    header += f"enum {{ M = {field.degree}, N = {words}, B = {field.byte_length} }};\n"
    files = {"f.c": f'#include "f.h"\n{source}\n', "f.h": header}
    manifest = Manifest(
        name="f",
        spec=field.spec,
        command="by hand",
        target="c",
        mcu="host",
        timing=timing,
        options={},
        layout=Layout(4, 4 * words, 8 * words, 4 * words, field.byte_length),
        flash=0,
        stack=0,
        max_flash=max_flash,
        max_stack=max_stack,
        functions={function: Kernel("by hand", "", timing, 100, 0, 0) for function in functions},
        files={file: digest(text.encode()) for file, text in files.items()},
    )
    folder.mkdir(parents=True, exist_ok=True)
    for file, text in {**files, "f.json": manifest.dumps()}.items():
        (folder / file).write_text(text)
    return folder


def add(first: str = "", last: str = "", top: str = "") -> str:
    """A correct addition, with room for more code before and after its loop, and above it."""
    return f"""{top}
void f_add(word *r, const word *a, const word *b) {{
    {first}
    for (int i = 0; i < N; i++) r[i] = a[i] ^ b[i];
    {last}
}}"""


# Every function in constant time, for x^M + x^K + 1 with K at least 32 under M, and M no multiple of 32.
_LIBRARY = """
static const uint8_t SPREAD[5] = {1, 2, 4, 8, 16};
static void copy(word *r, const word *a) { for (int i = 0; i < N; i++) r[i] = a[i]; }
static uint64_t product(word a, word b) {
    const word m = 0x11111111;
    uint64_t a0 = a & m, a1 = a & m << 1, a2 = a & m << 2, a3 = a & m << 3, k = 0x1111111111111111u;
    uint64_t b0 = b & m, b1 = b & m << 1, b2 = b & m << 2, b3 = b & m << 3;
    return ((a0 * b0 ^ a1 * b3 ^ a2 * b2 ^ a3 * b1) & k) | ((a0 * b1 ^ a1 * b0 ^ a2 * b3 ^ a3 * b2) & k << 1) |
           ((a0 * b2 ^ a1 * b1 ^ a2 * b0 ^ a3 * b3) & k << 2) | ((a0 * b3 ^ a1 * b2 ^ a2 * b1 ^ a3 * b0) & k << 3);
}
static void sum(word *t, int bit, word value) {
    t[bit / 32] ^= value << bit % 32;
    t[bit / 32 + 1] ^= value >> 1 >> (31 - bit % 32);
}
void f_add(word *r, const word *a, const word *b) { for (int i = 0; i < N; i++) r[i] = a[i] ^ b[i]; }
void f_add_wide(word *r, const word *a, const word *b) { for (int i = 0; i < 2 * N; i++) r[i] = a[i] ^ b[i]; }
void f_mul_wide(word *r, const word *a, const word *b) {
    for (int i = 0; i < 2 * N; i++) r[i] = 0;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) {
            uint64_t p = product(a[i], b[j]);
            r[i + j] ^= (word)p;
            r[i + j + 1] ^= (word)(p >> 32);
        }
}
void f_reduce(word *r, const word *a) {
    word t[2 * N], top;
    copy(t, a);
    copy(t + N, a + N);
    for (int i = 2 * N - 1; i >= N; i--) { sum(t, 32 * i - M, t[i]); sum(t, 32 * i - M + K, t[i]); }
    top = t[N - 1] >> M % 32;
    t[N - 1] ^= top << M % 32;
    sum(t, 0, top);
    sum(t, K, top);
    copy(r, t);
}
void f_mul(word *r, const word *a, const word *b) { word t[2 * N]; f_mul_wide(t, a, b); f_reduce(r, t); }
void f_sqr(word *r, const word *a) {
    static const word MASKS[4] = {0x55555555, 0x33333333, 0x0f0f0f0f, 0x00ff00ff};
    word t[2 * N];
    for (int i = 0; i < 2 * N; i++) {
        word x = a[i / 2] >> i % 2 * SPREAD[4] & 0xffff;
        for (int k = 4; k--;) x = (x | x << SPREAD[k]) & MASKS[k];
        t[i] = x;
    }
    f_reduce(r, t);
}
void f_inv(word *r, const word *a) {
    word t[N], u[N];
    int done = 1, bit = 0;
    while ((M - 1) >> bit > 1) bit++;
    copy(t, a);
    while (bit--) {
        copy(u, t);
        for (int i = 0; i < done; i++) f_sqr(u, u);
        f_mul(t, t, u);
        done = (M - 1) >> bit;
        if (done & 1) { f_sqr(t, t); f_mul(t, t, a); }
    }
    f_sqr(r, t);
}
void f_prepare(word *p, const word *b) { for (int i = 0; i < N; i++) p[i] = ~b[i]; }
void f_mul_prepared(word *r, const word *a, const word *p) { word b[N]; f_prepare(b, p); f_mul(r, a, b); }
void f_to_bytes(uint8_t *s, const word *a) {
    word t[N];
    copy(t, a);
    for (int i = 0; i < B; i++) s[B - 1 - i] = (uint8_t)(t[i / 4] >> i % 4 * 8);
}
int f_from_bytes(word *r, const uint8_t *s) {
    word t[N] = {0};
    volatile word keep; /* or clang turns the mask into a branch */
    for (int i = 0; i < B; i++) t[i / 4] |= (word)s[B - 1 - i] << i % 4 * 8;
    keep = ((0 - (t[N - 1] >> M % 32)) >> 31) - 1;
    for (int i = 0; i < N; i++) r[i] = t[i] & keep;
    return (int)(keep + 1);
}
int f_equal(const word *a, const word *b) {
    word d = 0;
    for (int i = 0; i < N; i++) d |= a[i] ^ b[i];
    return (int)(((uint64_t)d - 1) >> 63);
}
"""


def write_library(folder: Path, degree: int = 127, middle: int = 1) -> Path:
    """All twelve functions, modulo a trinomial."""
    spec = f"{degree},{middle},0"
    functions = [name for name in functions_of(BinaryField(spec)) if name != "select"]
    return write(folder, f"enum {{ K = {middle} }};{_LIBRARY}", functions, spec=spec)
