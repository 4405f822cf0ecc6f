"""Sentences as data. A `Message` is put into words once, in its reader's language."""

from .catalogues import ENGLISH, language_for, languages
from .errors import MessageError, message_of
from .messages import Message, all_of, any_of, in_words, msg, msg_in, plural, verbatim

__all__ = [
    "ENGLISH",
    "Message",
    "MessageError",
    "all_of",
    "any_of",
    "in_words",
    "language_for",
    "languages",
    "message_of",
    "msg",
    "msg_in",
    "plural",
    "verbatim",
]
