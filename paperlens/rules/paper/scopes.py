"""Which model a sentence is about. "For the large model, ..." holds until the next such opening."""

from paperlens.knowledge.wording import Wording
from paperlens.schema.paper import Passage

_FAIR_COMPARISON_REACH = 3  # sentences; nothing marks where such an aside ends


def scopes(prose: list[Passage], wording: Wording) -> dict[str, str]:
    """The words that open each sentence's scope, by passage ID. A scope ends with its paragraph."""
    found: dict[str, str] = {}
    paragraph, scope, left = -1, "", 0
    for passage in prose:
        if passage.kind != "sentence":
            continue
        text = passage.text.lower()
        if opening := wording.cues["scope-opening"].in_lower_case.match(text):
            scope, left = passage.text[: opening.end()], len(prose)
        elif opening := wording.cues["comparison-scope"].in_lower_case.match(text):
            scope, left = passage.text[: opening.end()], _FAIR_COMPARISON_REACH
        elif passage.paragraph != paragraph:
            left = 0
        if left > 0:
            found[passage.id] = scope
        paragraph, left = passage.paragraph, left - 1
    return found
