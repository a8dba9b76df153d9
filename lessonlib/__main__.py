import sys

from lessonlib.cli.main import main

sys.exit(main())
