"""Training the Dou Dizhu expert."""
