"""The gate: the only code that can mark a claim paper-stated."""
