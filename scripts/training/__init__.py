"""Trains the networks. docs/training.md describes the method."""
