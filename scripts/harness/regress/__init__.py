"""Runs .tst suites."""
