"""Combate: melee, firearms, wounds, the sniper and the officers' orders."""
