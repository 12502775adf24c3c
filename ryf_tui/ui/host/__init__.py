"""Puts the desk in a terminal. Only these files import Textual."""
