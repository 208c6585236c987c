import os
from pathlib import Path

import pytest
from user import User


@pytest.fixture(scope="session")
def packages() -> Path:
    """What packages/make.py made of this system's binary."""
    return Path(os.environ["PACKAGES"]).resolve()


@pytest.fixture
def user(tmp_path: Path) -> User:
    return User(tmp_path)
