"""Finished hands and their points (积分): the ledger, history and leaderboards."""
