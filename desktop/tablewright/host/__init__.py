"""Runs one game, with no Qt: whose turn it is, pauses, secrets, undo, bots and autosave."""
