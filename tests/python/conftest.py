"""What every test of the package needs."""

import signal


def pytest_configure():
    # A job started in the background ignores Ctrl-C, and so would each process that a test starts.
    signal.signal(signal.SIGINT, signal.default_int_handler)
