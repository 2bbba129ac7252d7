"""How the bots judge Res Arcana."""
