"""The games as the manual describes them. Nothing in this package imports `cardrules`."""
