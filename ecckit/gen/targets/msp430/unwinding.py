"""What MSP430 instructions do to the frame."""

from ecckit.gen.ir.unwinding import Tracker
from ecckit.isa.msp430.registers import CALL_SAVED, NAMES, PC, SP


class Msp430Tracker(Tracker):
    word, return_bytes, call_saved = 2, 2, CALL_SAVED

    def step(self, name: str, operands: str, index: int) -> None:
        if name == "push":
            self.push(NAMES.index(operands) if operands in NAMES else None)
            return
        self.in_prologue = False
        if name == "pop":
            self.pop(NAMES.index(operands))
        elif "@sp+" in operands:
            self.move(self.frame.depth - self.word)
        elif operands.endswith(", sp"):
            distance = int(operands.removeprefix("#").removesuffix(", sp"), 0)
            self.move(self.frame.depth + {"sub": distance, "add": -distance}[name])

    def falls_through(self, name: str, operands: str) -> bool:
        return name not in ("ret", "br", "jmp")

    def directive(self, text: str) -> str:
        return f"\tCFI(.cfi_{text})"

    def start(self) -> list[str]:
        """clang assumes nothing about a function's entry on this target."""
        return [self.directive(text) for text in ("startproc", f"def_cfa {SP}, 2", f"offset {PC}, -2")]
