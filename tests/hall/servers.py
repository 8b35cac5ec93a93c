"""PostgreSQL and Redis on loopback, for tests and benchmarks to start, stop and break."""

import os
import shutil
import signal
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg
import redis

from tests.hall.harness import PATIENCE, free_port, wait_for

# Debian keeps these off the PATH.
_FOLDERS = [os.environ["PATH"], *map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin")))]


class _Server:
    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()


class Postgres(_Server):
    def __init__(self, *, durable=False):
        self.port = free_port()
        self._durable = durable
        self._names = count()
        self._folder = tempfile.mkdtemp(prefix="chaguan-postgres-")
        self._user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        if self._user:
            shutil.chown(self._folder, self._user)
        flags = ["--username=chaguan", "--auth=trust", "--encoding=UTF8", "--no-locale"]
        assert self._run("initdb", *flags, "--no-sync").wait(PATIENCE) == 0

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            "fsync": self._durable,
        }
        self._process = self._run("postgres", *(f"--{k}={v}" for k, v in options.items()))
        wait_for(self._answers)

    def stop(self):
        """As a crash would: with no checkpoint, and no word to its clients."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait(PATIENCE)

    def new_database(self, encoding="UTF8"):
        name = f"hall{next(self._names)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0")
        return self._url(name)

    def _url(self, database):
        return f"postgresql://chaguan@127.0.0.1:{self.port}/{database}"

    def _run(self, program, *flags):
        command = [shutil.which(program, path=os.pathsep.join(_FOLDERS)), "-D", self._folder]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return subprocess.Popen([*command, *flags], user=self._user, cwd=self._folder, **quiet)

    def _answers(self):
        assert self._process.poll() is None, "PostgreSQL did not start"
        try:
            psycopg.connect(self._url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True


class Redis(_Server):
    """It saves nothing, so a restart loses everything."""

    def __init__(self):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"

    def start(self):
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self._process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        wait_for(self._answers)

    def stop(self):
        self._process.kill()
        self._process.wait(PATIENCE)

    def _answers(self):
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.ConnectionError:
            return False
