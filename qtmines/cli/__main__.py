import sys

from qtmines.cli import main

sys.exit(main())
