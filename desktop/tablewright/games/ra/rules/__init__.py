"""The flow of Ra, a file for each phase or action."""
