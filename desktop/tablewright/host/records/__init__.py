"""What is remembered of finished games, and what follows from it for each player."""
