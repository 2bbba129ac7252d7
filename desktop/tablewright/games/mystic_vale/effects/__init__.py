"""What the cards of Mystic Vale can do, a file for each family."""
