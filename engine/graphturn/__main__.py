import sys

from graphturn.apps.cli import main

sys.exit(main())
