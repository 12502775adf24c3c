"""Granadas, Proyectiles, Explosivos and Incendiarios: all that lands on a place."""
