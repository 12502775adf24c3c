"""Vehículos: their armour and their crews."""
