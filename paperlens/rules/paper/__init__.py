"""The paper as the rules see it: its sections, sentences and names, and who is speaking."""
