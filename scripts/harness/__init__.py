"""Tools that measure GTP engines."""
