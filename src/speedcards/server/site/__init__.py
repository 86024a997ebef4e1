"""All that outlasts a table or spans several: profiles, saving, quick match and the HTTP API.

Nothing here is on the path of a play.
"""
