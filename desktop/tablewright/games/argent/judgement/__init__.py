"""How the bots judge Argent. Every figure is in votes."""
