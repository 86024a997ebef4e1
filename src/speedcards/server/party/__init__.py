"""Parties on a server: their sockets, their tables, and keeping them through a restart."""
