"""The index, and the embedding model behind it."""

import hashlib
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import pytest
from huggingface_hub import try_to_load_from_cache

from paperlens.library.config import Config
from paperlens.library.folder import paper_folder
from paperlens.library.workspace import Workspace
from paperlens.retrieval.encoder import DIMENSIONS, MODEL, REVISION, TOKENIZER_FILE, WEIGHTS_FILE, Encoder
from paperlens.retrieval.index import Entry, TextIndex
from paperlens.retrieval.store import stored_index
from paperlens.retrieval.words import stems
from paperlens.schema.progress import Reporter


class CountingEncoder:
    def __init__(self):
        self.seen = []

    def vectors(self, texts, advance):
        self.seen += texts
        return np.full((len(texts), DIMENSIONS), DIMENSIONS**-0.5, dtype=np.float32)


@contextmanager
def hub(files):
    """A loopback model hub with these files. Yields its address and the paths that it was asked for."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            asked.append(self.path)
            self.data = files.get(self.path.partition("/resolve/")[2].partition("/")[2], b"")
            self.send_response_only(200 if self.data else 503)
            self.send_header("Content-Length", str(len(self.data)))
            self.send_header("ETag", f'"{hashlib.sha256(self.data).hexdigest()}"')
            self.send_header("X-Repo-Commit", REVISION)
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            self.wfile.write(self.data)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", asked
        server.shutdown()


def test_words_match_across_spellings_and_phrases_stay_inside_one_entry():
    index = TextIndex.of(
        [Entry("a", "We initialise β and the learning"), Entry("b", "rate. Learning rates fall.")]
    )

    assert index.word_scores(stems("beta initialization")).astype(bool).tolist() == [True, False]
    assert index.counts(*stems("learning rate")).tolist() == [0, 1]
    assert TextIndex.from_bytes(index.to_bytes()).entries == index.entries
    assert TextIndex.from_bytes(b"junk") is None


def test_a_text_is_embedded_once_until_the_index_is_damaged(paperlens, sample):
    folder, encoder = paper_folder(Workspace(paperlens.home, Config(), Reporter()), sample), CountingEncoder()

    def index(key, *texts, encoder=encoder):
        return stored_index(folder, "test", key, lambda: [Entry(text, text) for text in texts], encoder)

    assert not index("first parse", "one", "two", encoder=None).embedded
    assert index("first parse", "one", "two").embedded
    index("first parse", "one", "two")
    assert [entry.id for entry in index("second parse", "two", "three").entries] == ["two", "three"]
    assert encoder.seen == ["one", "two", "three"]

    next((folder.path / "derived").glob("test-*.index")).write_bytes(b"damaged")
    assert index("second parse", "two", "three").embedded
    assert encoder.seen[3:] == ["two", "three"]


def test_without_the_model_it_says_so_at_once_and_ranks_by_words(paperlens, sample, tmp_path):
    with hub({}) as (url, asked):
        env = {"HF_ENDPOINT": url, "HF_HUB_CACHE": str(tmp_path / "models"), "HF_HUB_OFFLINE": None}
        done = paperlens("ask", sample, "Where is dropout applied?", env=env)

    assert "ranked by their words alone" in done.stderr
    assert "We apply dropout to the update" in done.stdout
    assert len([path for path in asked if MODEL in path]) == 1


def test_the_model_is_fetched_once_and_finds_what_words_cannot(paperlens, sample, tmp_path):
    names = (TOKENIZER_FILE, WEIGHTS_FILE)
    cached = {name: try_to_load_from_cache(MODEL, name, revision=REVISION) for name in names}
    if not all(isinstance(path, str) for path in cached.values()):
        pytest.skip("needs the embedding model, which one `paperlens ask` with no key fetches")
    question = "Which checkpoint should I evaluate?"
    with hub({name: Path(path).read_bytes() for name, path in cached.items()}) as (url, asked):
        env = {"HF_ENDPOINT": url, "HF_HUB_CACHE": str(tmp_path / "models"), "HF_HUB_OFFLINE": None}
        first = paperlens("ask", sample, question, "--json", env=env)
        requests = len(asked)
        second = paperlens("ask", sample, question, "--json", env=env)

    assert first.stderr == ""
    assert "lowest validation loss" in json.loads(first.stdout)["evidence"][0]["quote"]
    assert first.stdout == second.stdout
    assert len(asked) == requests > 0

    encoder = Encoder(Path(cached[TOKENIZER_FILE]), Path(cached[WEIGHTS_FILE]))
    index = TextIndex.of(
        [Entry("a", "The optimiser diverged."), Entry("b", "Each photo shows a dog or a cat.")]
    )
    scores = index.with_vectors(encoder, lambda amount: None).meaning_scores(
        encoder.vector("pictures of pets")
    )
    assert scores[1] > 0.4 > scores[0]
