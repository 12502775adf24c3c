"""The rules of Comandos de Guerra, a subject a file. They take units and values, and read no typed line."""
