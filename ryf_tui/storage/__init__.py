"""Everything that touches the disk: saves, undo history, content and catalogues."""
