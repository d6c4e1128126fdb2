"""Settings, concepts, landmark papers and checklists: data files and their loaders."""
