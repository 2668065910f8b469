"""The parts of `games.testing` that the tests of single games use on their screens."""

from games.testing.screens import check_fits, check_form
from games.testing.taps import DRAFTS_EXPLORED, buttons_of, check_taps
from games.testing.wording import GENDERED, check_wording

__all__ = ["DRAFTS_EXPLORED", "GENDERED", "buttons_of", "check_fits", "check_form", "check_taps", "check_wording"]
