"""Gives the readers' values to runs, and resolves each run to one line for each setting."""
