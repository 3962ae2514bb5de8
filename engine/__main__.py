import sys

from graphturn.cli import main

sys.exit(main())
