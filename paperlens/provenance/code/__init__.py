"""The labels in generated code, and its static checks."""
