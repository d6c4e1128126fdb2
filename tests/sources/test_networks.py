"""Downloads on a company's network, and from a host that cuts files short."""

import select
import socket
import ssl
from socketserver import StreamRequestHandler

import pytest
import trustme

from paperlens.commands.ingest import arxiv_service
from paperlens.library.config import Config
from paperlens.library.workspace import Workspace
from paperlens.schema.progress import Reporter
from paperlens.sources.arxiv_service import Arxiv
from paperlens.sources.download import ATTEMPTS, Downloader
from paperlens.sources.references import read_arxiv_reference
from tests.support.arxiv_server import ArxivServer
from tests.support.loopback import LoopbackServer
from tests.support.papers import paper_source, put_on_arxiv

ID = "2101.00001v2"
TITLE = "The Listed Title"


@pytest.fixture(autouse=True)
def on_arxiv(paperlens, typst_pdf):
    put_on_arxiv(paperlens, ID, typst_pdf(paper_source("The Printed Title")), title=TITLE)


class Socks5(StreamRequestHandler):
    """Joins every connection to the stand-in, whatever address is asked for."""

    rbufsize = 0

    def handle(self):
        self.rfile.read(self.rfile.read(2)[1])
        self.wfile.write(b"\5\0")
        self.server.log.append(self.request.recv(262))
        self.wfile.write(b"\5\0\0\1" + bytes(6))
        with socket.create_connection(self.server.target) as upstream:
            other = {self.request: upstream, upstream: self.request}
            while data := (ready := select.select(list(other), [], [])[0][0]).recv(65536):
                other[ready].sendall(data)


def test_metadata_and_pdfs_go_through_a_socks_proxy(paperlens):
    with LoopbackServer(Socks5) as proxy:
        proxy.target = paperlens.arxiv.server_address
        unset = {name: None for name in paperlens.env if name.lower().endswith("_proxy")}
        paperlens("build", ID, env=unset | {"ALL_PROXY": proxy.url.replace("http", "socks5")})
    assert (len(proxy.log), paperlens.export(ID)["paper"]["title"]) == (2, TITLE)


def test_a_certificate_counts_only_if_the_system_trusts_it(paperlens, tmp_path):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "system.pem")
    server = ArxivServer(paperlens.arxiv.folder)
    server.socket = context.wrap_socket(server.socket, server_side=True)
    with server:
        env = {"ARXIV_BASE_URL": server.url.replace("http", "https")}
        assert "CERTIFICATE_VERIFY_FAILED" in paperlens("build", ID, env=env, expect=3).stderr
        paperlens("build", ID, env=env | {"SSL_CERT_FILE": str(tmp_path / "system.pem")})
    assert paperlens.export(ID)["paper"]["title"] == TITLE


def test_a_pdf_that_is_cut_short_comes_from_the_spare_host(paperlens, tmp_path):
    paperlens.arxiv.faults += ["pdf:cut"] * ATTEMPTS
    with ArxivServer(paperlens.arxiv.folder) as spare:
        service = Arxiv(paperlens.arxiv.url, Downloader(100, 20, Reporter()), spare.url)
        service.fetch(read_arxiv_reference(ID), tmp_path / "paper.pdf")
    assert (tmp_path / "paper.pdf").read_bytes() == spare.file(ID, ".pdf").read_bytes()
    assert [request["path"] for request in spare.log] == [f"/pdf/{ID}"]


def test_a_mirror_has_no_spare_host(paperlens):
    config = Config(ARXIV_BASE_URL=paperlens.arxiv.url)
    assert arxiv_service(Workspace(paperlens.home, config, Reporter())).spare_url is None
