"""The title, headings, captions, equations and references."""
