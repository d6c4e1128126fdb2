"""Syntax trees, and the file that an import means."""

import ast
import posixpath
import re
import warnings
from functools import cached_property, lru_cache

from paperlens.audit.files import PYTHON, SourceFiles, upwards

_TEXT_KEPT = 5_000_000  # characters whose trees are kept; a tree is some 40 times its text
_MOST_TEXT = 20_000_000  # parsed in one audit
_ACTS_ON_IMPORT = re.compile(r"DEFINE_[a-z]|(?m:^\w+\.add_argument\(|^@[\w.]*register)")
# Python 2's statements, rewritten on the same lines.
_PYTHON_2 = (
    (re.compile(r"(?m)(^[ \t]*|: +)(?:print|exec)[ \t]+(?:>>)?(?=[^\s=])"), r"\1_ = "),
    (re.compile(r"(?m)^([ \t]*except [\w.]+), *(\w+):"), r"\1 as \2:"),
    (re.compile(r"(?m)^([ \t]*raise \w+), "), r"\1 from "),
    (re.compile(r"\b(\d+)L\b"), r"\1"),
)


class PythonFiles:
    """A module is named by its path without `.py`, which for a package is its folder."""

    def __init__(self, files: SourceFiles) -> None:
        self._files = files
        self._trees: dict[str, tuple[ast.Module | None, int]] = {}  # the last used comes last
        self._kept = self._parsed = 0
        self.acts_on_import = lru_cache(None)(self._acts_on_import)
        self.find = lru_cache(None)(self._find)

    @property
    def is_spent(self) -> bool:
        return self._parsed > _MOST_TEXT

    def tree(self, name: str) -> ast.Module | None:
        if name in self._trees:
            self._trees[name] = self._trees.pop(name)
            return self._trees[name][0]
        text = self._files.text(name)
        self._kept, self._parsed = self._kept + len(text), self._parsed + len(text)
        while self._trees and self._kept > _TEXT_KEPT:
            self._kept -= self._trees.pop(next(iter(self._trees)))[1]
        self._trees[name] = self._parse(name, text), len(text)
        return self._trees[name][0]

    def file_of(self, module: str) -> str | None:
        names = (f"{module}.py", posixpath.join(module, "__init__.py"))
        return next((name for name in names if name in self._files), None)

    def exists(self, module: str) -> bool:
        return module in self._modules

    def _find(self, dotted: str, *folders: str) -> str | None:
        """The module that an absolute import means: near the importer, or a package that is installed."""
        first, *rest = dotted.split(".")
        near = (posixpath.join(above, first) for folder in folders for above in upwards(folder))
        tops = [*filter(self.exists, near), *self._packages.get(first, [])]
        paths = (posixpath.join(top, *rest) for top in tops)
        if first == self._files.root.name:  # the audited folder is itself the package
            paths = (path for path in [*paths, "/".join(rest)])
        return next(filter(self.exists, paths), None)

    @cached_property
    def _modules(self) -> set[str]:
        return {above for name in self._files.ending(PYTHON) for above in upwards(name[:-3])}

    @cached_property
    def _packages(self) -> dict[str, list[str]]:
        folders = {posixpath.dirname(name) for name in self._files.ending(("/__init__.py",))}
        tops = sorted(folder for folder in folders if posixpath.dirname(folder) not in folders)
        return {posixpath.basename(top): [top] for top in reversed(tops)}

    def _acts_on_import(self, name: str) -> bool:
        """Whether importing it defines options or fills a registry."""
        return _ACTS_ON_IMPORT.search(self._files.text(name)) is not None

    def _parse(self, name: str, text: str) -> ast.Module | None:
        if (tree := _tree(text)) is None:
            for pattern, replacement in _PYTHON_2:
                text = pattern.sub(replacement, text)
            if (tree := _tree(text.expandtabs())) is None:
                self._files.skipped[name] = "unparsable"
        return tree


def _tree(text: str) -> ast.Module | None:
    with warnings.catch_warnings(action="ignore"):
        try:
            return ast.parse(text)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None
