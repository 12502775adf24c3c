"""A player's side of a save, for any front end: the terminal, a script or a phone.

- `chair.Chair` is one seat at one save: its view, its forms, its odds, and `act`.
- `door.Door` lets phones ask for seats, and says which seat a token has.

Both work on a `Session`, usually from `Session.read`. Many may share one, from one thread at a time. Every result is
plain data that `json.dumps` takes, and holds nothing that the seat may not know. Every failure is a `Refused`, whose
message is fit for the player. The GM's side is commands: `accept`, `reject`, `admit`, `revoke` and `inbox`.
"""
