"""The rules, by the book's chapters. They take pieces and values, and never text that someone typed."""
