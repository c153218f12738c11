"""What UNO and its editions share, from docs/uno.md, with a module for each part of the rules."""
