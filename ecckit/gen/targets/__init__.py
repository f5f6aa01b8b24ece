"""For each instruction set: the choice of instructions, the frame, and the methods that only it has."""
