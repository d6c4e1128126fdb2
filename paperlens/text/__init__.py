"""Numbers, clauses and terms, shared by the readers and the gate."""
