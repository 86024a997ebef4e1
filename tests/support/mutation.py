"""Hypothesis strategies that spoil something valid, which gets further than noise does."""

import copy
import json
import unicodedata

from hypothesis import strategies as st

_any_text = st.text(st.characters(exclude_categories=()), max_size=30)
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | _any_text,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_any_text, inner, max_size=3),
    max_leaves=5,
)


def is_one_harmless_line(text):
    return not {unicodedata.category(char) for char in text} & {"Cc", "Cs", "Zl", "Zp"}


@st.composite
def mangled_bytes(draw, valid):
    start = draw(st.integers(0, len(valid)))
    end = start + draw(st.integers(0, 8))
    return valid[:start] + draw(st.binary(max_size=8)) + valid[end:]


@st.composite
def mangled_json(draw, valid):
    """One value replaced, removed or added, at any depth."""
    document = copy.deepcopy(valid)
    parent, key = draw(st.sampled_from(list(_places(document))))
    change = draw(st.sampled_from(["replace", "replace", "remove", "add"]))
    if change == "remove":
        del parent[key]
    elif change == "add" and isinstance(parent, dict):
        parent[draw(_any_text)] = draw(any_json)
    else:
        parent[key] = draw(any_json)
    return json.dumps(document).encode()


def _places(node):
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from _places(node[key])
