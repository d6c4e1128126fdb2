"""arXiv references, downloads and reading lists."""
