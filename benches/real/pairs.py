"""Pairs two lists of findings, one to one."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable

from builds import Finding

Key = Callable[[Finding], Hashable | None]


class Pairing:
    """`left` and `right` hold the findings that have no partner yet."""

    def __init__(self, left: list[Finding], right: list[Finding]) -> None:
        self.left, self.right = left, right

    def by(self, left_key: Key, right_key: Key | None = None) -> list[tuple[Finding, Finding]]:
        """Takes out the pairs with the same rule and key, in order. A key of None pairs nothing."""
        waiting: dict[Hashable, deque[Finding]] = defaultdict(deque)
        for finding in self.left:
            if (key := left_key(finding)) is not None:
                waiting[finding.rule, key].append(finding)
        pairs = []
        for finding in self.right:
            if queue := waiting.get((finding.rule, (right_key or left_key)(finding))):
                pairs.append((queue.popleft(), finding))
        taken = {finding for pair in pairs for finding in pair}
        self.left = [it for it in self.left if it not in taken]
        self.right = [it for it in self.right if it not in taken]
        return pairs
