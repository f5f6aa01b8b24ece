"""The one program form, for polynomials and integers on every target, and the passes that make a routine of it.

A method records operations in a `Program`. `Program.finish` then takes them through the list in `passes.py`, the
target's instruction selector, which hands out registers as it goes, and the layout of the frame and the branches.
"""
