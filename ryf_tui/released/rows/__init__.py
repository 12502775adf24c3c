"""The rows of the table, by the part of the program that they are for."""
