"""Notes on the library's papers: summaries, searches, research and comparisons, and the draft."""
