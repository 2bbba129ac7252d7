"""What the cards of Argent can do, a file for each family."""
