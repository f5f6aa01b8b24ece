"""A hash's public function, which runs its body, and then zeroes the stack and the scratch registers that it used."""

from ecckit.contract.signature import NUMBERS, WORD_ARRAYS, Param, Signature
from ecckit.gen.fields.binary.hashing import WIPING_NOTE
from ecckit.gen.routine import PREFIX, Routine, new_key
from ecckit.isa.parts import Part
from ecckit.templating import environment

_GAP = 64  # bytes: more than a compiler puts between a return address and a function's only array
_FRAME, _FLASH, _PUBLIC_FLASH = 64, 400, 160  # from above

# For each family of CPUs: a test for it, and the type, the constraint and the names of registers that no callee saves.
_SCRATCH = (
    ("defined(__x86_64__)", "uint64_t", "r", ["rax", "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11"]),
    ("defined(__x86_64__) && defined(__SSE2__)", "double", "x", [f"xmm{n}" for n in range(16)]),
    ("defined(__i386__)", "uint32_t", "r", ["eax", "ecx", "edx"]),
    ("defined(__aarch64__)", "uint64_t", "r", [f"x{n}" for n in range(18)]),
    ("defined(__aarch64__) && defined(__ARM_NEON)", "double", "w", [f"d{n}" for n in (*range(8), *range(16, 32))]),
    ("defined(__arm__)", "uint32_t", "r", ["r0", "r1", "r2", "r3", "r12"]),
    ("defined(__AVR__)", "uint16_t", "r", ["r18", "r20", "r22", "r24", "r26", "r30"]),
    ("defined(__MSP430__)", "uint16_t", "r", [f"r{n}" for n in range(11, 16)]),
    ("defined(__riscv)", "size_t", "r", ["t0", "t1", "t2", *(f"a{n}" for n in range(6))]),
    ("defined(__riscv) && !defined(__riscv_32e)", "size_t", "r", ["a6", "a7", "t3", "t4", "t5", "t6"]),
)


def _type(function: Signature, param: Param) -> str:
    if param.form in NUMBERS:
        return f"{param.form.value} "
    return f"{'' if param is function.output else 'const '}uint{32 if param.form in WORD_ARRAYS else 8}_t *"


def wiping(function: Signature, body: Routine, part: Part) -> Routine:
    """The body's figure is from above for a 64-bit CPU, and covers -O0 too. Smaller CPUs spill and save far less."""
    arrays = min(sum(routine.arrays for routine in body.closure), body.stack)
    rest, fixed = body.stack - arrays, arrays + _GAP + _FRAME
    depths = {"wide": fixed + rest, "32": fixed + 2 * rest // 5, "16": fixed - _FRAME // 2 + rest // 4}
    key, template = new_key("below_gap"), environment().get_template("c/wipe.j2")
    context = {"name": PREFIX + key, "body": body.symbol, "gap": _GAP, "scratch": _SCRATCH}
    types, names = [_type(function, param) for param in function.arguments], function.argument_names
    pointer, arguments = f"void (*volatile run)({', '.join(map(str.strip, types))})", ", ".join(names)
    context |= {"parameters": ", ".join(map(str.__add__, types, names)), "pointer": pointer, "arguments": arguments}
    words = {kind: -(-depth // 4) for kind, depth in depths.items()}
    helpers = Routine(
        key,
        _FLASH,
        lambda: template.render(context, words=words).splitlines(),
        (
            *body.notes,
            "It runs below a gap in the stack. The function after it wipes that stack.",
        ),
        (body,),
    )
    lines = [
        "{",
        "    /* No compiler can inline these, which would bring the secrets above the part that is wiped. */",
        f"    {pointer} = {helpers.symbol};",
        f"    void (*volatile wipe)(void) = {helpers.symbol}_wipe;",
        f"    run({arguments});",
        "    wipe();",
        "}",
    ]
    return Routine(
        new_key(function.name),
        _PUBLIC_FLASH,
        lambda: lines,
        (body.notes[0], WIPING_NOTE),
        (helpers,),
        stack=depths["wide"] + 2 * _FRAME,
        phases={**body.phases, "wipe": 4 * words["wide"]},
        constant_time=body.constant_time,
    )
