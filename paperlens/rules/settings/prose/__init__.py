"""Settings in sentences."""
