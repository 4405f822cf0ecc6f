"""The live document behind sheets and clubs: read by its id, and changed with its token."""

import logging
from abc import abstractmethod
from collections.abc import Callable
from functools import cache
from typing import ClassVar, Self

from ..words import Message
from .caller import Caller
from .differences import difference
from .documents import Document, End, Follower, Next, V
from .qr_codes import qr_data_uri
from .refusals import RefusedError
from .requests import Answer
from .store import Entry, Stored
from .tokens import derived, id_for, matches, new_token, token_hash

_log = logging.getLogger(__name__)


class Edited(Document[V]):
    """A kind says how it is stored and shown, and what its refusals say."""

    page: ClassVar[str]
    most_changes: ClassVar[int]
    too_many: ClassVar[Message]
    forbidden: ClassVar[Message]
    deleted: ClassVar[Message]
    loss: ClassVar[Message]

    @abstractmethod
    def salvaged(self, stored: Stored) -> tuple[V, bool]:
        """All that can be read of it, and whether that is the whole."""

    @abstractmethod
    def entry(self, value: V) -> Entry:
        """What stores that as its next value."""

    @abstractmethod
    def view(self) -> Answer: ...

    @classmethod
    async def create(cls, caller: Caller, first: Entry, key: str | None, suffix: str = "") -> Answer:
        """The same key gives the same id and token, and no second document."""
        made = cls.made_by(key or new_token(), suffix)
        await caller.service.all(cls).create(made[cls.kind], lambda: token_hash(made["token"]), first)
        return made

    @classmethod
    def made_by(cls, key: str, suffix: str = "") -> Answer:
        token = derived(cls.kind, key)
        return {cls.kind: id_for(token) + suffix, "token": token + suffix}

    @classmethod
    async def to_change(cls, caller: Caller, id: str) -> Self:
        live = await caller.open(cls, id)
        if caller.token is None or not matches(caller.token, live.key):
            raise RefusedError("forbidden", cls.forbidden)
        return live

    @classmethod
    async def link(cls, caller: Caller, id: str) -> Answer:
        """To follow it or, asked for with the token, to change it from another device."""
        live = await (cls.to_change(caller, id) if caller.token else caller.open(cls, id))
        link = f"{caller.site()}{cls.page}?id={live.id}" + (f"#token={caller.token}" if caller.token else "")
        return {"link": link, "qr": qr_data_uri(link), "is_reachable": caller.is_reachable}

    def read(self, stored: Stored) -> V:
        value, self.is_whole = self.salvaged(stored)
        if not self.is_whole:
            _log.error("The %s %s is damaged: a change to it is lost.", self.kind, self.id)
        self._edit_ids = stored.edit_ids
        self._states: dict[int, Answer] = {}  # The latest few, by their numbers.
        # The number of the state that the followers have. After a restore, it may stand for another.
        self._told: int | None = None
        self._has_loss = not self.is_whole or "has_loss" in stored.entries[-1].data
        return value

    def state(self, since: int | None = None) -> Answer:
        """For a page that has the state with the number `since`, only what differs, if that is known."""
        if self.number not in self._states:
            about = {"type": "state", "number": self.number, "loss": self.loss if self._has_loss else None}
            self._states = dict([*self._states.items()][-2:]) | {self.number: about | self.view()}
        if since not in self._states:
            return self._states[self.number]
        changes = difference(self._states[since], self._states[self.number])
        return {"type": "state", "number": self.number, "since": since, "changes": changes}

    def tell(self, before: V) -> None:
        state = cache(self.state)
        for follower in self.followers:
            follower.outbox.send(state(self._told if follower.wants_changes_only else None))
        self._told = self.number

    def add(self, follower: Follower) -> None:
        follower.outbox.send(self.state())
        self._told = self.number
        super().add(follower)

    def is_edited(self, but: str | None = None) -> bool:
        return any(id != but for id in self._edit_ids)

    def has_made(self, edit_id: str | None) -> bool:
        return edit_id in self._edit_ids

    async def edit(self, apply: Callable[[V], V], edit_id: str | None = None) -> None:
        """With an id it is a person's own edit, and is made only once. The same value changes nothing."""

        def propose(value: V) -> Next[V] | None:
            if self.has_made(edit_id) or (after := apply(value)) is value:
                return None
            if self.number >= self.most_changes:
                raise RefusedError("illegal", self.too_many)
            entry = self.entry(after)._replace(edit_id=edit_id)
            if self._has_loss and not edit_id:  # It is told until a person has had it before them.
                entry.data["has_loss"] = True
            return Next(after, entry)

        await self.commit(propose)

    async def save(self, change: Next[V]) -> None:
        await super().save(change)
        self.is_whole, self._has_loss = True, "has_loss" in change.entry.data
        if change.entry.edit_id:
            self._edit_ids.add(change.entry.edit_id)

    async def delete(self, *, unless_edited: bool = False) -> None:
        end = End(RefusedError("not_found", self.deleted))
        await self.commit(lambda _: None if unless_edited and self.is_edited() else end)
