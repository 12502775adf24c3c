"""The rules of Planetfall, one subject a file. They take pieces and values, and read no typed text."""
