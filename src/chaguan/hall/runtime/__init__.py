"""The process that serves a hall: starting, warming up, logging and stopping."""
