"""The back end for machines with words of 16 bits or more: MSP430, Thumb and portable C.

Methods here are written once, against `Program`. Each target adds its instructions and its own fastest product.
"""
