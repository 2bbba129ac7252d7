"""Guided first games: each is a script in resources/lessons, played on the real table."""
