"""From the prediction log of `boe serve` to drift statistics, as pure functions."""
