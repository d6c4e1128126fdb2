"""Takes out of the running text what is not part of it."""
