"""`ocr debt` keeps its tickets on a real Gitea."""

from scene import SAFE, Scene, unsafe

FILES = {
    "CODEOWNERS": "billing/.* @author\n",
    "app.py": SAFE + unsafe("upload"),
    "billing/pay.py": SAFE + unsafe("pay") + "\n# TODO: ask @stranger\n",
}


def keep(scene, more="", user="bot"):
    return scene.ocr(f"debt --tracker gitea --project {scene.host.url}/{scene.name} {more}", user)


def issues(scene):
    return sorted(scene.get("issues?state=all&type=issues"), key=lambda it: it["number"])


def merge(scene, files):
    scene.commit(files)
    scene.git("push -q origin topic:main")


def test_a_second_run_changes_nothing_and_mending_closes_the_ticket(host, tmp_path):
    scene = Scene(host, tmp_path, FILES)
    assert "Would make" in keep(scene, "--dry-run").stdout
    assert issues(scene) == []
    assert "2 new" in keep(scene).stdout
    made = issues(scene)
    assert [it["title"].endswith("(author)") for it in made] == [False, True]
    assert "0 new, 0 updated, 0 reopened, 0 closed, 2 unchanged" in keep(scene).stdout
    assert issues(scene) == made

    scene.commit({"app.py": SAFE})
    assert "2 unchanged" in keep(scene).stdout
    merge(scene, {"billing/pay.py": FILES["billing/pay.py"] + unsafe("refund")})
    assert "0 new, 1 updated, 0 reopened, 1 closed" in keep(scene).stdout
    closed = issues(scene)
    assert [it["state"] for it in closed] == ["closed", "open"]
    assert closed[1]["body"].count("billing/pay.py:") == 2
    assert "0 closed, 1 unchanged" in keep(scene).stdout
    assert issues(scene) == closed

    merge(scene, {"app.py": FILES["app.py"]})
    assert "0 new, 0 updated, 1 reopened" in keep(scene).stdout
    assert [it["state"] for it in issues(scene)] == ["open", "open"]


def test_people_are_respected_and_nobody_is_mentioned(host, tmp_path):
    scene = Scene(host, tmp_path, FILES)
    refused = keep(scene, user="reader")
    assert refused.returncode == 2 and "cannot write issues" in refused.stderr
    assert "2 groups must wait" in keep(scene, "--todo-days 0 --max-tickets 1").stdout
    (first,) = issues(scene)
    host.api("author", "PATCH", f"{scene.repository}/issues/1", {"state": "closed"})
    host.api(
        "stranger", "POST", f"{scene.repository}/issues", {"title": "x", "body": first["body"]}
    )
    run = keep(scene, "--todo-days 0")
    assert "a person closed it: #1" in run.stdout and "2 new" in run.stdout
    assert [it["state"] for it in issues(scene)] == ["closed", "open", "open", "open"]
    for name in ("author", "stranger"):
        assert scene.get(f"issues?state=all&mentioned_by={name}") == []


def test_a_public_repository_gets_no_security_finding(host, tmp_path):
    scene = Scene(host, tmp_path, FILES)
    host.api("owner", "PATCH", scene.repository, {"private": False})
    assert keep(scene).stdout.count("Withheld") == 2
    assert issues(scene) == []
