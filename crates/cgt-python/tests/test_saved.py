"""What a release has pickled opens in each later one."""

import ast
import base64
import pickle
from fractions import Fraction
from pathlib import Path

import pytest

import cgt_games as cgt

LINES = Path(__file__).with_name("pickles.tsv").read_text(encoding="utf-8").splitlines()
ROWS = [line.split("\t") for line in LINES if not line.startswith("#")]


@pytest.mark.parametrize(("typed", "printed", "saved"), ROWS, ids=[row[0] for row in ROWS])
def test_a_pickle_of_the_release_is_what_was_typed(typed, printed, saved):
    opened = pickle.loads(base64.b64decode(saved))
    fresh = eval(typed, {"Fraction": Fraction, **{name: getattr(cgt, name) for name in dir(cgt)}})
    assert str(opened) == ast.literal_eval(printed)
    assert type(opened) is type(fresh)
    # Reasons may be worded anew.
    assert isinstance(opened, str) or repr(opened) == repr(fresh)
