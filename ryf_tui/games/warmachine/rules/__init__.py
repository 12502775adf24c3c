"""The campaign's rules, a subject a file. Each lists its commands in `COMMANDS`."""
