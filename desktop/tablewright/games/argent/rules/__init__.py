"""The flow of Argent, a file for each phase or action."""
