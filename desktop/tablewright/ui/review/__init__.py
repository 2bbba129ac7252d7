"""The review of a game: the graph of chances, the dearest mistakes and the score."""
