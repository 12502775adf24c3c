"""The rules, a subject a file. They take counters and figures, never typed text."""
