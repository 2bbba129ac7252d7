"""The kit that faces are painted with."""
