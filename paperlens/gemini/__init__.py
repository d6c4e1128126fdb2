"""The Gemini client, and one chain for each stage."""
