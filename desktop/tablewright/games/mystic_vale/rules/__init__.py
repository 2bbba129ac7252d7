"""The flow of Mystic Vale, a file for each phase or action."""
