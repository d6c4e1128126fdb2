"""The frame of the small papers that the rules are tested on, and ways to look at what they find."""

from paperlens.schema.base import parts_of
from paperlens.schema.claims import Claim

OPENING = """
#set page(paper: "us-letter")
#set par(justify: true)
#set heading(numbering: "1.1")
#set math.equation(numbering: "(1)")
#align(center, text(17pt)[*Sorting Pebbles by Their Shadows*])
#align(center)[First Author]
"""
REFERENCES = """
#heading(numbering: none)[References]
\\[1\\] F. Author. Counting grains of sand. In Notes on Beaches, 2019.

\\[2\\] D. Kingma and J. Ba. Adam: A method for stochastic optimization. In ICLR, 2015.

\\[3\\] S. Hochreiter and J. Schmidhuber. Long short-term memory. Neural Computation, 1997.
"""


def said(whole):
    return " ".join(claim.text for claim in parts_of(whole, Claim))


def cards(findings):
    return {card.ambiguity_id: card for card in findings.cards}


def method(text):
    return f"= Introduction\nPebbles come in many shapes and are hard to sort.\n= Method\n{text}\n"
