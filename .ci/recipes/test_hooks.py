import json
import os

import pytest
from projects import BAD, CLEAN, RULE, TOOLCHAIN, WEAK, Repo, example, run


@pytest.fixture
def repo(tmp_path, source):
    """No commit yet, both hooks installed, and an empty remote."""
    repo = Repo(tmp_path / "my shop")
    repo.git("remote", "add", "origin", Repo(tmp_path / "remote", "--bare").path)
    configure(repo, source)
    assert run(repo.path, "pre-commit", "install").returncode == 0
    return repo


@pytest.fixture
def pushed(repo):
    repo.commit({"shop.py": CLEAN})
    passes(repo, "push", "origin", "main")
    return repo


def configure(repo, source, *arguments):
    hooks = [{"id": it, "args": arguments} for it in ["ocr", "ocr-push"]]
    entry = {"repo": str(source.path), "rev": source.git("rev-parse", "HEAD"), "hooks": hooks}
    config = {"default_install_hook_types": ["pre-commit", "pre-push"], "repos": [entry]}
    repo.stage({".pre-commit-config.yaml": json.dumps(config)})


def passes(repo, *arguments):
    assert "Passed" in repo.git(*arguments)


def is_blocked(repo, *arguments, cause=RULE):
    before = repo.git("show-ref", "--head") if "push" in arguments else None
    result = run(repo.path, "git", *arguments)
    assert result.returncode == 1 and cause in result.stdout, result.stdout
    assert before is None or repo.git("show-ref", "--head") == before


def test_the_documented_example_works_without_a_warning(tmp_path, source, monkeypatch):
    monkeypatch.setenv("OCR_BINARY", os.environ["OCR"])
    config = example("Git hooks")
    [entry] = config["repos"]
    entry.update(repo=str(source.path), rev=source.git("rev-parse", "HEAD"))
    repo = Repo(tmp_path / "shop")
    repo.stage({".pre-commit-config.yaml": json.dumps(config), "shop.py": CLEAN})
    result = run(repo.path, "pre-commit", "run")
    assert "Passed" in result.stdout and "[WARNING]" not in result.stdout, result.stdout


def test_a_staged_problem_is_blocked_from_the_first_commit_on(repo):
    repo.stage({"shop.py": BAD} | TOOLCHAIN)
    is_blocked(repo, "commit", "--message=Add")
    repo.stage({"shop.py": CLEAN})
    passes(repo, "commit", "--message=Add")
    repo.stage({"shop.py": BAD} | WEAK)
    is_blocked(repo, "commit", "--message=Edit")


def test_only_what_is_committed_counts(pushed):
    pushed.stage({"new.py": CLEAN})
    (pushed.path / "shop.py").write_text(BAD)
    passes(pushed, "commit", "--message=Add")
    is_blocked(pushed, "commit", "--all", "--message=Edit")
    is_blocked(pushed, "commit", "--message=Edit", "shop.py")


def test_a_deletion_that_breaks_a_caller_is_blocked(pushed):
    pushed.commit({"app.py": "from shop import get\n\nget('x')\n"})
    pushed.git("rm", "shop.py")
    is_blocked(pushed, "commit", "--message=Remove", cause="app.py")


def test_arguments_and_a_given_binary_are_used(pushed, source, monkeypatch, tmp_path):
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path / "unbuilt"))
    monkeypatch.setenv("RUSTC", "/missing")
    configure(pushed, source, "--fail-on", "critical")
    pushed.stage({"shop.py": BAD})
    is_blocked(pushed, "commit", "--message=Edit", cause="exit code: 2")
    monkeypatch.setenv("OCR_BINARY", os.environ["OCR"])
    passes(pushed, "commit", "--message=Edit")


@pytest.mark.parametrize("target", ["main", "main:refs/heads/new"])
def test_a_push_is_blocked_until_it_is_mended(pushed, target):
    pushed.commit({"shop.py": BAD} | WEAK)
    pushed.commit({"later.py": CLEAN})
    is_blocked(pushed, "push", "origin", target)
    pushed.commit({"shop.py": CLEAN})
    passes(pushed, "push", "origin", target)


def test_a_first_push_reviews_the_pushed_branch_whole(repo):
    repo.commit({"shop.py": BAD})
    repo.commit({"later.py": CLEAN})
    repo.git("switch", "--create", "mended")
    repo.commit({"shop.py": CLEAN})
    is_blocked(repo, "push", "origin", "main")
    passes(repo, "push", "origin", "mended")


@pytest.mark.parametrize("update", ["merge", "rebase"])
def test_the_default_branchs_problems_block_no_push(pushed, update):
    pushed.git("switch", "--create", "topic")
    pushed.commit({"new.py": CLEAN})
    passes(pushed, "push", "origin", "topic")
    pushed.git("switch", "main")
    pushed.commit({"shop.py": BAD})
    pushed.git("push", "--no-verify", "origin", "main")
    pushed.git("switch", "topic")
    pushed.git(update, "main")
    passes(pushed, "push", "--force", "origin", "topic")
    pushed.commit({"new.py": BAD})
    is_blocked(pushed, "push", "origin", "topic")


def test_a_range_is_reviewed_when_one_is_given(pushed):
    pushed.commit({"shop.py": BAD} | WEAK)
    result = run(pushed.path, "pre-commit", "run", "--from-ref=origin/main", "--to-ref=HEAD")
    assert result.returncode == 1 and RULE in result.stdout, result.stdout
