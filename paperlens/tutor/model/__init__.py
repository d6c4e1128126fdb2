"""The tutor with a key. Importing these modules imports LangChain."""
