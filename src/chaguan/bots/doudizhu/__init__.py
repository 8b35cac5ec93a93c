"""Computer players for Shanghai Dou Dizhu."""
