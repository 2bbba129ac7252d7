"""Where files lie, how large they may be, and writing them safely."""
