"""Follows lines through git's diff, which owes nothing to ocr's own."""

import re
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, cached_property

from builds import Place, dense
from clones import Clone

HUNK = re.compile(r"^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@", re.MULTILINE)


class Side(IntEnum):
    OLD = 0
    NEW = 1


@dataclass(frozen=True)
class Anchor:
    """Where a line is, in terms that both sides share."""

    path: str
    is_changed: bool
    number: int
    """That of its hunk if it is changed, else its number among the unchanged lines."""


class Diff:
    def __init__(self, clone: Clone, old: str, new: str) -> None:
        self.clone, self.commits = clone, (old, new)
        self.lines = cache(self.read_lines)
        self.hunks = cache(self.read_hunks)

    @cached_property
    def files(self) -> tuple[dict[str, tuple[str, str]], dict[str, tuple[str, str]]]:
        """For each side, the changed files' paths on both. A path is empty where a side has none."""
        listing = self.clone.git("diff", "--name-status", "-z", "--find-renames", *self.commits)
        words, pairs = iter(listing.split("\0")[:-1]), []
        for status in words:
            path = next(words)
            other = next(words) if status.startswith("R") else path
            pairs.append(("" if status == "A" else path, "" if status == "D" else other))
        return {it[0]: it for it in pairs if it[0]}, {it[1]: it for it in pairs if it[1]}

    def read_lines(self, side: Side, path: str) -> list[str]:
        return self.clone.git("cat-file", "blob", f"{self.commits[side]}:{path}").split("\n")

    def read_hunks(self, old: str, new: str) -> list[tuple[range, range]]:
        def lines(start: str, count: str) -> range:
            return range(int(start), int(start) + int(count or 1))

        blobs = f"{self.commits[0]}:{old}", f"{self.commits[1]}:{new}"
        options = ["--unified=0", "--histogram", "--text", "--ignore-all-space"]
        headers = HUNK.findall(self.clone.git("diff", *options, *blobs))
        return [(lines(*it[:2]), lines(*it[2:])) for it in headers]

    def anchor(self, side: Side, place: Place) -> Anchor:
        if place.path not in self.files[side]:
            return Anchor(place.path, False, place.line)
        old, new = self.files[side][place.path]
        if not (old and new):
            return Anchor(place.path, True, -1 - side)
        changed_above = 0
        for number, hunk in enumerate(self.hunks(old, new)):
            if place.line in hunk[side]:
                return Anchor(new, True, number)
            changed_above += len(hunk[side]) * (hunk[side].stop <= place.line)
        return Anchor(new, False, place.line - changed_above)

    def rest_of_line(self, side: Side, place: Place) -> str:
        """The code from a place to the end of its line, without white space."""
        return dense(
            "".join(self.lines(side, place.path)[place.line - 1 : place.line])[place.column - 1 :]
        )
