"""The service opens the databases of every release, with their jobs."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from scene import OCR
from service import serve

RELEASES = sorted((Path(__file__).parents[2] / "ocr-cli/tests/releases").iterdir())


@pytest.mark.parametrize("release", RELEASES, ids=lambda it: it.name)
def test_a_released_database_opens(host, database, release, tmp_path):
    if database.startswith("postgres"):
        dump = release / "postgres.sql"
        subprocess.check_output(["psql", "--set", "ON_ERROR_STOP=1", "--file", dump, database])
    else:
        shutil.copy(release / "history.db", database)
    with serve(host, database, tmp_path / "service", "--concurrency 0") as service:
        assert service.jobs()["dead"] > 0
    search = [OCR, "history", "search", "--all", "--format", "json", "--database", database]
    found, stored = subprocess.check_output(search), (release / "findings.json").read_bytes()
    for new, old in zip(json.loads(found), json.loads(stored), strict=True):
        assert (new["fingerprint"], new["outcome"]) == (old["fingerprint"], old["outcome"])
