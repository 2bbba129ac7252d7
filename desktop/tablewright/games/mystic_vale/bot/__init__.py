"""How the bots judge Mystic Vale."""
