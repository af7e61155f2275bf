"""A host for attachments on loopback, and screenshots to put on it."""

import io
import tarfile
import threading
import zipfile
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Host(ThreadingHTTPServer):
    """Serves what is `put` on it, and keeps each request's path and headers."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.name, self.files, self.requests = f"127.0.0.1:{self.server_port}", {}, []
        self.closed = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closed.set()
        self.shutdown()
        self.server_close()

    def put(self, name, content=b"", status=200, folder="files/1", **headers):
        """Returns the address. `content` may be a function that writes the whole reply to a socket."""
        path = f"/user-attachments/{folder}/{name}"
        self.files[path] = status, headers, content.encode() if isinstance(content, str) else content
        return f"http://{self.name}{path}"


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.path, dict(self.headers)))
        status, headers, content = self.server.files.get(self.path, (404, {}, b""))
        with suppress(ConnectionError):  # The client hangs up on what is too large or too slow.
            if callable(content):
                content(self.wfile)
                return
            self.send_response(status)
            for name, value in {"Content-Length": len(content), **headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *_):
        pass


def zipped(method=zipfile.ZIP_DEFLATED, **files):
    """An underscore in a name stands for a dot."""
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name.replace("_", "."), content)
    return file.getvalue()


def tarred(**files):
    with tarfile.open(fileobj=(file := io.BytesIO()), mode="w:gz") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name.replace("_", "."))
            member.size, member.mtime = len(content), 0.5  # The fraction calls for an extended header.
            archive.addfile(member, io.BytesIO(content.encode()))
    return file.getvalue()


def screenshot(text, columns=200, size=14, background="black", ink="silver"):
    """A terminal that wraps at `columns`, as a PNG."""
    from PIL import Image, ImageDraw, ImageFont

    font = ImageFont.truetype("DejaVuSansMono.ttf", size)
    lines = [line[at : at + columns] for line in text.splitlines() for at in range(0, len(line) or 1, columns)]
    picture = Image.new("RGB", (int(max(map(font.getlength, lines))) + 8, int(len(lines) * size * 1.3) + 8), background)
    for row, line in enumerate(lines):
        ImageDraw.Draw(picture).text((4, 4 + row * size * 1.3), line, ink, font)
    return png_of(picture)


def png_of(picture):
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()
