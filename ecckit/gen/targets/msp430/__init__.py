"""The MSP430 back end."""
