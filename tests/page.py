"""A widget on a page, as bare as the real one: it keeps JSON, and never looks inside it."""

import json
from dataclasses import replace

from hqwidgets.runtime import wire
from hqwidgets.runtime.session import Session


class Page:
    def __init__(self, panel, shelf=None, worker=wire.answer):
        """`exchanged` is the characters that the last message took, there and back."""
        session = Session(replace(panel, pinned=panel.rules != type(panel.rules)()), on_page=True)
        self.answer = json.loads(wire.dumps(session))
        self.shelf, self.worker, self.exchanged = {} if shelf is None else shelf, worker, 0

    def send(self, **message):
        request = {"state": self.answer["state"], "message": message or None, "shelf": {}}
        self.exchanged = 0
        while "needs" in (answer := self._ask(json.dumps(request))):
            request["shelf"] |= {key: self.shelf.get(key) for key in answer["needs"]}
        if not answer.get("same"):
            self.answer = answer
            for key, text in answer["writes"].items():
                self.shelf[key] = text
                if text is None:
                    del self.shelf[key]
        return self

    def call(self, action, **args):
        return self.send(call=action, args=args, seed=1)

    def _ask(self, request):
        answer = self.worker(request)
        self.exchanged += len(request) + len(answer)
        return json.loads(answer)
