"""What every game builds on: the contract, records, matches, fair deals, errors and compiling."""
