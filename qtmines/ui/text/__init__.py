"""Facts as words and sentences in the player's language. No widgets."""
