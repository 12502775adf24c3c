"""Creación de personajes: what makes a legal character, and what follows from its sheet."""
