"""How the bots judge Argent."""
