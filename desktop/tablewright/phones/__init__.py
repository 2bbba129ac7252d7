"""Serves each seat its own view in a browser on the local network, with no Qt."""
