from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
import servers


@pytest.fixture(scope="session")
def host() -> Iterator[servers.Gitea]:
    with servers.gitea() as it:
        yield it


@pytest.fixture(scope="session")
def new_postgres() -> Iterator[Callable[[], str]]:
    with servers.postgres() as it:
        yield it


@pytest.fixture
def postgres(new_postgres: Callable[[], str]) -> str:
    return new_postgres()


@pytest.fixture(params=["sqlite", "postgres"])
def database(request: pytest.FixtureRequest, tmp_path: Path) -> str:
    if request.param == "sqlite":
        return str(tmp_path / "history.db")
    return str(request.getfixturevalue("postgres"))
