"""What can go wrong with a database. Each message is one line for whoever runs the server."""


class StoreError(Exception):
    pass


class Unavailable(StoreError):
    """Locked, full or out of reach. The same call may work later."""
