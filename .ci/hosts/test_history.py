"""The history's own tests, on PostgreSQL."""

import json
import os
import subprocess


def test_the_history_works_the_same_on_postgres(postgres):
    build = ["cargo", "test", "--workspace", "--no-run", "--quiet", "--message-format", "json"]
    built = [
        it
        for it in map(json.loads, subprocess.check_output(build).splitlines())
        if it.get("executable")
    ]
    (tests,) = [it["executable"] for it in built if it["target"]["name"] == "ocr_history"]
    subprocess.check_call([tests], env=os.environ | {"OCR_TEST_POSTGRES": postgres})
