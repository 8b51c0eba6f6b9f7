"""Trains the networks. docs/contributing/training.md describes the method."""
