"""Curación: the five ways to recover."""
