import pytest

from paperlens.knowledge.load import load_knowledge
from paperlens.pdf.parse import parse_pdf
from paperlens.rules.reader import read_paper
from paperlens.rules.reading import Reading
from tests.support.pebbles import OPENING, REFERENCES


@pytest.fixture(scope="module")
def read(typst_pdf):
    def parse_and_read(body):
        paper = parse_pdf(typst_pdf(OPENING + body + REFERENCES))
        return paper, read_paper(Reading(paper, load_knowledge()))

    return parse_and_read
