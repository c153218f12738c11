"""The course of a match of UNO, from docs/uno.md, with a module for each part of the rules."""
