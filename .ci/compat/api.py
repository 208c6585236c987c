#!/usr/bin/env python3
"""Checks that the workspace NEW keeps the public API of every library that OLD publishes.

Usage: api.py OLD NEW. Needs cargo-semver-checks on the PATH.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from merge import Json, merge
from signatures import Api


def document(workspace: Path, environment: dict[str, str]) -> tuple[Json, set[str]]:
    """The published libraries as one crate, and their features."""

    def cargo(arguments: str) -> bytes:
        rustdoc = {"RUSTDOC": str(Path(__file__).resolve().with_name("rustdoc"))}
        command, env = ["cargo", *arguments.split()], os.environ | rustdoc | environment
        done = subprocess.run(command, cwd=workspace, env=env, stdout=subprocess.PIPE, check=False)
        if done.returncode:
            sys.exit(f"cargo {arguments} failed in {workspace}")
        return done.stdout

    metadata = json.loads(cargo("metadata --no-deps --format-version 1"))
    # Both sides write to the same files, and cargo would take those of one for the other's.
    cargo("clean --quiet --doc")
    cargo("doc --quiet --workspace --no-deps --lib --locked")
    folder, crates, features = Path(metadata["target_directory"], "doc"), [], set()
    for package in metadata["packages"]:
        for target in package["targets"]:
            if package["publish"] != [] and "lib" in target["kind"]:
                crates.append(json.loads((folder / f"{target['name']}.json").read_bytes()))
                name, offered = package["name"], package["features"]
                features |= {f"feature {name}/{it}" for it in offered}
                features |= {f"default feature {name}/{it}" for it in offered.get("default", [])}
    return merge(crates), features


def passes_semver_checks(old: Json, new: Json) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        command = ["cargo-semver-checks", "semver-checks", "--release-type", "minor"]
        for side, crate in [("baseline", old), ("current", new)]:
            path = Path(scratch, f"{side}.json")
            path.write_text(json.dumps(crate))
            command += [f"--{side}-rustdoc", str(path)]
        return subprocess.call(command) == 0


def main(old_workspace: str, new_workspace: str) -> None:
    # The sides share their dependencies in one target folder. A wrapper, even one that does
    # nothing, makes cargo keep the old side's own crates apart from the new side's.
    old, old_features = document(Path(old_workspace), {"RUSTC_WORKSPACE_WRAPPER": "env"})
    new, new_features = document(Path(new_workspace), {})
    old_api, new_api = Api(old), Api(new)
    promised = old_api.lines(new_api) | old_features
    offered = new_api.lines(old_api) | new_features
    broken = sorted(promised - offered)
    for line in broken:
        print(f"no longer there: {line}")
        for other in offered - promised:
            if subject(other) == subject(line):
                print(f"      it is now: {other}")
    kept = len(promised) - len(broken)
    print(f"{kept} of {len(promised)} signatures, impls and features are kept", flush=True)
    sys.exit(not passes_semver_checks(old, new) or bool(broken))


def subject(line: str) -> str:
    return line.split("(")[0].split(": ")[0].split(" = ")[0]


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
