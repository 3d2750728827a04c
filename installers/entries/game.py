import sys

from qtmines.__main__ import main

sys.exit(main())
