"""Trains the network. docs/training.md describes the method."""
