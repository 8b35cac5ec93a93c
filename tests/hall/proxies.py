"""Real nginx and Caddy on loopback, set up as the manual and the Caddyfile say."""

import os
import re
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.hall.harness import wait_for

ROOT = Path(__file__).parents[2]
NAME = "hall.test"

_TEMPORARY = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"


def certify(folder, name=NAME):
    """A certificate that is its own authority, for this name and for 127.0.0.1."""
    command = f"""openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -days 90
        -keyout privkey.pem -out fullchain.pem -subj /CN=hall
        -addext subjectAltName=DNS:{name},IP:127.0.0.1"""
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return folder / "fullchain.pem"


@contextmanager
def nginx(folder, port, hall, changes=()):
    """With the certificate in this folder. ``changes`` are (old, new) texts of the site."""
    manual = (ROOT / "docs/hosts/hosting.md").read_text(encoding="utf-8")
    site = _changed(
        re.search("```nginx\n(.*?)```", manual, re.DOTALL)[1],
        *changes,
        ("listen 443", f"listen 127.0.0.1:{port}"),
        ("127.0.0.1:8000", f"127.0.0.1:{hall.port}"),
        ("/var/log/nginx", str(folder)),
        ("/etc/letsencrypt/live/tea.example.org", str(folder)),
    )
    paths = "".join(f"{name}_temp_path {folder};" for name in _TEMPORARY)
    main = f"daemon off; master_process off; pid {folder}/pid; events {{}}"
    (folder / "nginx.conf").write_text(f"{main} http {{ {paths} {site} }}")
    with _listening(port, "nginx", "-e", "stderr", "-c", folder / "nginx.conf"):
        yield


@contextmanager
def caddy(folder, port, hall):
    """It is its own authority, so it contacts nobody. Gives that authority's file."""
    alone = "admin off\nskip_install_trust\nauto_https disable_redirects\n"
    (folder / "Caddyfile").write_text(
        _changed(
            (ROOT / "deploy/Caddyfile").read_text(encoding="utf-8"),
            ("\n{\n", f"\n{{\n{alone}"),
            ("{$DOMAIN} {\n", "{$DOMAIN} {\ntls internal\nbind 127.0.0.1\n"),
        )
    )
    settings = {"DOMAIN": f"{NAME}:{port}", "HALL": f"127.0.0.1:{hall.port}"}
    settings |= dict.fromkeys(["XDG_CONFIG_HOME", "XDG_DATA_HOME"], str(folder))
    with (
        (log := folder / "caddy.log").open("w") as errors,
        _listening(port, "caddy", "run", cwd=folder, env=os.environ | settings, stderr=errors),
    ):
        wait_for(lambda: "certificate obtained successfully" in log.read_text())
        yield folder / "caddy/pki/authorities/local/root.crt"


def _changed(text, *changes):
    for old, new in changes:
        assert old in text, old
        text = text.replace(old, new)
    return text


@contextmanager
def _listening(port, *command, **options):
    def listens():
        assert process.poll() is None, f"{command[0]} did not start"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(command, **options) as process:
        try:
            wait_for(listens)
            yield
        finally:
            process.terminate()
