"""The MkDocs project of one guide: its config, its pages and our theme files."""

import html
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from paperlens.knowledge.files import read_yaml
from paperlens.render.addresses import PAGES
from paperlens.render.citations import page_file
from paperlens.render.contents import Contents
from paperlens.render.wording import OCR_WARNING, paper_name, paper_warnings, written_by
from paperlens.schema.errors import InputError
from paperlens.text.lines import one_line

CONFIG = "mkdocs.yml"
SEARCH_WORKER = "search/worker.js"
_SEARCH_SHIM = "assets/iframe-worker.js"  # by this name, the offline plugin knows not to fetch its own
_Dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


def project_files(
    contents: Contents, pages: dict[str, str], templates: Sequence[Path], configs: Sequence[Path]
) -> dict[str, bytes]:
    """`templates` and `configs` each list the user's override first."""
    assets = overlaid(templates, "assets")
    config = _guide_config(_base_config(configs), contents, list(pages), list(assets))
    return {
        CONFIG: yaml.dump(config, Dumper=_Dumper, sort_keys=False, allow_unicode=True).encode(),
        **{f"docs/{name}.md": text.encode() for name, text in pages.items()},
        **{f"docs/{name}": data for name, data in assets.items()},
        **overlaid(templates, "theme"),
    }


def overlaid(templates: Sequence[Path], part: str) -> dict[str, bytes]:
    """The files of one part of the templates. A user's file replaces ours, or follows ours if new."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for folder in reversed(templates)
        for path in sorted((folder / part).rglob("[!.]*"))
        if path.is_file()
    }


def _base_config(configs: Sequence[Path]) -> dict[str, Any]:
    config: dict[str, Any] = {}
    for path in reversed(configs):
        if path.is_file():
            config = _merged(config, _read_config(path))
    return config


def _read_config(path: Path) -> dict[str, Any]:
    try:
        config = read_yaml(path) or {}
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not plain YAML ({one_line(error)})", "Correct or remove it") from error
    if not isinstance(config, dict):
        raise InputError(f"{path} is not a mapping of MkDocs settings", "Correct or remove it")
    return config


def _merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    return base | {
        key: _merged(base[key], value)
        if isinstance(value, dict) and isinstance(base.get(key), dict)
        else value
        for key, value in changes.items()
    }


def _guide_config(
    base: dict[str, Any], contents: Contents, pages: list[str], assets: list[str]
) -> dict[str, Any]:
    plugins = base.get("plugins") or []
    ours = {
        # The theme prints the name as it stands.
        "site_name": html.escape(one_line(contents.paper.title) or contents.paper.id),
        "docs_dir": "docs",
        "site_dir": "site",
        "strict": True,
        "use_directory_urls": False,
        "theme": {"custom_dir": "theme"},
        "nav": [{title: f"{name}.md"} for name, title in PAGES.items()],
        "not_in_nav": "\n".join(f"{name}.md" for name in pages if name not in PAGES),
        "plugins": {"offline": {}} if isinstance(plugins, dict) else [*plugins, "offline"],
        "extra_css": [name for name in assets if name.endswith(".css")],
        "extra_javascript": [name for name in assets if name.endswith(".js") and name != _SEARCH_SHIM],
        "extra": {
            "homepage": "../index.html",
            "scope": "..",  # one choice of light or dark for the whole library
            "polyfills": [SEARCH_WORKER, _SEARCH_SHIM],
            "guide": _masthead(contents),
        },
    }
    return _merged(base, ours)


def _masthead(contents: Contents) -> dict[str, Any]:
    """What the theme shows on every page. It escapes each value."""
    guide, paper = contents.guide, contents.paper
    sizes = [] if contents.public else paper.page_sizes
    return {
        "id": paper.id,
        "name": paper_name(paper),
        "arxiv": f"https://arxiv.org/abs/{paper.id}" if paper.from_arxiv else "",
        "reader": one_line(written_by(guide.reader)),
        "counts": [{"label": label, "count": count} for label, count in guide.label_counts().items()],
        "banners": [one_line(text) for text in [*guide.banners, *([OCR_WARNING] if paper.ocr else [])]],
        "second_reading": one_line(guide.second_reading),
        "unread": len(paper_warnings(paper)),
        "pages": [
            {"number": number, "file": page_file(number), "width": round(width), "height": round(height)}
            for number, (width, height) in enumerate(sizes, 1)
        ],
    }
