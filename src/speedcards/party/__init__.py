"""A tournament, without I/O: events and the time in; tables, notices and a deadline out."""
