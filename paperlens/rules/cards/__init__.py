"""The things to check that rules can find. Each module finds one kind."""
