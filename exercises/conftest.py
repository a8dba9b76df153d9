from coursekit.pytest_support import *  # noqa: F403
