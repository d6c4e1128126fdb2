"""Settings that belong to one method, and so are in no vocabulary."""
