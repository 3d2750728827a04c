"""What a log means: a game's measures, and the verdict on a loss. No Qt, files or English."""
