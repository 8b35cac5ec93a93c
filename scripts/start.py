"""Installs this folder into .venv, if it has changed, and opens the hall.

    python scripts/start.py [OPTIONS OF chaguan serve]
    python scripts/start.py --ask      # first asks who will play, for the double-click starters
    python scripts/start.py --setup    # only installs

It runs before the catalogues are installed, so it says everything in both languages. It keeps to
syntax that an old Python can read, to be able to say that it is too old.
"""

import os
import signal
import subprocess
import sys
import unicodedata

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "茶馆需要 Python 3.11 或更新的版本。装好后指明用哪一个，如 make run PYTHON=python3.13\n"
        "Chaguan needs Python 3.11 or newer. Install one, and name it: make run PYTHON=python3.13"
    )

import client

VENV = client.ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PIP_INSTALL = "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--prefer-binary"
NEVER_COMPILE = "--only-binary=numba,llvmlite,numpy,deno"

INSTALLING = """\
正在安装茶馆，第一次要几分钟……
Installing Chaguan, which takes a few minutes the first time ..."""
NO_VENV = """\
没能建立 .venv。这个文件夹必须可写；Debian 和 Ubuntu 还要先运行 sudo apt install python3-venv。
Could not make .venv. This folder must be writable; Debian and Ubuntu also need python3-venv."""
NO_LIBRARIES = """\
Python 库没装上。如果是网络太慢，请换用国内镜像，见 docs/hosts/install.zh.md。
否则是这个 Python 不合用（要 64 位的 3.11 至 3.15，Intel 芯片的 Mac 最高 3.13）：
请装 3.13，删掉 .venv 文件夹，再试一次。
The Python libraries could not be installed. If the network is slow, see docs/hosts/install.md
for mirrors. Otherwise this Python does not suit (64-bit 3.11 to 3.15; on an Intel Mac, up to
3.13): install 3.13, delete the folder .venv, and try again."""
NO_CLIENT = """\
网页没能生成，原因见上。如果是下载失败，请换用国内的 npm 镜像，见 docs/hosts/install.zh.md。
The pages could not be built, as told above. If a download failed, see docs/hosts/install.md."""
QUESTION = """\
谁来玩？ Who will play?
  1  连着同一个 Wi-Fi 的人  People on the same Wi-Fi
  2  只有这台电脑  Only this computer
  外地的亲友：请粘贴隧道的网址（https://…）  People far away: paste your tunnel's address
输入后按回车  Type one, and press Enter: """


def set_up() -> None:
    tools, stamp = client.requirements(), VENV / ".run"
    lists = client.ROOT / "pyproject.toml", client.ROOT / "requirements/run.txt"
    wanted = client.digest(lists, tools, client.ROOT)
    if PYTHON.exists() and client.holds(stamp, wanted):
        _build_client()
        return
    print(INSTALLING, flush=True)
    # A link to a Python that is gone would stay as it is.
    clear = ["--clear"] if PYTHON.is_symlink() and not PYTHON.exists() else []
    _do(NO_VENV, sys.executable, "-m", "venv", *clear, VENV)
    _do(NO_LIBRARIES, PYTHON, *PIP_INSTALL, NEVER_COMPILE, "-r", "requirements/run.txt", *tools)
    _build_client()
    _do(NO_LIBRARIES, PYTHON, *PIP_INSTALL, NEVER_COMPILE, "--editable", ".")
    stamp.write_text(wanted)


def ask_who_plays() -> list[str]:
    """As options of ``chaguan serve``. A Chinese keyboard types wide digits."""
    while True:
        answer = unicodedata.normalize("NFKC", input(QUESTION)).strip()
        if answer in ("1", "2"):
            return ["--lan"] if answer == "1" else []
        if "://" in answer:
            return [f"--public-url={answer}"]


def serve(options: list[str]) -> None:
    command = [str(PYTHON), "-m", "chaguan", "serve", *options]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows cannot replace a process. Ctrl-C reaches both, and is the hall's to answer.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def _build_client() -> None:
    _do(NO_CLIENT, PYTHON, "scripts/client.py", "build")


def _do(advice: str, *command: object) -> None:
    if subprocess.call([*map(str, command)], cwd=client.ROOT):
        sys.exit(f"\n{advice}")


def main(options: list[str]) -> None:
    set_up()
    if options != ["--setup"]:
        serve(ask_who_plays() if options == ["--ask"] else options)


if __name__ == "__main__":
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        main(sys.argv[1:])
    except (KeyboardInterrupt, EOFError):
        sys.exit(1)
