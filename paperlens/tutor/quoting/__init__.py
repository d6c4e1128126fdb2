"""The tutor with no key, which answers by quoting."""
