"""One PDF page, from its fonts and glyphs to its lines."""
