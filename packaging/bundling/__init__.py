"""Builds and checks the installers. Run through build.py and check.py, one folder up."""
