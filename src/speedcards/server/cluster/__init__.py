"""Several servers as one site. They talk only to PostgreSQL, never to each other."""
