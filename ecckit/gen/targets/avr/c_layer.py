"""What avr-gcc makes of a layer of C."""

from ecckit.gen.c_layer.layer import Frames, Layer
from ecckit.isa.avr.cores import CLASSIC

LAYER = Layer(
    core=CLASSIC,
    support={"fetch": (16, 3), "mac": (38, 3), "wipe": (36, 3), "sha256": (800, 78)},
    token_bytes=1.9,
    argument_bytes=2.5,
    function_bytes=40,
    frames=((Frames(26, CLASSIC.interrupt_stack),), (Frames(50, CLASSIC.interrupt_stack),)),
    entry=20,
    word_cycles=9,
    mac_cycles=16,
    digit_cycles=300,
    sha_cycles=34_000,
)
