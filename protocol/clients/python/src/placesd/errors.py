"""What a call can raise."""


class PlacesError(Exception):
    """The server refused a call or could not answer it. `reason` is such as "invalidParams" or "placeNotFound"."""

    def __init__(self, message: str, code: int | None = None, reason: str | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.reason = reason


class ServerUnavailable(PlacesError):
    """The server could not be started, has ended, or was closed."""
