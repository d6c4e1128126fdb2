"""Tables as cells with their row and column headings."""
