"""Runs `ocr models check` on each built-in model, with only its own packages as the source.

A line of LANGUAGE.txt pins a package that a model names, as NAME@VERSION. Any further pins on it
are stubs, other versions, or packages whose names it passes on; after a NAME with no version, only
those are used. The line `std` is for the standard library, and `std-dom` for that model alone.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import yaml
from sources import ENDINGS, STORE, Pin, fetch, missing

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]


@dataclass
class Model:
    language: str
    path: Path
    packages: list[str]
    pins: tuple[Pin, ...]
    unlisted: list[str]
    folder: str


def read_list(language: str) -> dict[str, list[Pin]]:
    lines = (HERE / f"{language}.txt").read_text().splitlines()
    listed = {}
    for words in filter(None, (it.partition("#")[0].split() for it in lines)):
        pins = [Pin(language, *it.rsplit("@", 1)) for it in words if "@" in it]
        listed[pins[0].name if "@" in words[0] else words[0]] = pins
    return listed


def read_models(language: str) -> list[Model]:
    listed, models = read_list(language), []
    for path in sorted(ROOT.glob(f"ocr-adapter-{language}/models/*.yaml")):
        is_standard = path.stem.startswith("std-") or path.stem in ("builtins", "prelude")
        content = yaml.safe_load(path.read_text())
        standard = path.stem if path.stem in listed else "std"
        named = content.get("package", standard if is_standard else [])
        packages = [named] if isinstance(named, str) else named
        pins = tuple(dict.fromkeys(pin for it in packages for pin in listed.get(it, [])))
        unlisted = [it for it in packages if it not in listed]
        # ocr takes a file for the library's if its path spells the package or an import.
        folder = "std" if named == "std" else content.get("imports", [path.stem])[0]
        models.append(Model(language, path, packages, pins, unlisted, folder))
    if unused := listed.keys() - {name for it in models for name in it.packages}:
        sys.exit(f".ci/models/{language}.txt: no model names {', '.join(sorted(unused))}")
    return models


def link(source: str, target: str) -> None:
    """A later pin's file replaces an earlier one's, so that fuller stubs win."""
    Path(target).unlink(missing_ok=True)
    os.link(source, target)


def check(models: list[Model]) -> tuple[Counter[str], list[str]]:
    """The counts and the mistakes of some models that have the same pins."""
    with tempfile.TemporaryDirectory(dir=STORE) as source, tempfile.TemporaryDirectory() as empty:
        inside = Path(source, "+".join(dict.fromkeys(it.folder for it in models)))
        for pin in models[0].pins:
            shutil.copytree(pin.folder, inside, copy_function=link, dirs_exist_ok=True)
        # As for a type checker, a stub hides the code beside it.
        for stub in list(inside.rglob("*.pyi")):
            stub.with_suffix(".py").unlink(missing_ok=True)
        command = [os.environ["OCR"], "models", "check", "--format", "json", "--source", source]
        paths = [str(it.path) for it in models]
        done = subprocess.run(
            [*command, *paths], cwd=empty, capture_output=True, text=True, timeout=600, check=False
        )
    if done.returncode not in (0, 1):
        return Counter(), [f"{' '.join(paths)}: ocr ended with {done.returncode}: {done.stderr}"]
    counts, mistakes = Counter[str](), []
    for result in json.loads(done.stdout):
        counts.update(models=1, confirmed=result["confirmed"], spelled=result["spelled"])
        mistakes += [f"{it['path']}:{it['line']}: {it['message']}" for it in result["mistakes"]]
        if not result["has_library"]:
            mistakes.append(f"{result['path']}: its packages do not hold its library")
    return counts, mistakes


def report(language: str, models: list[Model], counts: Counter[str]) -> None:
    print(
        f"{language}: {counts['models']} of {len(models)} models checked; "
        f"{counts['confirmed']} names followed to their declaration, {counts['spelled']} only spelt"
    )
    gaps = {
        "Not checked, on no list": [it.path.stem for it in models if it.unlisted and not it.pins],
        "Not checked, of no package": [it.path.stem for it in models if not it.packages],
        "Checked without": [name for it in models if it.pins for name in it.unlisted],
    }
    for label, names in gaps.items():
        if names:
            print(f"  {label}: {', '.join(names)}")


def main(chosen: list[str]) -> int:
    models = [it for language in ENDINGS for it in read_models(language)]
    names = [{it.language, f"{it.language}/{it.path.stem}"} for it in models]
    if unknown := set(chosen).difference(*names):
        sys.exit(f"There is no language or model {', '.join(sorted(unknown))}.")
    models = [it for it, own in zip(models, names) if not chosen or own.intersection(chosen)]
    groups: dict[tuple[Pin, ...], list[Model]] = {}
    for model in models:
        if model.pins:
            groups.setdefault(model.pins, []).append(model)

    with ThreadPoolExecutor() as pool:
        list(pool.map(fetch, missing(pin for pins in groups for pin in pins)))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = dict(zip(groups, pool.map(check, groups.values())))

    for language in dict.fromkeys(it.language for it in models):
        counts = (it[0] for pins, it in results.items() if pins[0].language == language)
        report(language, [it for it in models if it.language == language], sum(counts, Counter()))
    mistakes = [mistake for it in results.values() for mistake in it[1]]
    for mistake in mistakes:
        print(mistake.replace(f"{ROOT}/", ""), file=sys.stderr)
    return 1 if mistakes else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
