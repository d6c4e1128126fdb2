"""Three short papers, and a way to script the model's replies about them."""

import json

from tests.support.scripted_model import passage_id

LANTERN, BEACON, TIDE = "2401.00001v1", "2401.00002v1", "2401.00003v1"
TITLES = {
    LANTERN: "Lantern: Tagging Words with a Sliding Window",
    BEACON: "Beacon: A Brighter Word Tagger",
    TIDE: "Forecasting Harbour Tides from Buoys",
}
_BODIES = {
    LANTERN: """
#heading(numbering: none)[Abstract]
Tagging long documents is expensive, because every word looks at all the others.
We propose Lantern, a tagger in which each word sees only a sliding window of its neighbours.
Lantern achieves an accuracy of 91.5 on the Recipes corpus.
= Introduction
Earlier taggers read a whole document at once [1], and run out of memory on long ones.
We show that a narrow view loses very little information about a word.
= Method
== Window encoder
We apply self-attention within a sliding window around each word of the document.
== Boundary predictor
We add a boundary predictor that guesses where each sentence of the text ends.
= Experimental setup
We evaluate the tagger on the Recipes corpus, with a held-out test split.
We train with Adam, using $beta_1 = 0.9$ and $beta_2 = 0.999$.
We use a batch size of 32 and a dropout rate of 0.1.
The learning rate is warmed up for 400 steps.
= Conclusion
A sliding window allows whole books to be tagged on one small machine.
#heading(numbering: none)[References]
[1] F. Author. Reading everything at once. In Proceedings of Examples, 2019.
""",
    BEACON: """
#heading(numbering: none)[Abstract]
Taggers with a narrow view are limited when a clue lies far away.
We present Beacon, a tagger that keeps a summary vector for each paragraph.
Beacon outperforms Lantern on the Recipes corpus, with an accuracy of 94.2.
= Introduction
Lantern [1] reads through a sliding window, and misses distant clues.
Unlike Lantern, we remove the boundary predictor and train on larger batches.
= Method
== Window encoder
We use a dilated convolution over the window, followed by layer normalization.
== Paragraph memory
We add one learned summary vector for each paragraph, which every word may read.
= Experimental setup
We train with Adam, using $beta_1 = 0.9$ and $beta_2 = 0.98$.
We use a batch size of 512 and a dropout rate of 0.1.
The learning rate is warmed up for 2000 steps.
= Conclusion
A little shared memory recovers most of what a narrow view loses.
#heading(numbering: none)[References]
[1] F. Author. Lantern: Tagging words with a sliding window. In Proceedings of Examples, 2024.
""",
    TIDE: """
#heading(numbering: none)[Abstract]
We introduce a method that forecasts the height of the sea in a harbour from floating buoys.
= Method
*Astronomical calibration.* We fit a sum of lunar harmonics to the readings of each buoy by least squares.
Readings taken during storms are marked `<img src=x onerror=alert(1)>` in the raw files and are dropped.
= Conclusion
Ships can use the forecast to choose a safe hour for entering the port.
""",
}


def source(paper_id):
    return f"""#set heading(numbering: "1.1")
#align(center, text(size: 18pt, weight: "bold")[{TITLES[paper_id]}])
#align(center)[First Author]
{_BODIES[paper_id]}"""


def says(text, *cites, label="stated", why=""):
    """A statement. Each of `cites` is a pattern, which stands for the first offered passage that has it."""
    return {"text": text, "label": label, "cites": list(cites), "why": why}


def sections(heading, *statements):
    return {"sections": [{"heading": heading, "statements": list(statements)}]}


def replying(**replies):
    """An answerer that picks the reply whose name is a field of the request's schema."""

    def answer(body):
        fields = body["generationConfig"]["responseJsonSchema"]["properties"]
        reply = next(reply for name, reply in replies.items() if name in fields)
        return json.dumps(_with_ids(reply, body))

    return answer


def _with_ids(value, body, key=""):
    if isinstance(value, dict):
        return {name: _with_ids(part, body, name) for name, part in value.items()}
    if isinstance(value, list):
        return [_with_ids(item, body, key) for item in value]
    if key == "cites":
        return value.removeprefix("id:") if value.startswith("id:") else passage_id(body, value)
    return value


def labelled(result, label):
    return [claim["text"] for claim in result["claims"] if claim["provenance"] == label]
