"""Works out what a recorded game means: its measures, mistakes and verdict. No Qt or files."""
