"""The geometry of maps that are made of squares."""
