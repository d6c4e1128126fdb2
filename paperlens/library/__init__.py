"""The workspace on disk, and the only writer under papers/."""
