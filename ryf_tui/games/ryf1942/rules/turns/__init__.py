"""Who is in the fight, in what order they act, and what counts down meanwhile."""
