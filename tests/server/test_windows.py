import asyncio
import socket

import pytest

from mexican_train.server.windows import accept_with_retries

DROPPED = OSError(22, "The specified network name is no longer available")


def test_a_connection_dropped_while_being_accepted_does_not_stop_the_next():
    outcomes = [DROPPED, DROPPED, "the next phone"]

    async def accept(_):
        if isinstance(outcome := outcomes.pop(0), OSError):
            raise outcome
        return outcome

    with socket.socket() as listener:
        assert asyncio.run(accept_with_retries(accept, listener)) == "the next phone"


def test_a_listener_that_has_been_closed_is_not_tried_again():
    async def accept(listener):
        listener.close()
        raise DROPPED

    with pytest.raises(OSError, match="no longer available"):
        asyncio.run(accept_with_retries(accept, socket.socket()))
