"""Calling back those who follow a user, a circle or a contest."""

from collections.abc import Callable


class Watchers:
    """By topic, whom to call when it changes."""

    def __init__(self) -> None:
        self._by_topic: dict[str, list[Callable[[], None]]] = {}

    def add(self, topic: str, changed: Callable[[], None]) -> None:
        self._by_topic.setdefault(topic, []).append(changed)

    def remove(self, topic: str, changed: Callable[[], None]) -> None:
        self._by_topic[topic].remove(changed)
        if not self._by_topic[topic]:
            del self._by_topic[topic]

    def replace(self, old: set[str], new: set[str], changed: Callable[[], None]) -> None:
        for topic in old - new:
            self.remove(topic, changed)
        for topic in new - old:
            self.add(topic, changed)

    def call(self, topic: str) -> None:
        for changed in self._by_topic.get(topic, ()):
            changed()

    def call_all(self) -> None:
        for topic in self._by_topic:
            self.call(topic)
