"""Settings from prose and tables, and then the gaps."""
