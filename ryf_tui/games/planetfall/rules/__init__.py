"""The rules of Planetfall, one subject a file, each with its commands."""
