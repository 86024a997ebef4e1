"""HTTP, sockets, limits and timers. It decides nothing about cards."""
