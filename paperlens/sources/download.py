"""Downloads a PDF, with a size limit, timeouts and a few retries."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path

import httpx

from paperlens.schema.errors import InputError, ServiceError
from paperlens.schema.progress import Reporter
from paperlens.sources.certificates import trust_the_system
from paperlens.sources.landing import linked_pdf
from paperlens.sources.limits import check_size

ATTEMPTS = 3
USER_AGENT = "PaperLens (a study guide generator)"
_LONGEST_WAIT = 30.0
_MARKER_WINDOW = 1024  # readers accept stray bytes before a PDF's header and after its end


class NotFoundError(InputError):
    def __init__(self, cause: str, cure: str, page: str = "") -> None:
        super().__init__(cause, cure)
        self.page = page


class NotAPdfError(ServiceError):
    pass


class CutShortError(ServiceError):
    pass


class _Retry(Exception):
    def __init__(self, problem: str, wait: float = 0.0, error: type[ServiceError] = ServiceError) -> None:
        self.problem, self.wait, self.error = problem, wait, error


@dataclass(frozen=True)
class Downloader:
    max_size_mb: float
    timeout: float
    reporter: Reporter
    turn: Callable[[], AbstractContextManager[None]] = nullcontext  # paces each request

    def fetch(self, url: str, name: str, target: Path) -> None:
        for attempt in range(1, ATTEMPTS + 1):
            try:
                with self.turn():
                    self._attempt(url, name, target)
                return
            except _Retry as retry:
                if attempt == ATTEMPTS:
                    raise retry.error(
                        f"could not download {name}: {retry.problem}", "Try again later"
                    ) from retry
                self.reporter.notice(f"{name}: {retry.problem}. Trying again.")
                time.sleep(min(retry.wait, _LONGEST_WAIT))

    def _attempt(self, url: str, name: str, target: Path, *, may_be_a_page: bool = True) -> None:
        trust_the_system()
        headers = {"User-Agent": USER_AGENT}
        try:
            with httpx.stream(
                "GET", url, headers=headers, timeout=self.timeout, follow_redirects=True
            ) as reply:
                _check_status(reply, name)
                self._save(reply, name, target)
        except (httpx.InvalidURL, httpx.UnsupportedProtocol, UnicodeError) as error:
            raise InputError(f"{url} is not a valid link", "Check the link") from error
        except httpx.TimeoutException as error:
            raise _Retry(f"no answer within {self.timeout:g} s") from error
        except (httpx.RemoteProtocolError, httpx.ReadError) as error:
            raise _Retry("the download was cut off", error=CutShortError) from error
        except httpx.HTTPError as error:
            raise _Retry(f"no connection ({error})") from error
        data = target.read_bytes()
        if (
            may_be_a_page
            and b"%PDF-" not in data[:_MARKER_WINDOW]
            and (pdf := linked_pdf(data, str(reply.url)))
        ):
            self._attempt(pdf, name, target, may_be_a_page=False)
        else:
            _check_content(data)

    def _save(self, reply: httpx.Response, name: str, target: Path) -> None:
        declared = reply.headers.get("Content-Length", "")
        total = int(declared) if declared.isdecimal() else None
        check_size(name, total or 0, self.max_size_mb)
        with target.open("wb") as file, self.reporter.task(f"Downloading {name}", total) as advance:
            for chunk in reply.iter_bytes():
                advance(file.write(chunk))
                check_size(name, file.tell(), self.max_size_mb)


def _check_status(reply: httpx.Response, name: str) -> None:
    status = reply.status_code
    if status in (404, 410):
        page = next(reply.iter_text(20_000), "")
        raise NotFoundError(f"there is nothing at {name} (HTTP {status})", "Check the link", page)
    if status in (406, 408, 429) or status >= 500:
        asked = reply.headers.get("Retry-After", "")
        raise _Retry(f"the server answered HTTP {status}", float(asked) if asked.isdecimal() else 1.0)
    if status != 200:
        raise ServiceError(
            f"the server refused {name} (HTTP {status})", "Download the PDF in a browser and give its path"
        )


def _check_content(data: bytes) -> None:
    if not data:
        raise _Retry("the server sent an empty file")
    if b"%PDF-" not in data[:_MARKER_WINDOW]:
        sent = "a web page" if b"<html" in data[:_MARKER_WINDOW].lower() else "something else"
        raise _Retry(f"the server sent {sent} in place of a PDF", error=NotAPdfError)
    if b"%%EOF" not in data.rstrip(b"\0 \r\n")[-_MARKER_WINDOW:]:
        raise _Retry("the download was cut off", error=CutShortError)
