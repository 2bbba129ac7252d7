"""The flow of Res Arcana, a file for each phase or action."""
