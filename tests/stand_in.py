"""An OpenAI-compatible endpoint on loopback that says, and fails, as a test tells it to."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

from graphturn import ChatModel


class StandIn(ThreadingHTTPServer):
    """Each of `answers` serves one request: a text, a dict for its JSON, an error's status, or a handler's function."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.answers, self.requests, self.stopping = [], [], threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *_):
        self.stopping.set()
        self.shutdown()
        self.server_close()

    def model(self, key=None, **settings):
        return ChatModel(self.url, "stand-in", key, **settings)

    @property
    def sent(self):
        return "\n".join(message["content"] for one in self.requests for message in one.body["messages"])

    def data(self, request=-1):
        return json.loads(self.requests[request].body["messages"][1]["content"])


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(SimpleNamespace(body=self.body, headers=self.headers, path=self.path))
        answer = self.server.answers.pop(0) if self.server.answers else 500
        with suppress(OSError):
            answer(self) if callable(answer) else self.say(answer)

    def say(self, answer):
        if isinstance(answer, int):
            return self.reply(answer, json.dumps({"error": {"message": f"No, {self.headers['Authorization']}"}}))
        message = {"role": "assistant", "content": answer if isinstance(answer, str) else json.dumps(answer)}
        return self.reply(200, json.dumps({"choices": [{"index": 0, "finish_reason": "stop", "message": message}]}))

    def reply(self, status, body, **headers):
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", "Content-Length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass
