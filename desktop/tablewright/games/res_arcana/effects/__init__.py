"""What the cards of Res Arcana can do, a file for each family."""
