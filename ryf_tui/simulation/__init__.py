"""The simulator: it plays a game on many times with nobody at the table, and counts how it ends."""
