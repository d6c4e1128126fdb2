"""A guide as Markdown, a site and exports."""
