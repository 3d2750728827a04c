"""The solver at the player's side: no-guess boards, explanations, odds and verdicts."""
