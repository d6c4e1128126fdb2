"""Code against a guide. The code is parsed, and never imported or run."""
