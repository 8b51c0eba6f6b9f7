"""Plays matches between two engines."""
