"""The AVR back end."""
