"""Lines, boxes, menus and the stack of views, in plain Python. Nothing here knows of a session."""
