"""What clang for MSP430 makes of a layer of C."""

from ecckit.gen.c_layer.layer import Frames, Layer
from ecckit.isa.msp430.cores import CLASSIC

LAYER = Layer(
    core=CLASSIC,
    support={"mac": (204, 8), "wipe": (38, 2), "sha256": (552, 76)},
    token_bytes=1.4,
    argument_bytes=3,
    function_bytes=24,
    frames=((Frames(24, CLASSIC.interrupt_stack),), (Frames(60, CLASSIC.interrupt_stack),)),
    entry=20,
    word_cycles=10,
    mac_cycles=96,
    digit_cycles=250,
    sha_cycles=21_000,
)
