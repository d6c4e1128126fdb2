"""What the tests of the site share."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

from paperlens.library.config import Config
from paperlens.library.workspace import Workspace
from paperlens.schema.findings import Card
from paperlens.schema.progress import Reporter
from tests.support.command_line import CommandLine


@dataclass
class Library:
    paperlens: CommandLine
    by_model: str
    by_rules: str

    @property
    def site(self):
        return self.paperlens.home / "site"


@dataclass
class Listener(Reporter):
    notices: list = field(default_factory=list)

    def notice(self, message):
        self.notices.append(message)


def open_in(home):
    return Workspace(home, Config.model_construct(), Listener())


def card(card_id, **fields):
    words = {"question": "Which?", "description": "Not said.", "implementation_impact": "It drifts."}
    return Card(
        **{"ambiguity_id": card_id, "type": "contradiction", "agent_resolution": "Pick."} | words | fields
    )


class Html(HTMLParser):
    """A page's tags, each with its attributes, and its text."""

    def __init__(self, source):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(source if isinstance(source, str) else source.read_text(encoding="utf-8"))
        self.close()

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    @property
    def names(self):
        return [tag for tag, _ in self.tags]

    def values(self, *attributes):
        return [found[name] for _, found in self.tags for name in attributes if found.get(name)]
