"""How much the server takes from the network. docs/phones.md states each figure."""

import time

MESSAGE_BYTES = 2048
MESSAGES_AT_ONCE, MESSAGES_A_SECOND = 60, 20
CONNECTIONS, CONNECTIONS_PER_ADDRESS = 128, 48
# One more pushes out the oldest, which is usually the same phone's before it slept.
CONNECTIONS_PER_KEY = 3
SECONDS_TO_GREET = 5
PICTURES_WAITING = 512


class Allowance:
    """The messages that one connection may still send. It fills up again with time."""

    def __init__(self) -> None:
        self._left, self._when = float(MESSAGES_AT_ONCE), time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        earned, self._when = (now - self._when) * MESSAGES_A_SECOND, now
        self._left = min(MESSAGES_AT_ONCE, self._left + earned) - 1
        return self._left >= 0
