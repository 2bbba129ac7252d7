"""The first screen: choose a game, seat the players, or continue."""
