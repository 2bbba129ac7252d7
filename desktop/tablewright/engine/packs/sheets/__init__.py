"""Cards in spreadsheets: a row a card, read and written by what the schema says."""
