"""The Koblitz coprocessor in Verilog."""

from ecckit.gen.hardware.design import CoprocessorRequest, check_folder, generate, make_request

__all__ = ["CoprocessorRequest", "check_folder", "generate", "make_request"]
