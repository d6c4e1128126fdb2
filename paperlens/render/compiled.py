"""Keeps compiled templates between runs. Compiling them would add a third to the time of a decision."""

import pickle
from contextlib import suppress

import jinja2
from jinja2.bccache import Bucket

from paperlens.library.fingerprints import code_digest, digest

# Jinja raises RuntimeError when the folder is not safe to use. The cache only saves time.
_FAULTS = (OSError, RuntimeError, EOFError, pickle.UnpicklingError)


class CompiledTemplates(jinja2.BytecodeCache):
    """They are code, so they go in Jinja's private folder for this user, not in a library that is copied."""

    def __init__(self, flavour: str) -> None:
        self._flavour = digest(flavour, jinja2.__version__, code_digest("render"))

    def get_bucket(
        self, environment: jinja2.Environment, name: str, filename: str | None, source: str
    ) -> Bucket:
        # By content, not path: each guide has its own copy of the theme override.
        key = digest(self._flavour, name, source)
        bucket = Bucket(environment, key, key)
        self.load_bytecode(bucket)
        return bucket

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(*_FAULTS):
            jinja2.FileSystemBytecodeCache().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(*_FAULTS):
            jinja2.FileSystemBytecodeCache().dump_bytecode(bucket)
