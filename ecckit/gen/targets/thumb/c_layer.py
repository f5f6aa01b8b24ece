"""What gcc and clang for Thumb make of a layer of C."""

from ecckit.gen.c_layer.layer import Frames, Layer
from ecckit.isa.thumb.cores import CORTEX_M0PLUS

LAYER = Layer(
    core=CORTEX_M0PLUS,
    support={"mac": (102, 32), "scan": (80, 20), "wipe": (18, 0)},
    token_bytes=1.0,
    argument_bytes=2.2,
    function_bytes=20,
    frames=((Frames(60, CORTEX_M0PLUS.interrupt_stack),), (Frames(120, CORTEX_M0PLUS.interrupt_stack),)),
    entry=40,
    word_cycles=11,
    mac_cycles=34,
    digit_cycles=160,
    sha_cycles=14_000,
)
