"""The table that every game is played on. Start at board.py."""
