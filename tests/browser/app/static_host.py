"""The plainest static host: no special headers, no clean addresses, and the site under a path."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

PATH = "/some/where/"


class StaticHost:
    """`changed` holds contents to serve in place of the files of those names. None is a 404."""

    def __init__(self, folder):
        self.changed = {}
        self.asked = []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, self, directory=folder))
        self._server.handle_error = lambda *_: None  # Browsers hang up in the middle of files.
        self.url = f"http://127.0.0.1:{self._server.server_port}{PATH}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()


class Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments, **options):
        self.host = host
        super().__init__(*arguments, **options)

    def do_GET(self):
        name = self.path.removeprefix(PATH)
        self.host.asked.append(name)
        del self.headers["If-Modified-Since"]
        if name not in self.host.changed:
            return super().do_GET()
        if self.host.changed[name] is None:
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(name))
        self.end_headers()
        self.wfile.write(self.host.changed[name])

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(PATH[:-1]) if path.startswith(PATH) else "/nothing")

    def log_message(self, *_):
        pass
