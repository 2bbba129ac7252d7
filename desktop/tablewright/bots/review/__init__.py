"""Looks back on a game, and explains hints. `findings` and `course` import no NumPy."""
