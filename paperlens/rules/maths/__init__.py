"""Equations, their symbols, and the sentences that define them."""
