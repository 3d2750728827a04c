import sys

from qtmines.app import main

sys.exit(main())
