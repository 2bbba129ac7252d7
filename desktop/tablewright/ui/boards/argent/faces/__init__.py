"""How Argent's pieces look."""
