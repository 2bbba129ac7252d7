"""Working the real window with nobody at it."""
