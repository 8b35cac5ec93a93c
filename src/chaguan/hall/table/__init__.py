"""Playing at a table.

`logic/` decides what happens: seats, clocks, votes, and when the autopilot (托管) takes over.
`service/` runs it, stores it and sends it out; start with `service/runner.py`.
"""
