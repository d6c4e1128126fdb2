"""From a PDF to a Paper, and page images. The only importer of PyMuPDF."""
