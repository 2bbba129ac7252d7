"""The screens that show a game, and their parts round the table."""
