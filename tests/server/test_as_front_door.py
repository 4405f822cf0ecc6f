"""The service's own tests again, with the server as their `door`."""
# ruff: noqa: F403

from tests.service.test_club_results import *
from tests.service.test_clubs import *
from tests.service.test_hints import *
from tests.service.test_people import *
from tests.service.test_playing import *
from tests.service.test_repeats import *
from tests.service.test_sheets import *
