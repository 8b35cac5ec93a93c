"""What the hall counts for Prometheus. They are served only with ``--metrics-port``."""

from prometheus_client import Counter, Gauge, Histogram, start_http_server

from chaguan.hall.common.ports import opening_port

_PRIVATE_HOST = "127.0.0.1"

TABLES = Gauge("chaguan_tables", "Tables that this process is running")
SOCKETS = Gauge("chaguan_sockets", "Open table sockets")
THINKING = Gauge("chaguan_thinking_backlog", "Bot moves and aids that wait for a thread")
ACTIONS = Counter("chaguan_actions", "Actions committed")
HANDS = Counter("chaguan_hands", "Hands settled")
FAILED_COMMITS = Counter("chaguan_failed_commits", "Group commits that failed")
TABLE_FAULTS = Counter("chaguan_table_faults", "Exceptions that made a table reload")
SLOW_CLIENTS = Counter("chaguan_slow_clients", "Sockets dropped for not reading")
REDIS_LOSSES = Counter("chaguan_redis_losses", "Times that this node lost touch with Redis")
COMMIT_SECONDS = Histogram(
    "chaguan_commit_seconds",
    "Time taken by one group commit",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)


def serve(port: int) -> None:
    with opening_port(_PRIVATE_HOST, port, "--metrics-port"):
        start_http_server(port, _PRIVATE_HOST)
