"""Lets every download trust what the system trusts, such as a company's own certificate."""

from functools import cache

import truststore


@cache
def trust_the_system() -> None:
    truststore.inject_into_ssl()
