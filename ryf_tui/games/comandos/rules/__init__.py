"""The rules of Comandos de Guerra, a subject a file. Each declares its own commands."""
