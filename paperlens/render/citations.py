"""Where a citation leads, and how a part of a page is shown."""

from dataclasses import dataclass, field, replace
from urllib.parse import quote

from paperlens.library.folder import folder_name
from paperlens.schema.claims import Evidence, shorten
from paperlens.schema.paper import Element, Paper, Region
from paperlens.sources.references import read_arxiv_reference
from paperlens.text.slugs import slug

PUBLIC_QUOTE_LENGTH = 500
_PUBLIC_SHARE_OF_PAGE = 0.6  # a larger crop is the page in all but name
_PADDING = 3  # points; the same margin that `pdf.images` leaves around a crop
_TEXT_SCALE, _FIGURE_SCALE = 1.55, 1.9  # pixels a point
_TALLEST = 440  # pixels


def page_file(page: int) -> str:
    return f"pages/{page}.png"


def marks_of(item: Evidence) -> str:
    boxes = [*((item.page, box) for box in item.boxes), *((part.page, part.box) for part in item.continued)]
    return " ".join(f"{page},{x0:.0f},{y0:.0f},{x1:.0f},{y1:.0f}" for page, (x0, y0, x1, y1) in boxes)


@dataclass(frozen=True)
class Citation:
    label: str
    address: str | None
    marks: str  # the boxes to highlight in this guide's paper: "page,x0,y0,x1,y1 ..."
    quote: str


@dataclass(frozen=True)
class Crop:
    file: str
    frame_style: str
    image_style: str


@dataclass
class Citations:
    paper: Paper
    public: bool
    crops: dict[str, Region] = field(default_factory=dict)  # the files that a public site has asked for

    def cite(self, cited: list[Evidence]) -> list[Citation]:
        """One link for each place: passages of one table or section on one page share theirs."""
        by_place: dict[str, Citation] = {}
        for item in cited:
            if item.quote:
                citation = self._citation(item)
                earlier = by_place.setdefault(citation.label, citation)
                if citation.quote not in earlier.quote:
                    marks, words = (
                        f"{earlier.marks} {citation.marks}".strip(),
                        f"{earlier.quote} … {citation.quote}",
                    )
                    by_place[citation.label] = replace(earlier, marks=marks, quote=words)
        return list(by_place.values())

    def locate(self, element: Element) -> Citation:
        """A citation of a whole figure, table or equation."""
        return self._citation(
            Evidence(
                passage="",
                page=element.page,
                boxes=[element.bbox],
                supplement_page=self.paper.supplement_page(element.page),
            )
        )

    def quoted(self, text: str) -> str:
        return shorten(text, PUBLIC_QUOTE_LENGTH) if self.public else text

    def crop(self, element: Element) -> Crop | None:
        """A window on the page's image, or on a public site a file of its own."""
        page_width, page_height = self.paper.page_sizes[element.page - 1]
        x0, y0 = (max(0, edge - _PADDING) for edge in element.bbox[:2])
        x1, y1 = min(page_width, element.bbox[2] + _PADDING), min(page_height, element.bbox[3] + _PADDING)
        width, height = x1 - x0, y1 - y0
        if min(width, height) <= 2 * _PADDING:
            return None
        scale = min(_FIGURE_SCALE, max(1, _TALLEST / height)) if element.kind == "figure" else _TEXT_SCALE
        frame = f"width:{width * scale:.0f}px;aspect-ratio:{width:.1f}/{height:.1f}"
        if not self.public:
            window = f"width:{page_width / width:.2%};left:{-x0 / width:.2%};top:{-y0 / height:.2%}"
            return Crop(page_file(element.page), frame, window)
        if width * height > _PUBLIC_SHARE_OF_PAGE * page_width * page_height:
            return None
        file = f"crops/{slug(element.id)}.webp"
        self.crops[file] = Region(page=element.page, box=element.bbox)
        return Crop(file, frame, "width:100%")

    def _citation(self, item: Evidence) -> Citation:
        paper_id = item.paper or self.paper.id
        here = paper_id == self.paper.id
        label = " · ".join(filter(None, ["" if here else paper_id, shorten(item.place, 24), item.page_name]))
        marks = marks_of(item)
        if self.public or not (here or item.boxes):
            on_arxiv = read_arxiv_reference(paper_id) is not None and not item.supplement_page
            address = f"https://arxiv.org/pdf/{paper_id}#page={item.page}" if on_arxiv else None
        elif here:
            address = f"#page-{item.page}"
        else:
            guide = f"../{quote(folder_name(paper_id))}/index.html"
            address = f"{guide}?marks={marks.replace(' ', '+')}#page-{item.page}"
        return Citation(label, address, marks if here and not self.public else "", self.quoted(item.quote))
