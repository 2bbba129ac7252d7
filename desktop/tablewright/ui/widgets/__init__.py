"""Widgets and layouts that every screen uses."""
