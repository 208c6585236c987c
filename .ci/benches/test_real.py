"""Runs the tools of benches/real on a repository whose right answers are known."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

TOOLS = Path(__file__).resolve().parents[2] / "benches/real"
OCR = os.environ["OCR"]
HEAD = "import os\nimport requests\nfrom flask import Flask, request\n\napp = Flask(__name__)\n"
INSECURE = "    requests.get(url, timeout=5, verify=False)\n"
FETCH = f"\ndef fetch(url):\n{INSECURE}"
SHELL = "\ndef shell(command):\n    os.system(command)\n"


def route(name: str) -> str:
    return f"\n@app.route('/{name}')\ndef {name}():\n    shell(request.args['{name}'])\n"


class Shop:
    def __init__(self, folder: Path) -> None:
        self.folder, self.root = folder, folder / "acme+shop/repo"
        self.root.mkdir(parents=True)
        self.git("init", "--quiet")
        self.commit({"app.py": HEAD})

    def git(self, *arguments: str) -> str:
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        command = ["git", *identity, *arguments]
        return subprocess.check_output(command, cwd=self.root, text=True).strip()

    def commit(self, files: dict[str, str]) -> str:
        for old in self.root.glob("*.py"):
            old.unlink()
        for name, text in files.items():
            (self.root / name).write_text(text)
        self.git("add", "--all")
        self.git("commit", "--quiet", "--message", "change")
        commit = self.git("rev-parse", "HEAD")
        (self.folder / "list.txt").write_text(f"acme/shop {commit}\n")
        return commit

    def altered(self, command: str, statement: str) -> str:
        """A build that runs `statement` on the `findings` of each report of `command`."""
        path = self.folder / "altered"
        path.write_text(
            f"#!{sys.executable}\nimport json, subprocess, sys\n"
            f"report = json.loads(subprocess.check_output([{OCR!r}, *sys.argv[1:]]))\n"
            f"findings = report['findings']\nif sys.argv[1] == {command!r}: {statement}\n"
            "print(json.dumps(report))\n"
        )
        path.chmod(0o755)
        return str(path)

    def run(self, tool: str, *arguments: str, ocr: str = OCR, code: int = 0) -> str:
        command = [str(TOOLS / tool), ".", *arguments, "--ocr", ocr]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)
        assert done.returncode == code, done.stdout + done.stderr
        return done.stdout

    def agreement(self, ocr: str = OCR) -> str:
        return self.run("agreement.py", "--fixes", "--list", "list.txt", "--count", "1", ocr=ocr)


@pytest.fixture
def shop(tmp_path: Path) -> Shop:
    return Shop(tmp_path)


@pytest.mark.parametrize(
    ("statement", "line", "totals"),
    [
        ("findings.clear()", "lost: security/tls", "0 findings gained, 1 lost, 0 with"),
        ("findings[0]['line'] = 1", "gained: security/tls", "1 findings gained, 1 lost, 0 with"),
        ("findings[0]['fingerprint'] = ''", "fingerprint changed: ", "0 lost, 1 with"),
        (
            "report['skipped'] = [dict(path='app.py', kind='partial', reason='a bound')]",
            "now incomplete: app.py: a bound",
            "| New | 1 | 1 |",
        ),
    ],
)
def test_compare_tells_how_builds_differ(
    shop: Shop, statement: str, line: str, totals: str
) -> None:
    commit = shop.commit({"app.py": HEAD + FETCH})
    new = shop.altered("review", statement)
    output = shop.run("compare.py", OCR, "--list", "list.txt", ocr=new)
    assert f"acme/shop {commit[:12]} {line}" in output
    assert totals in output


def test_a_build_that_fails_fails_the_run(shop: Shop) -> None:
    shop.commit({"app.py": HEAD + FETCH})
    new = shop.altered("review", "sys.exit('out of memory')")
    output = shop.run("compare.py", OCR, "--list", "list.txt", ocr=new, code=1)
    assert "not measured" in output
    assert "out of memory" in output


def test_recall_wants_the_place_the_kind_and_a_fix_that_silences(shop: Shop) -> None:
    shop.commit({"app.py": HEAD + FETCH})
    idle = shop.commit({"app.py": HEAD + FETCH + "# Nothing is fixed.\n"})
    fix = shop.commit({"app.py": HEAD + FETCH.replace("False", "True")})
    records = [
        {"id": name, "repo": "acme/shop", "fix": commit, "language": "python", "kind": kind}
        | {"lines": [{"path": "app.py", "start": line, "end": line}]}
        for name, commit, kind, line in [
            ("right", fix, "tls-off", 8),
            ("far", fix, "tls-off", 1),
            ("other", fix, "xss", 8),
            ("idle", idle, "tls-off", 8),
        ]
    ]
    (shop.folder / "fixes.jsonl").write_text("\n".join(map(json.dumps, records)))
    output = shop.run("recall.py", "--fixes", "fixes.jsonl")
    assert "right tls-off app.py:8 written: security/tls-verification-disabled" in output
    assert "idle tls-off app.py:8 written: - undone: - (still reported after the fix)" in output
    assert "4 faults, 1 found as written, 1 with the fix undone" in output


@pytest.mark.parametrize(
    ("old", "new", "lines"),
    [
        pytest.param(FETCH, {"app.py": "\n\n" + FETCH}, [], id="shifted"),
        pytest.param(FETCH, {"web.py": FETCH}, [], id="file renamed"),
        pytest.param(FETCH, {"app.py": "", "web.py": FETCH}, [], id="moved"),
        pytest.param(FETCH, {"app.py": FETCH.replace("fetch", "get")}, [], id="function renamed"),
        pytest.param(FETCH, {"app.py": FETCH.replace("5", "6")}, [], id="edited"),
        pytest.param(FETCH, {"app.py": FETCH, "web.py": FETCH}, ["web.py:8"], id="copied"),
        pytest.param(
            f"\ndef f(url):\n    a()\n    b()\n{INSECURE}",
            {"app.py": f"\ndef f(url):\n{INSECURE}    a()\n    b()\n{INSECURE}"},
            ["app.py:8"],
            id="twin above",
        ),
        pytest.param(SHELL, {"app.py": SHELL + route("a")}, ["app.py:8"], id="first source"),
    ],
)
def test_the_scans_tell_what_is_new(
    shop: Shop, old: str, new: dict[str, str], lines: list[str]
) -> None:
    shop.commit({"app.py": HEAD + old})
    shop.commit({name: HEAD + text for name, text in new.items()})
    output = shop.agreement(shop.altered("review", "findings.clear()"))
    missed = [it.split("scan only: ")[1] for it in output.splitlines() if "scan only: " in it]
    assert [it.split()[1].rsplit(":", 1)[0] for it in missed] == lines
    assert f" {len(lines)} same, 0 twin, 0 fingerprint, 0 scan only, 0 review only, 0 not new" in (
        shop.agreement()
    )


def test_a_finding_that_the_scan_lacks_is_a_disagreement(shop: Shop) -> None:
    shop.commit({"app.py": HEAD + "\n"})
    shop.commit({"app.py": HEAD + FETCH})
    output = shop.agreement(shop.altered("scan", "findings.clear()"))
    assert "review only: security/tls-verification-disabled app.py:8" in output
    assert "agree on 0 of 1 findings" in output


def test_an_old_finding_in_the_review_is_a_disagreement(shop: Shop) -> None:
    shop.commit({"app.py": HEAD + FETCH})
    shop.commit({"app.py": HEAD + FETCH + "\n"})
    scan = f"subprocess.check_output([{OCR!r}, 'scan', *sys.argv[4:]])"
    output = shop.agreement(shop.altered("review", f"report = json.loads({scan})"))
    assert "not new: security/tls-verification-disabled app.py:8" in output


def test_a_second_source_of_a_sink_is_no_disagreement(shop: Shop) -> None:
    shop.commit({"app.py": HEAD + SHELL + route("a")})
    shop.commit({"app.py": HEAD + SHELL + route("a") + route("b")})
    output = shop.agreement()
    assert "0 scan only, 0 review only, 0 not new" in output
    assert " 1 same" in output or " 1 undecided" in output


def test_an_edit_counts_only_if_it_takes_a_guard_away(shop: Shop) -> None:
    guarded = "\n@app.post('/wipe')\n@login_required\n@timed\ndef wipe():\n    store.wipe(1)\n"
    commit = shop.commit({"app.py": HEAD + guarded})
    edits = [
        {
            "id": f"shop-{line}",
            "guard": name,
            "remove": [{"path": "app.py", "start": [line, 1], "end": [line + 1, 1]}],
            "copy": [{"path": "app.py", "lines": [7, 11]}],
            "rename": [["/wipe", "/wipe/again"], ["def wipe", "def wipe_again"]],
        }
        for line, name in [(8, "login_required"), (9, "timed")]
    ]
    routes = [["app.py:7", "app.py:10"], ["other.py:1", "other.py:2"]]
    record = {"repo": "acme/shop", "commit": commit, "language": "python", "routes": routes}
    (shop.folder / "access.jsonl").write_text(json.dumps(record | {"edits": edits}))
    output = shop.run("access.py", "--list", "access.jsonl")
    assert "routes: 1 of 2" in output
    assert "removed: 1 of 2" in output and "removed: missed shop-9" in output
    assert "copied: 1 of 2" in output and "copied: missed shop-9" in output


def test_trends_count_left_out_files_and_those_taken_out(shop: Shop) -> None:
    for number in range(9):
        shop.commit({"a.py": f"a = {number}\n", "b.py": f"b = {number}\n"})
    shop.commit({"a.py": "a = 9\n", "b.py": "b = 8\n"})
    table = shop.run("trends.py", "--list", "list.txt", "--commits", "3", "--timed", "1")
    assert "| acme/shop | 3 | 1 | 0 | 0 | 2 of 2 |" in table


def verdicts(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    command = [TOOLS / "verdicts.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_findings_are_listed_and_their_verdicts_counted(shop: Shop) -> None:
    shop.commit({"app.py": HEAD + FETCH})
    shop.commit({"app.py": HEAD + FETCH + SHELL + route("a")})
    listed = shop.run("findings.py", "list.txt", "--count", "2")
    path = shop.folder / "review.jsonl"
    path.write_text(listed)
    assert "without a verdict" in verdicts(path).stderr
    records = [json.loads(line) for line in listed.splitlines()]
    judged = [record | {"real": "tls" not in record["rule"]} for record in records]
    path.write_text("".join(json.dumps(record) + "\n" for record in judged))
    assert verdicts(path).stdout == (
        "review.jsonl: 1 of 2 real; not heuristic, 1 of 2;"
        " 1 commits with a false positive; 2 blocked, 1 of them wrongly\n"
    )


def test_each_rule_states_its_measured_precision(tmp_path: Path) -> None:
    done = verdicts("--rules")
    assert done.returncode == 0, done.stderr
    (tmp_path / "team").mkdir()
    (tmp_path / "team/new.yaml").write_text("precision: high\n")
    assert "team/new should have `precision: unmeasured`" in verdicts("--rules", tmp_path).stderr


def test_every_listed_repository_is_among_the_used_projects() -> None:
    used = set((TOOLS.parent / "projects.txt").read_text().lower().splitlines())
    listed = set()
    for path in TOOLS.rglob("*.jsonl"):
        listed |= {json.loads(line)["repo"] for line in path.read_text().splitlines()}
    for path in TOOLS.rglob("*.txt"):
        lines = path.read_text().splitlines()
        listed |= {line.split()[0] for line in lines if line and not line.startswith("#")}
    assert len(listed) > 100
    assert {name.lower() for name in listed} <= used
