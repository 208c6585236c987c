"""Joins the rustdoc JSON of several crates into that of one crate, with a module for each.

rustdoc says nothing about an item that a crate re-exports from another. So cargo-semver-checks
takes an item that moved between crates for a lost one, and never checks what was re-exported from
the start. In the joined crate every such item is local, and is checked like any other.
"""

from collections.abc import Callable, Hashable
from typing import Any

Json = dict[str, Any]
FORMAT = 57
ID_KEYS = {"id", "parent", "items", "impls", "implementations", "fields", "variants", "tuple"}
ROOT = 0


def merge(crates: list[Json]) -> Json:
    if other := {it["format_version"] for it in crates} - {FORMAT}:
        raise SystemExit(f"rustdoc writes format {other.pop()}: check ID_KEYS, then set FORMAT")
    numbers: dict[Hashable, int] = {"root": ROOT}

    def number(key: Hashable) -> int:
        return numbers.setdefault(key, len(numbers))

    def definition(summary: Json) -> Hashable:
        return summary["kind"], *summary["path"]

    defined = {
        definition(summary): (at, int(id))
        for at, crate in enumerate(crates)
        for id, summary in crate["paths"].items()
        if summary["crate_id"] == 0
    }
    index: Json = {}
    paths: Json = {}
    externals: Json = {}
    modules = []
    for at, crate in enumerate(crates):

        def renumber(id: int, at: int = at, crate: Json = crate) -> int:
            summary = crate["paths"].get(str(id))
            if summary is None or summary["crate_id"] == 0:
                return number((at, id))
            return number(defined.get(definition(summary), definition(summary)))

        for id, summary in crate["paths"].items():
            if summary["crate_id"] == 0:
                paths[str(renumber(int(id)))] = summary
            elif definition(summary) not in defined:
                external = crate["external_crates"][str(summary["crate_id"])]
                crate_id = number(("crate", external["name"]))
                externals[str(crate_id)] = external
                paths[str(renumber(int(id)))] = summary | {"crate_id": crate_id}
        # These copy the likes of `impl<T> From<T> for T` to every type, and are most of the text.
        copies = {
            it["id"]
            for it in crate["index"].values()
            if "impl" in it["inner"] and it["inner"]["impl"]["blanket_impl"]
        }
        for item in crate["index"].values():
            if item["crate_id"] == 0 and item["id"] not in copies:
                item = renumbered(item | {"docs": None, "links": {}}, "", renumber, copies)
                index[str(item["id"])] = item
        modules.append(renumber(crate["root"]))
        index[str(modules[-1])]["inner"]["module"]["is_crate"] = False
    root = {"module": {"is_crate": True, "items": modules, "is_stripped": False}}
    index[str(ROOT)] = index[str(modules[0])] | {
        "id": ROOT,
        "name": "workspace",
        "attrs": [],
        "inner": root,
    }
    paths[str(ROOT)] = {"crate_id": 0, "path": ["workspace"], "kind": "module"}
    return crates[0] | {"root": ROOT, "index": index, "paths": paths, "external_crates": externals}


def renumbered(value: Any, key: str, renumber: Callable[[int], int], dropped: set[int]) -> Any:
    if isinstance(value, dict):
        return {key: renumbered(it, key, renumber, dropped) for key, it in value.items()}
    if isinstance(value, list):
        kept = (it for it in value if not (key in ID_KEYS and type(it) is int and it in dropped))
        return [renumbered(it, key, renumber, dropped) for it in kept]
    return renumber(value) if key in ID_KEYS and type(value) is int else value
