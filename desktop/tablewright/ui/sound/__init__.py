"""Short, quiet sounds for the beats of the staging. `packaging/make_sounds.py` makes the files."""
