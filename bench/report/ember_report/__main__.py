import signal
import sys

# Ctrl-C and a closed pipe end it without a traceback, even while the slow imports run.
signal.signal(signal.SIGINT, signal.SIG_DFL)
signal.signal(signal.SIGPIPE, signal.SIG_DFL)

from .command import main  # noqa: E402

sys.exit(main())
