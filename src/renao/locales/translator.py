"""Turns a `Message` into a sentence. `web/src/base/i18n/format.ts` does the same in the browser."""

from collections.abc import Sequence
from string import Formatter
from typing import Any

from renao.core.messages import Argument, Message
from renao.locales import catalogue, shared_catalogue

_PLURALS: dict[object, str] = {0: ".zero", 1: ".one"}


class Translator(Formatter):
    def __init__(
        self, language: str = "en", names: Sequence[str] = (), viewer: int | None = None
    ) -> None:
        self._language = language
        self._entries = shared_catalogue(language)
        self._names = names
        self._viewer = viewer

    def __call__(self, code: str, /, **args: Argument) -> str:
        return self.say(Message(code, args))

    def say(self, message: Message) -> str:
        plural = message.code + _PLURALS.get(message.args.get("count"), "")
        general = self._entry(message.code)
        return self.vformat(self._entries.get(plural, general), (), message.args)

    def _entry(self, key: str) -> str:
        """The games are imported only once a key of theirs is asked for."""
        if key not in self._entries:
            self._entries = catalogue(self._language)
        return self._entries[key]

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Message):
            return self.say(value)
        if isinstance(value, list):
            separator = self._entries["list.separator"]
            return separator.join(self.format_field(item, format_spec) for item in value)
        if format_spec.lower() in ("player", "whose"):
            return self._person(value, format_spec)
        return self._entry(f"{format_spec}.{value}") if format_spec else str(value)

    def _person(self, seat: int, form: str) -> str:
        if seat == self._viewer:
            you = self(form.lower() + ".you")
            return you.capitalize() if form.istitle() else you
        name = self._names[seat] if seat < len(self._names) else self("player.seat", seat=seat)
        return self("whose.name", name=name) if form.lower() == "whose" else name
