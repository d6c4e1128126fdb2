"""The settings grid, read by rules: values from prose and tables, and then the gaps."""
