"""The rules and commands, a subject a file."""
