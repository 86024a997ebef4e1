"""The short codes that people read out and type."""

import secrets

# Nothing that is taken for something else: 0 and O, 1 and I and L, 2 and Z, 5 and S.
ALPHABET = "ABCDEFGHJKMNPQRTUVWXY346789"
LENGTH = 5


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
        # Children read these aloud. With a digit in the middle, none spells a word.
        if code[LENGTH // 2].isdigit():
            return code


def normal_code(typed: str) -> str:
    return "".join(typed.split()).replace("-", "").upper()
