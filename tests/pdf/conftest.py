import pymupdf
import pytest

from paperlens.pdf.parse import parse_pdf

PREAMBLE = """
#set page(paper: "us-letter")
#set text(10pt)
#set par(justify: true)
#set heading(numbering: "1.1")
#align(center, text(17pt, weight: "bold")[Sorting Pebbles by Shape])
#align(center)[First Author #h(3em) Second Author]
#heading(numbering: none)[Abstract]
We sort pebbles with a small network, and describe how it is trained and how well it does on pebbles
that it has never seen. The network is small enough to run on a telephone at the beach, where the pebbles are.
Nothing else in this paper is true, since it was written only so that a parser would have something to read.
"""


@pytest.fixture
def typeset(typst_pdf):
    """Parses Typst source, set under a title, two authors and an abstract."""
    return lambda body: parse_pdf(typst_pdf(PREAMBLE + body))


class Sheet:
    """A PDF whose every run of text is placed by hand, for what a typesetter would never do."""

    def __init__(self, path):
        self.path = path
        self.document = pymupdf.open()
        self.page = self.document.new_page(width=612, height=792)
        self.y = 90
        self.line("Sorting Pebbles by Shape", font="tibo", size=17)
        self.line("1 Training", font="tibo", size=12)
        self.line("We train the network on pictures of pebbles that were taken on the beach in the morning.")

    def line(self, *runs, font="tiro", size=10, x=72):
        """Every second run is raised."""
        writer = pymupdf.TextWriter(self.page.rect)
        for index, run in enumerate(runs):
            raised = index % 2
            at = (x, self.y - 0.36 * size * raised)
            x = writer.append(at, run, font=pymupdf.Font(font), fontsize=size * (0.7 if raised else 1))[1].x
        writer.write_text(self.page)
        self.y += 2 * size

    def new_page(self):
        self.page, self.y = self.document.new_page(width=612, height=792), 120

    def save(self, **options):
        self.document.save(self.path, **options)
        return self.path

    def parse(self):
        return parse_pdf(self.save())


@pytest.fixture
def sheet(tmp_path):
    return Sheet(tmp_path / "paper.pdf")
