"""The back end for portable C99."""
