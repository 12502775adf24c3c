"""The players' page and its server. What a seat may know or do is decided in `seating`, and never here."""
