"""Reads the C headers into bindings/api.json, and writes all that follows from that file."""
