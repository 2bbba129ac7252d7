"""Card data: reading, checking and writing packs."""
