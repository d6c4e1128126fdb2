"""Settings in tables."""
