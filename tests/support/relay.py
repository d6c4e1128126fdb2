"""Passes requests to another model through a folder, and replays the replies that the folder already has.

Request N is written as N.request.json, and for reading as N.prompt.md with its pictures. The reply is the
text of N.reply.txt or N.reply.json. To call a tool, the latter holds
{"parts": [{"functionCall": {"name": ..., "args": {...}}}]}.
"""

import base64
import itertools
import json
import re
import threading
import time

from tests.support.gemini_protocol import parts_of

_TIMEOUT_SECONDS = 3600
_SETTLED_SECONDS = 0.3  # a younger file may be half written


class Relay:
    def __init__(self, folder):
        self.folder, self.lock = folder, threading.Lock()
        folder.mkdir(parents=True, exist_ok=True)

    def __call__(self, body):
        with self.lock:
            number = self._publish(body)
        deadline = time.monotonic() + _TIMEOUT_SECONDS
        while time.monotonic() < deadline:
            for path in (self.folder / f"{number}.reply.txt", self.folder / f"{number}.reply.json"):
                if path.exists() and time.time() - path.stat().st_mtime > _SETTLED_SECONDS:
                    return _read_reply(path)
            time.sleep(0.05)
        raise TimeoutError(f"no reply to request {number}")

    def _publish(self, body):
        """The request's number. One that has been seen before keeps its own."""
        request = json.dumps(body, indent=1, sort_keys=True).encode()
        paths = self.folder.glob("[0-9]*.request.json")
        numbers = {path.read_bytes(): int(path.name.partition(".")[0]) for path in paths}
        if request in numbers:
            return numbers[request]
        number = max(numbers.values(), default=0) + 1
        prompt = "\n\n".join(self._paragraphs(body, number))
        (self.folder / f"{number}.request.json").write_bytes(request)
        (self.folder / f"{number}.prompt.md").write_text(prompt, encoding="utf-8")
        return number

    def _paragraphs(self, body, number):
        picture_stems = (f"{number}.image-{count}" for count in itertools.count(1))
        for content in [{**body.get("systemInstruction", {}), "role": "system"}, *body["contents"]]:
            yield f"## {content.get('role', 'user')}"
            for part in parts_of(content):
                if "inlineData" in part:
                    yield f"![attachment]({self._save_picture(part['inlineData'], next(picture_stems))})"
                else:
                    yield part["text"] if "text" in part else json.dumps(part)
        rest = {key: value for key, value in body.items() if key not in ("contents", "systemInstruction")}
        yield "## settings, schema and tools"
        yield json.dumps(rest, indent=1)

    def _save_picture(self, blob, stem):
        media_type = blob.get("mimeType") or blob["mime_type"]
        name = f"{stem}.{media_type.rpartition('/')[2]}"
        (self.folder / name).write_bytes(base64.urlsafe_b64decode(blob["data"]))
        return name


def _read_reply(path):
    text = path.read_text(encoding="utf-8")
    has_parts = path.suffix == ".json" and re.match(r'\s*{\s*"parts"', text)
    return json.loads(text)["parts"] if has_parts else text
