"""Parties on a fake clock: with restless guests and pretend games, or with bots at real tables."""
