"""C that is written by hand in templates: its definitions as data, and the flash and stack that compilers give them."""
