"""A second implementation of the rules, and the tests that compare the library with it."""
