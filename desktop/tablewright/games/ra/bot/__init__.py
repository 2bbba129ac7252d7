"""How the bots judge Ra."""
