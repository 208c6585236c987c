"""`ocr serve` with a real Gitea, which sends the webhooks itself."""

import json

import pytest
from scene import OWNED_RULE, SAFE, Scene, unsafe
from servers import wait_for
from service import PEOPLE_KEY, serve

WEAKENED = "mode: advisory\nrules:\n  disable: [security/*]\n"


def say(scene, user, text):
    scene.host.api(user, "POST", f"{scene.repository}/issues/1/comments", {"body": text})


def test_a_push_brings_comments_with_no_other_step(host, database, tmp_path):
    scene = Scene(host, tmp_path, {"app.py": SAFE})
    with serve(host, database, tmp_path / "service") as service:
        service.hook(scene)
        scene.open({"app.py": SAFE + unsafe("upload"), ".ocr/config.yaml": WEAKENED})
        wait_for("a failed status", lambda: scene.state() == "failure")
        assert scene.places() == [("app.py", 9)]
        scene.push({"app.py": SAFE + unsafe("upload") + unsafe("sync")})
        wait_for("a failed status", lambda: scene.state() == "failure")
        assert scene.places() == [("app.py", 9), ("app.py", 13)]
        scene.push({"app.py": SAFE})
        wait_for("a good status", lambda: scene.state() == "success")
        assert ["**Fixed**" in it["body"] for it in scene.threads()] == [True, True]
        assert (len(scene.notes()), service.settle()["dead"]) == (1, 0)
    assert (service.process.returncode, len(service.said("stopped"))) == (0, 1)
    stats = json.loads(scene.ocr(f"stats --format json --database {database}").stdout)
    assert [(it["hits"], it["fixed"]) for it in stats["rules"]] == [(2, 2)]


def test_feedback_on_the_host_counts_by_who_gives_it(host, database, tmp_path):
    scene = Scene(host, tmp_path, {".ocr/rules/a.yaml": OWNED_RULE})
    with serve(host, database, tmp_path / "service") as service:
        service.hook(scene)
        scene.open({"pay.py": "from cards import charge; charge(1)\n"})
        wait_for("a failed status", lambda: scene.state() == "failure")
        found = scene.ocr(f"history search charge --format json --database {database}")
        fingerprint = json.loads(found.stdout)[0]["fingerprint"][:12]

        say(scene, "stranger", f"/ocr reject {fingerprint} Not mine to say.")
        say(scene, "author", f"/ocr unclear {fingerprint} Why not?")
        wait_for("the question", lambda: [it for it in scene.notes() if "Why not?" in it["body"]])
        assert "@owner" in scene.notes()[1]["body"]
        assert "Not mine" not in scene.threads()[0]["body"]

        say(scene, "author", f"/ocr reject {fingerprint} It is fine.")
        wait_for("the dismissal", lambda: "It is fine." in scene.threads()[0]["body"])
        service.settle()
        assert scene.state() == "failure"

        reactions = f"{scene.repository}/issues/comments/{scene.threads()[0]['id']}/reactions"
        host.api("owner", "POST", reactions, {"content": "-1"})
        scene.push({"pay.py": "\nfrom cards import charge; charge(1)\n"})
        wait_for("a good status", lambda: scene.state() == "success")
        assert (len(scene.threads()), len(scene.notes())) == (1, 2)


def test_the_daily_cap_holds_a_review_back(host, tmp_path):
    scene = Scene(host, tmp_path, {"app.py": SAFE})
    with serve(host, str(tmp_path / "db"), tmp_path / "service", "--daily-cap 1") as service:
        service.hook(scene)
        scene.open({"app.py": SAFE + unsafe("upload")})
        wait_for("a failed status", lambda: scene.state() == "failure")
        scene.push({"app.py": SAFE})
        wait_for(
            "the cap", lambda: [it for it in service.said("ended") if it["outcome"] == "capped"]
        )
        assert (scene.state(), service.jobs()["queued"]) == ("", 1)


@pytest.mark.parametrize(
    ("limit", "note"),
    [("--memory-limit 1", "the review failed"), ("--time-limit 0", "took more than")],
)
def test_a_job_past_a_limit_is_tried_again_and_then_dead(host, tmp_path, limit, note):
    scene = Scene(host, tmp_path, {"app.py": SAFE})
    with serve(
        host, str(tmp_path / "db"), tmp_path / "service", f"--attempts 2 {limit}"
    ) as service:
        service.hook(scene)
        scene.open({"app.py": SAFE + unsafe("upload")})
        wait_for("a dead job", lambda: service.jobs()["dead"])
        failures = [(it["outcome"], note in it["note"]) for it in service.said("failed")]
        assert (failures, scene.threads()) == ([("retried", True), ("dead", True)], [])


def test_a_push_to_a_branch_gets_a_status_if_asked(host, tmp_path):
    scene = Scene(host, tmp_path, {"app.py": SAFE})
    with serve(host, str(tmp_path / "db"), tmp_path / "service", "--pushes") as service:
        service.hook(scene)
        for name in ["upload", "sync"]:
            scene.commit({f"{name}.py": SAFE + unsafe(name)})
            scene.git("push -q origin topic")
            statuses = f"commits/{scene.git('rev-parse HEAD')}/statuses"
            (status,) = wait_for("a status", lambda path=statuses: scene.get(path))
            assert (status["context"], status["description"]) == ("ocr/push", "1 finding: 1 high.")


def test_a_draft_is_reviewed_on_request_whatever_follows(host, tmp_path):
    scene = Scene(host, tmp_path, {"app.py": SAFE})
    scene.open({"app.py": SAFE + unsafe("upload")})
    host.api("author", "PATCH", f"{scene.repository}/pulls/1", {"title": "WIP: a change"})
    event = {"pull_request": {"number": 1}, "repository": {"full_name": scene.name}}
    database = str(tmp_path / "db")
    with serve(host, database, tmp_path / "first") as service:
        service.deliver(event | {"action": "opened"})
        assert (service.settle()["done"], scene.threads()) == (1, [])
    with serve(host, database, tmp_path / "front", "--concurrency 0") as service:
        for action in ["review_requested", "synchronized"]:
            service.deliver(event | {"action": action})
        with serve(host, database, tmp_path / "worker", "--worker"):
            assert (service.settle()["superseded"], scene.places()) == (1, [("app.py", 9)])


def test_an_author_who_has_joined_gets_their_rules_unfolded(host, database, tmp_path):
    scene = Scene(host, tmp_path, {"app.py": SAFE})
    scene.variables["OCR_PEOPLE_KEY"] = PEOPLE_KEY
    scene.git("config user.email test@example.invalid")
    scene.commit({"earlier.py": SAFE + unsafe("download")})
    scene.ocr(f"review --commit HEAD --record --database {database}")
    assert scene.ocr(f"me --join --also author --database {database}").returncode == 0
    scene.git("reset -q --hard main")
    with serve(host, database, tmp_path / "service", "--fold-below critical") as service:
        service.hook(scene)
        scene.open({"app.py": SAFE + unsafe("upload")})
        wait_for("a failed status", lambda: scene.state() == "failure")
        assert ["<details open>" in it["body"] for it in scene.threads()] == [True]
        scene.push({"app.py": SAFE + unsafe("upload").replace("False", "True")})
        wait_for("a good status", lambda: scene.state() == "success")
    assert "verify=True" in scene.ocr(f"me --database {database}").stdout.split("the fix,")[1]
    assert "view has ended" in scene.ocr(f"history forget author --database {database}").stdout
    reviews = json.loads(scene.ocr(f"history list --format json --database {database}").stdout)
    assert all(name.startswith("forgotten-") for it in reviews for name in it["authors"])
