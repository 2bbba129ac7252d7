"""The players' records, and playing a finished game's deal again."""
