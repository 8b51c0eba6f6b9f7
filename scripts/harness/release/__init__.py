"""The measuring steps of scripts/release-check. They read memory use from Linux."""
