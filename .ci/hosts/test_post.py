"""`ocr post` against a real Gitea."""

from scene import OWNED_RULE, SAFE, Scene, unsafe

NOTHING = "0 new, 0 edited, 0 resolved, 0 reopened."


def attempt(scene, flags="", user="bot"):
    report = scene.ocr("review --base main --policy-from main --format json")
    assert report.returncode <= 1, report.stderr
    return scene.ocr(f"post - --pull {scene.url} {flags}", user, report.stdout)


def post(scene, flags=""):
    run = attempt(scene, flags)
    assert (run.returncode, run.stderr) == (0, "")
    return run.stdout.splitlines()[-1].removeprefix(f"{scene.url}: ")


def test_the_life_of_a_pull_request(host, tmp_path):
    scene = Scene(host, tmp_path, {"app.py": SAFE})
    scene.open({"app.py": SAFE + unsafe("upload") + unsafe("sync")})
    assert post(scene, "--dry-run").endswith("Nothing was written.")
    assert (scene.threads(), scene.notes()) == ([], [])

    assert post(scene).startswith("2 new")
    assert scene.places() == [("app.py", 9), ("app.py", 13)]
    assert all(it["diff_hunk"] for it in scene.threads())
    assert (len(scene.get("pulls/1/reviews")), len(scene.notes()), scene.state()) == (
        1,
        1,
        "failure",
    )
    before = (scene.threads(), scene.notes())
    assert post(scene) == NOTHING
    assert (scene.threads(), scene.notes()) == before

    scene.git("checkout -q main")
    scene.commit({"app.py": "# Talks to the shop.\n# By HTTP.\n" + SAFE})
    scene.git("push -q origin main")
    scene.git("checkout -q topic")
    scene.git("rebase -q main")
    scene.push({})
    assert post(scene) == "0 new, 2 edited, 0 resolved, 0 reopened."

    code = (scene.root / "app.py").read_text().replace(", timeout=2, ", ",\n        timeout=2, ")
    scene.push({"app.py": code})
    assert post(scene) == "0 new, 2 edited, 0 resolved, 0 reopened."
    assert not any("Needs confirmation" in it["body"] for it in scene.threads())

    scene.push({"app.py": code.replace("verify=False", "verify=True", 1)})
    assert post(scene) == "0 new, 0 edited, 1 resolved, 0 reopened."
    assert [
        ("**Fixed**" in it["body"], it["position"])
        for it in sorted(scene.threads(), key=lambda it: it["position"])
    ] == [(True, 9), (False, 13)]

    scene.push({"app.py": code.replace("verify=False", "verify=True")})
    assert post(scene) == "0 new, 0 edited, 1 resolved, 0 reopened."
    assert (post(scene), scene.state()) == (NOTHING, "success")

    scene.push({"app.py": code})
    assert post(scene) == "0 new, 0 edited, 0 resolved, 2 reopened."
    assert [it["id"] for it in scene.threads()] == [it["id"] for it in before[0]]
    assert [it["id"] for it in scene.notes()] == [before[1][0]["id"]]


def test_a_thread_that_a_person_resolved_stays_so(host, tmp_path):
    scene = Scene(host, tmp_path, {"app.py": SAFE})
    scene.open({"app.py": SAFE + unsafe("upload")})
    post(scene)
    form = {"origin": "diff", "action": "Resolve", "comment_id": scene.threads()[0]["id"]}
    host.submit("owner", f"/{scene.name}/issues/resolve_conversation", form)
    scene.push({"app.py": "\n" + SAFE + unsafe("upload")})
    assert post(scene).startswith("0 new")
    assert [it["resolver"]["login"] for it in scene.threads()] == ["owner"]
    assert "Resolved by a person: 1" in scene.notes()[0]["body"]


def test_cards_causes_owners_and_odd_names(host, tmp_path):
    library = "def total(a):\n    return a\n\n\ndef gone():\n    return 1\n"
    user = "import lib\n\nlib.gone()\n"
    scene = Scene(
        host, tmp_path, {"lib.py": library, "user.py": user, ".ocr/rules/a.yaml": OWNED_RULE}
    )
    many = "import requests\n" + "".join(unsafe(f"call{it}") for it in range(5))
    scene.open(
        {
            "lib.py": library.split("\n\n")[0] + "\n",
            "商店 a.py": many,
            "pay.py": "from cards import charge; charge('@stranger')\n",
        }
    )
    assert post(scene, "--request-owners").startswith("3 new")
    assert scene.places() == [("lib.py", -5), ("pay.py", 1), ("商店 a.py", 5)]
    assert all(it["diff_hunk"] for it in scene.threads())
    assert "owner" in [it["login"] for it in scene.get("pulls/1")["requested_reviewers"]]
    assert host.api("stranger", "GET", f"{scene.repository}/notifications?all=true") == []
    assert post(scene, "--request-owners") == NOTHING


def test_a_signed_comment_verifies_as_the_host_returns_it(host, tmp_path):
    scene = Scene(host, tmp_path, {"app.py": SAFE})
    scene.open({"app.py": SAFE + unsafe("upload")})
    scene.ocr("keygen ../key")
    post(scene, "--sign ../key")
    assert post(scene, "--sign ../key") == NOTHING
    bodies = [it["body"] for it in scene.threads() + scene.notes()]
    bodies += [it.replace("high", "low") for it in bodies]
    codes = [scene.ocr("verify - --key ../key.pub", text=it).returncode for it in bodies]
    assert codes == [0, 0, 1, 1]


def test_a_token_that_cannot_write_is_named(host, tmp_path):
    scene = Scene(host, tmp_path, {"app.py": SAFE})
    scene.open({"app.py": SAFE + unsafe("upload")})
    run = attempt(scene, user="reader")
    assert run.returncode == 2 and "the token cannot write" in run.stderr
    assert host.tokens["reader"] not in run.stderr


def test_a_part_of_the_pull_request_neither_fixes_nor_passes_it(host, tmp_path):
    scene = Scene(host, tmp_path, {"app.py": SAFE})
    scene.open({"app.py": SAFE + unsafe("upload")})
    scene.git("push -q origin topic:refs/heads/step")
    scene.push({"other.py": SAFE})
    post(scene)
    part = scene.ocr("review --base HEAD~1 --format json").stdout
    assert "covers only part" in scene.ocr(f"post - --pull {scene.url}", text=part).stderr
    stacked = {"base": "step", "head": "topic", "title": "The rest"}
    host.api("author", "POST", f"{scene.repository}/pulls", stacked)
    assert scene.ocr(f"post - --pull {scene.url[:-1]}2", text=part).returncode == 0
    statuses = scene.get(f"commits/{scene.git('rev-parse HEAD')}/status")["statuses"]
    assert {it["context"]: it["status"] for it in statuses} == {
        "ocr": "failure",
        "ocr/into/step": "success",
    }


def test_the_author_cannot_lift_the_gate_by_their_address(host, tmp_path):
    scene = Scene(host, tmp_path, {"app.py": SAFE})
    scene.open({"app.py": SAFE + unsafe("upload")})
    post(scene, "--record")
    fingerprint = scene.ocr("history search upload").stdout[:12]
    for by, state in [
        ("test@example.invalid", "failure"),
        ("author", "failure"),
        ("owner", "success"),
    ]:
        assert scene.ocr(f"feedback {fingerprint} reject --by {by}").returncode == 0
        post(scene, "--record")
        assert (scene.state(), "Dismissed" in scene.threads()[0]["body"]) == (state, True)
