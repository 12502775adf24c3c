"""Tiradas: skill, attribute and opposed rolls."""
