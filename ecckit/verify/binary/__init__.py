"""What the functions of a binary field must answer, and the operands that are aimed at their faults."""
