"""Checks about one text in the place of another."""
