"""The campaign's rules, a subject a file. They take pieces and values, and read no typed text."""
