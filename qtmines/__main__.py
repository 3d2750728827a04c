"""The `qtmines` command."""

import gc
import sys


def main() -> int:
    gc.disable()  # Starting makes many objects and no garbage. `app.add_game` turns it back on.
    from qtmines import app

    return app.main()


if __name__ == "__main__":
    sys.exit(main())
