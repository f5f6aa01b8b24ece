"""What the functions of a prime field must answer, and the operands that are aimed at their faults."""
