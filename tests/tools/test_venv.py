"""`build.py` makes `.venv` again when it no longer works."""

import shutil
import subprocess

from tools import environment


def remove_python(folder):
    for path in (folder / "bin").glob("python*"):
        path.unlink()
        path.symlink_to(folder / "gone")


def upgrade_python(folder):
    shutil.move(next((folder / "lib").iterdir()), folder / "lib" / "python3.0")


def test_it_is_kept_while_it_works_and_then_made_again(tmp_path, monkeypatch):
    folder = tmp_path / ".venv"
    monkeypatch.setattr(environment, "VENV", folder)
    monkeypatch.setattr(environment, "VENV_PYTHON", folder / "bin" / "python")
    environment._create_venv()
    installed = folder / "site.stamp"
    for spoil in (remove_python, upgrade_python):
        installed.touch()
        environment._create_venv()
        assert installed.exists()

        spoil(folder)
        environment._create_venv()
        assert not installed.exists(), spoil.__name__
        subprocess.run([environment.VENV_PYTHON, "-c", "import pip"], check=True)
