"""The small embedding model that gives a text a meaning to compare."""

import importlib.util
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from paperlens.schema.progress import Advance, Reporter
from paperlens.sources.certificates import trust_the_system

MODEL = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
TOKENIZER_FILE = "tokenizer.json"
WEIGHTS_FILE = "onnx/model_quantized.onnx"
DIMENSIONS = 384
_MOST_THREADS = 8

Vectors = NDArray[np.float32]


class Encoder:
    """Turns texts into unit vectors."""

    def __init__(self, tokenizer: Path, weights: Path) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read once, when onnxruntime is imported
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        self._tokenizer = Tokenizer.from_file(str(tokenizer)).compile()
        self._session = onnxruntime.InferenceSession(str(weights), options, ["CPUExecutionProvider"])

    def vector(self, text: str) -> Vectors:
        ids = np.array([self._tokenizer.encode(text, padding=None).ids], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return unit(self._session.run(None, feed)[0][0].mean(axis=0))

    def vectors(self, texts: Sequence[str], advance: Advance = lambda amount: None) -> Vectors:
        # One text at a time: the model is quantised, so in a batch a vector would depend on its neighbours.
        rows = np.zeros((len(texts), DIMENSIONS), dtype=np.float32)
        with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as pool:
            for row, vector in enumerate(pool.map(self.vector, texts)):
                rows[row] = vector
                advance(1)
        return rows


def unit(vectors: Vectors) -> Vectors:
    scaled: Vectors = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
    return scaled


def load_encoder(reporter: Reporter) -> Encoder | None:
    """The model, fetched on first use. If it cannot be had, says so and returns None."""
    try:
        if importlib.util.find_spec("onnxruntime") is None:  # so that nothing is fetched in vain
            raise ModuleNotFoundError("onnxruntime")
        return Encoder(_model_file(TOKENIZER_FILE, reporter), _model_file(WEIGHTS_FILE, reporter))
    except Exception as error:  # the hub, the tokenizer and onnxruntime share no narrower base class
        reporter.notice(
            f"The embedding model {MODEL} could not be loaded ({type(error).__name__}), "
            "so passages are ranked by their words alone."
        )
        return None


def _model_file(name: str, reporter: Reporter) -> Path:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    import huggingface_hub

    cached = huggingface_hub.try_to_load_from_cache(MODEL, name, revision=REVISION)
    if isinstance(cached, str):
        return Path(cached)
    return _download(name, reporter)


def _download(name: str, reporter: Reporter) -> Path:
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url
    from huggingface_hub.utils.tqdm import tqdm

    trust_the_system()
    # Asked once and briefly, so that a machine with no network does not wait out the hub's retries.
    size = get_hf_file_metadata(hf_hub_url(MODEL, name, revision=REVISION), timeout=10).size
    with reporter.task(f"Fetching {MODEL} ({Path(name).name})", size) as advance:

        class Bar(tqdm):
            def __init__(self, *args: object, **options: object) -> None:
                super().__init__(disable=True)  # type: ignore[no-untyped-call]

            def update(self, n: float | None = 1) -> None:
                advance(int(n or 0))

        return Path(hf_hub_download(MODEL, name, revision=REVISION, tqdm_class=Bar))
