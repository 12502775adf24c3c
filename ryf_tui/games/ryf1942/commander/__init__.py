"""The commander: it chooses what a unit does from what its side knows, and plays that by the rules."""
