"""What gcc and clang for Thumb make of a layer of C."""

from pathlib import Path

from ecckit.gen.c_layer.layer import Frames, Layer
from ecckit.gen.c_layer.measured import MeasuredFunctions
from ecckit.gen.targets.thumb.calls import ThumbCalls
from ecckit.isa.thumb.cores import CORTEX_M0PLUS

LAYER = Layer(
    core=CORTEX_M0PLUS,
    support={"mac": (102, 32), "scan": (80, 20), "wipe": (18, 0)},
    calls=ThumbCalls(),
    measured=MeasuredFunctions(Path(__file__).with_name("c_layer.json")),
    frames=((Frames(None, CORTEX_M0PLUS.interrupt_stack, headroom=24),), (Frames(120, CORTEX_M0PLUS.interrupt_stack),)),
    entry_slack=8,
    entry=40,
    word_cycles=11,
    mac_cycles=34,
    digit_cycles=160,
    sha_cycles=9_000,
)
