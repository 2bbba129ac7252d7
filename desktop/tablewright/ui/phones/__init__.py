"""The sheet on which phones join, and the painting of what they show."""
