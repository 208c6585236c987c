from collections.abc import Iterator

import pytest
import servers


@pytest.fixture(scope="session")
def host() -> Iterator[servers.Gitea]:
    with servers.gitea() as it:
        yield it
