"""Hatchling runs this for `pip wheel .` and `pip install .`, so that the package carries the built site."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CarrySite(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        lines = Path(self.root, "tools", "requirements", "site.txt").read_text("utf-8").splitlines()
        return [line for line in lines if not line.startswith("#")]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._folder = TemporaryDirectory()
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from pygame_rules.cli import site
        from tools.environment import BuildError, prepare_node
        from tools.site.build import build_site

        try:
            prepare_node()
            site.write_files(build_site(), Path(self._folder.name))
        except BuildError as error:
            sys.exit(str(error))
        build_data["force_include"][self._folder.name] = f"pygame_rules/{site.CARRIED.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()
