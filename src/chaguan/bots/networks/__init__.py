"""What every game's networks share: their arithmetic, and their files of weights."""
