import sys

from qtmines.app import main

if __name__ == "__main__":
    sys.exit(main())
