from .switches import *  # noqa: F403
