"""Keeps an index beside its paper, and makes it again when what it was made from has changed."""

from collections.abc import Callable, Sequence

from paperlens.library.fingerprints import code_digest, digest
from paperlens.library.folder import PaperFolder
from paperlens.retrieval.encoder import MODEL, WEIGHTS_FILE, Encoder
from paperlens.retrieval.index import Entry, TextIndex
from paperlens.schema.paper import Paper, Passage

PASSAGES = "passages"


def paper_index(folder: PaperFolder, encoder: Encoder | None, *, again: bool = False) -> TextIndex:
    """The paper's passages, in order. The parsed paper is loaded only if the index must be made."""
    return stored_index(
        folder, PASSAGES, folder.paper_key(), lambda: passage_entries(folder.paper()), encoder, again=again
    )


def stored_index(
    folder: PaperFolder,
    name: str,
    source_key: str,
    entries: Callable[[], Sequence[Entry]],
    encoder: Encoder | None,
    *,
    again: bool = False,
) -> TextIndex:
    """The index called `name`. With an encoder it is always embedded."""
    file = f"{name}-{digest(MODEL, WEIGHTS_FILE)[:8]}.index"  # another model's vectors are never reused
    key = digest(source_key, code_digest("retrieval", "text"))
    index = None if again else _read(folder.derived.read_fresh(file, key))
    if index is not None and (index.embedded or encoder is None):
        return index
    if index is None:
        index = TextIndex.of(entries())
    earlier = None if again else _read(_last_written(folder, file))
    if encoder:
        with folder.workspace.reporter.task(f"Indexing {folder.id}", len(index)) as advance:
            index = index.with_vectors(encoder, advance, earlier)
    with folder.lock():
        folder.derived.write_bytes(file, index.to_bytes(), key)
    return index


def passage_entries(paper: Paper) -> list[Entry]:
    return [
        Entry(passage.id, passage.text, _context(paper, passage), passage.page, paper.place(passage))
        for passage in paper.passages
    ]


def _context(paper: Paper, passage: Passage) -> str:
    """What a reader sees above a passage: its table's or algorithm's title, else its heading."""
    element = paper.elements_by_id.get(passage.element or "")
    if element and passage.kind in ("table_row", "algorithm_line", "code_line"):
        return " ".join(element.title.split(". ")[0].split()[:16])
    if passage.run_in and not passage.text.startswith(passage.run_in):
        return passage.run_in.rstrip(".:")
    section = paper.sections_by_id.get(passage.section or "")
    return section.title if section else ""


def _last_written(folder: PaperFolder, file: str) -> bytes | None:
    """The file under whatever key it has, so that a new parse embeds only the passages that changed."""
    key = (folder.derived.read_bytes(f"{file}.key") or b"").partition(b" ")[0]
    return folder.derived.read_fresh(file, key.decode(errors="replace"))


def _read(data: bytes | None) -> TextIndex | None:
    return TextIndex.from_bytes(data) if data else None
