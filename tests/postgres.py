"""A throwaway PostgreSQL server, on loopback, for tests and benchmarks."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

_PATIENCE_SECONDS = 120


def find_programs():
    """The folder with initdb and pg_ctl, or None. Debian keeps them off the PATH."""
    on_path = shutil.which("initdb")
    found = [Path(on_path).resolve()] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return found[-1].parent if found else None


class Server:
    def __init__(self, programs, folder):
        self._programs, self._folder = programs, folder
        self._password = secrets.token_hex(12)
        self._port = _free_port()
        # PostgreSQL refuses to run as root.
        self._owner = "nobody" if os.name == "posix" and os.geteuid() == 0 else None

    def create(self):
        (self._folder / "password").write_text(self._password)
        if self._owner:
            shutil.chown(self._folder / "password", self._owner)
            shutil.chown(self._folder, self._owner)
        self._run("initdb", "-D", "data", "-U", "test", "--pwfile=password", "-A", "password", "-E", "UTF8", "-N")
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"listen_addresses = '127.0.0.1'\nport = {self._port}\n")
            settings.write("unix_socket_directories = ''\nfsync = off\nshared_buffers = 32MB\n")

    @property
    def running(self):
        return (self._folder / "data" / "postmaster.pid").exists()

    def start(self):
        if not self.running:
            self._run("pg_ctl", "start", "-D", "data", "-l", "log", "--wait")

    def stop(self):
        if self.running:
            self._run("pg_ctl", "stop", "-D", "data", "-m", "fast", "--wait")

    def new_database(self):
        """The URL of an empty database."""
        name = f"test_{secrets.token_hex(6)}"
        self._run("psql", "-X", "-d", self._url("postgres"), "-c", f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, database):
        return f"postgresql://test:{self._password}@127.0.0.1:{self._port}/{database}"

    def _run(self, program, *arguments):
        done = subprocess.run(
            [self._programs / program, *arguments],
            cwd=self._folder,
            user=self._owner,
            env={"LC_ALL": "C", "PATH": os.environ["PATH"]},
            capture_output=True,
            text=True,
            timeout=_PATIENCE_SECONDS,
        )
        assert done.returncode == 0, f"{program} failed:\n{done.stdout}{done.stderr}"


@contextmanager
def running_server():
    # Not under pytest's folder, which only its owner may enter.
    with tempfile.TemporaryDirectory(prefix="swietlica-postgres-") as folder:
        server = Server(find_programs(), Path(folder))
        try:
            server.create()
            server.start()
            yield server
        finally:
            server.stop()


def _free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]
