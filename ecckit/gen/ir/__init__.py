"""The program form that every kernel is written in, and the passes that make a routine of it."""
