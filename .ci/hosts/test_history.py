"""The history's own tests, on PostgreSQL."""

import os
import subprocess


def test_the_history_works_the_same_on_postgres(postgres):
    command = ["cargo", "test", "--quiet", "-p", "ocr-history", "--lib"]
    subprocess.check_call(command, env=os.environ | {"OCR_TEST_POSTGRES": postgres})
