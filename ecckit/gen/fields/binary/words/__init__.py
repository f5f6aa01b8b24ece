"""The methods for machines with words of 16 bits or more, which need no particular instruction."""
