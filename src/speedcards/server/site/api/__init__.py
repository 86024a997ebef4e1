"""`/api`, as docs/api.md describes it."""
