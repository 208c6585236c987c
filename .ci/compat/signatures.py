"""Lists a crate's types of parameters, results, fields and constants, and its trait impls.

cargo-semver-checks compares none of those types, and only the impls that can be derived. Here a
type goes by a public path that both sides have, so it may move or be renamed behind an alias.
Lifetimes other than 'static are left out.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from merge import Json

PRIVATE = "private "
HIDDEN = {"other": "#[doc(hidden)]"}


def tagged(value: Json | str) -> tuple[str, Any]:
    return (value, None) if isinstance(value, str) else next(iter(value.items()))


def type_arguments(path: Json) -> list[Json]:
    arguments = (path["args"] or {}).get("angle_bracketed", {}).get("args", [])
    return [it["type"] for it in arguments if "type" in it]


def bracketed(parts: Iterable[str]) -> str:
    text = ", ".join(filter(None, parts))
    return text and f"<{text}>"


class Api:
    def __init__(self, crate: Json) -> None:
        self.index = {int(id): item for id, item in crate["index"].items()}
        self.paths = {int(id): "::".join(it["path"]) for id, it in crate["paths"].items()}
        self.public = list(self.exports(self.index[crate["root"]], "", set()))
        self.names: dict[int, str] = {}

    def visible(self, ids: Iterable[int | None]) -> list[Json]:
        items = (self.index[id] for id in ids if id in self.index)
        shown = (it for it in items if HIDDEN not in it["attrs"])
        return [it for it in shown if it["visibility"] in ("public", "default")]

    def exports(self, module: Json, prefix: str, around: set[int]) -> Iterator[tuple[str, Json]]:
        """Each path in a module that `cargo doc` shows, with its item."""
        if module["id"] in around:
            return
        around = around | {module["id"]}
        for item in self.visible(module["inner"]["module"]["items"]):
            name = item["name"]
            if use := item["inner"].get("use"):
                name = use["name"]
                if use["id"] not in self.index:
                    yield prefix + name, item
                    continue
                item = self.index[use["id"]]
                if use["is_glob"] and "module" in item["inner"]:
                    yield from self.exports(item, prefix, around)
                    continue
            if "module" in item["inner"]:
                yield from self.exports(item, f"{prefix}{name}::", around)
            elif name and HIDDEN not in item["attrs"]:
                yield prefix + name, self.behind_alias(item)

    def behind_alias(self, item: Json) -> Json:
        target = item["inner"].get("type_alias", {}).get("type", {}).get("resolved_path")
        if not target or any("generic" not in it for it in type_arguments(target)):
            return item
        return self.behind_alias(self.index[target["id"]]) if target["id"] in self.index else item

    def lines(self, other: "Api") -> set[str]:
        shared = {path for path, _ in other.public}
        for path, item in sorted(self.public, key=lambda it: (it[0] not in shared, it[0])):
            self.names.setdefault(item["id"], path)
        lines = [line for path, item in self.public for line in self.describe(path, item, {})]
        for item in self.visible(self.index):
            impl = item["inner"].get("impl")
            if impl and impl["trait"] and not impl["is_synthetic"]:
                lines += [it for it in self.trait_impl(impl) if PRIVATE not in it]
        return set(map(with_numbered_generics, lines))

    def describe(self, path: str, item: Json, bound: dict[str, str]) -> Iterator[str]:
        kind, inner = tagged(item["inner"])
        members: list[int | None] = []
        match kind:
            case "function":
                generics = self.generics(inner["generics"], bound)
                yield f"fn {path}{self.signature(inner['sig'], bound)}{generics}"
            case "struct_field":
                yield f"{path}: {self.type(inner, bound)}"
            case "constant" | "static" | "assoc_const":
                yield f"{path}: {self.type(inner['type'], bound)}"
            case "type_alias":
                yield f"type {path} = {self.type(inner['type'], bound)}"
            case "assoc_type":
                value = f" = {self.type(inner['type'], bound)}" if inner["type"] else ""
                yield f"type {path}: {self.bounds(inner['bounds'], bound)}{value}"
            case "use":
                yield f"use {self.paths.get(inner['id'], inner['source'])} as {path}"
            case "struct" | "variant":
                shape, fields = tagged(inner["kind"])
                members = fields if shape == "tuple" else (fields or {}).get("fields", [])
            case "enum":
                members = inner["variants"]
            case "trait":
                yield f"trait {path}: {self.bounds(inner['bounds'], bound)}"
                members = inner["items"]
        for member in self.visible(members):
            yield from self.describe(f"{path}::{member['name']}", member, bound)
        if kind in ("struct", "enum"):
            if generics := self.generics(inner["generics"], bound):
                yield f"{kind} {path}{generics}"
            for impl in (it["inner"]["impl"] for it in self.visible(inner["impls"])):
                own = {"Self": self.type(impl["for"], {})}
                for member in [] if impl["trait"] else self.visible(impl["items"]):
                    for line in self.describe(f"{path}::{member['name']}", member, own):
                        yield line + self.generics(impl["generics"], own)

    def trait_impl(self, impl: Json) -> Iterator[str]:
        own = {"Self": self.type(impl["for"], {})}
        head = f"impl {self.path(impl['trait'], own)} for {own['Self']}"
        yield head + self.generics(impl["generics"], own)
        for member in self.visible(impl["items"]):
            if "assoc_type" in member["inner"]:
                yield from self.describe(f"<{head}>::{member['name']}", member, own)

    def signature(self, signature: Json, bound: dict[str, str]) -> str:
        inputs = [it for _, it in signature["inputs"]]
        return self.call(inputs, signature["output"], bound)

    def call(self, inputs: list[Json], output: Json | None, bound: dict[str, str]) -> str:
        result = f" -> {self.type(output, bound)}" if output else ""
        return f"({', '.join(self.type(it, bound) for it in inputs)}){result}"

    def generics(self, generics: Json, bound: dict[str, str]) -> str:
        clauses = [
            f"${it['name']}: {self.bounds(kind['bounds'], bound)}"
            for it in generics["params"]
            if (kind := it["kind"].get("type")) and not kind["is_synthetic"]
        ]
        for it in generics["where_predicates"]:
            if clause := it.get("bound_predicate"):
                subject = self.type(clause["type"], bound)
                clauses.append(f"{subject}: {self.bounds(clause['bounds'], bound)}")
        return f" where {', '.join(clauses)}" if clauses else ""

    def bounds(self, bounds: list[Json], bound: dict[str, str]) -> str:
        traits = (it["trait_bound"] for it in bounds if "trait_bound" in it)
        parts = ["?" * (it["modifier"] == "maybe") + self.path(it["trait"], bound) for it in traits]
        return " + ".join(sorted(parts) + ["'static"] * ({"outlives": "'static"} in bounds))

    def path(self, path: Json, bound: dict[str, str]) -> str:
        id = path["id"]
        if alias := self.index.get(id, {}).get("inner", {}).get("type_alias"):
            names = (it["name"] for it in alias["generics"]["params"] if "type" in it["kind"])
            given = (self.type(it, bound) for it in type_arguments(path))
            return self.type(alias["type"], dict(zip(names, given, strict=False)))
        if id in self.index:
            name = self.names.get(id, PRIVATE + self.index[id]["name"])
        else:
            name = self.paths.get(id, path["path"])
        match tagged(path["args"] or "none"):
            case "parenthesized", call:
                return name + self.call(call["inputs"], call["output"], bound)
            case "angle_bracketed", angle:
                parts = [self.argument(it, bound) for it in angle["args"]]
                for it in angle["constraints"]:
                    parts.append(f"{it['name']} = {self.argument(it['binding'], bound)}")
                return name + bracketed(parts)
        return name

    def argument(self, argument: Json, bound: dict[str, str]) -> str:
        match tagged(argument):
            case "type", type:
                return self.type(type, bound)
            case "equality", term:
                return self.argument(term, bound)
            case "constraint", bounds:
                return f"impl {self.bounds(bounds, bound)}"
            case "const" | "constant", constant:
                return str(constant["expr"])
        return "'static" * (argument == {"lifetime": "'static"})

    def type(self, type: Json, bound: dict[str, str]) -> str:
        match tagged(type):
            case "resolved_path", path:
                return self.path(path, bound)
            case "generic", name:
                return bound.get(name, f"${name}")
            case "primitive", name:
                return str(name)
            case "borrowed_ref" | "raw_pointer" as kind, it:
                sign = "*" if kind == "raw_pointer" else "&"
                marks = "'static " * (it.get("lifetime") == "'static") + "mut " * it["is_mutable"]
                return f"{sign}{marks}{self.type(it['type'], bound)}"
            case "tuple", parts:
                return self.call(parts, None, bound)
            case "slice", element:
                return f"[{self.type(element, bound)}]"
            case "array", it:
                return f"[{self.type(it['type'], bound)}; {it['len']}]"
            case "impl_trait", bounds:
                return f"impl {self.bounds(bounds, bound)}"
            case "dyn_trait", it:
                traits = sorted(self.path(each["trait"], bound) for each in it["traits"])
                return f"dyn {' + '.join(traits)}"
            case "function_pointer", it:
                return f"fn{self.signature(it['sig'], bound)}"
            case "qualified_path", it:
                return f"<{self.type(it['self_type'], bound)}>::{it['name']}"
        raise SystemExit(f"signatures.py cannot write the type {type}")


def with_numbered_generics(line: str) -> str:
    names: dict[str, int] = {}
    return re.sub(r"\$(?!Self\b)\w+", lambda it: f"T{names.setdefault(it[0], len(names))}", line)
