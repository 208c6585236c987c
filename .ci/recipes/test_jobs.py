import base64
import json
import os

import pytest
from jobs import TEMPLATE, Pull
from projects import BAD, CLEAN, RULE, TOOLCHAIN, WEAK, run

FOUND = [(RULE, "shop.py")]
OPEN = {"CI_OPEN_MERGE_REQUESTS": "team/shop!7,other/shop!3"}
TOKEN = {"forge-token": "own-token"}
PATCH = "@@ -5 +5 @@\n-old\n+new\n"


@pytest.fixture
def pull(tmp_path, source, host):
    return Pull(tmp_path, source, host)


@pytest.fixture(params=["github", "gitlab"])
def job(request, pull):
    return getattr(pull, request.param)


def test_a_clean_change_passes_whatever_the_base_gained(pull, job):
    pull.repo.commit({"new.py": CLEAN})
    pull.advance_base({"old.py": BAD})
    done = job()
    assert (done.status, done.findings) == (0, []), done.log
    assert not pull.host.requests


def test_a_problem_fails_at_the_heads_line_and_leaves_reports(pull, job):
    pull.repo.commit({"shop.py": BAD})
    pull.repo.commit({"later.py": CLEAN})
    pull.advance_base({"shop.py": "# A line that moves the rest in the merge.\n" + CLEAN})
    done = job()
    assert (done.status, done.findings) == (1, FOUND), done.log
    assert done.report["manifest"]["head"] == pull.head
    assert "shop.py:5:" in done.log
    quality = done.folder.parent / TEMPLATE["artifacts"]["reports"]["codequality"]
    assert json.loads(quality.read_text())[0]["check_name"] == RULE
    for name in ["report.html", "report.sarif", "report.md"]:
        assert RULE in (done.folder / name).read_text()


def test_a_change_cannot_weaken_its_own_review(pull, job):
    pull.repo.commit({"shop.py": BAD} | WEAK)
    assert run(pull.repo.path, os.environ["OCR"], "review", "--base=main").returncode == 0
    done = job()
    assert (done.status, done.findings) == (1, FOUND), done.log


def test_the_policy_is_that_of_the_bases_tip(pull, job):
    pull.advance_base(WEAK)
    pull.repo.git("merge", "main")
    pull.repo.commit({"shop.py": BAD})
    assert job().status == 0
    pull.advance_base({".ocr/config.yaml": "mode: strict\n"})
    assert job().status == 1


def test_settings_reach_the_review(pull, job):
    pull.repo.commit({"shop.py": BAD})
    assert job({"fail-on": "never"}).status == 0
    assert job({"review-args": "--min-severity\n critical"}).findings == []
    pull.repo.commit({"shop.py": CLEAN + "def broken(:\n"})
    assert job().status == 3
    assert job({"require-complete": "false"}).status == 0


@pytest.mark.parametrize(
    ("inputs", "cause"),
    [
        ({"post": "yes"}, "true or false"),
        ({"require-complete": "0"}, "true or false"),
        ({"fail-on": "often"}, "invalid value"),
        ({"binary": "/missing"}, "no program"),
        ({"review-args": "--policy-from HEAD"}, "multiple times"),
    ],
)
def test_a_bad_setting_is_an_error(pull, job, inputs, cause):
    pull.repo.commit({"new.py": CLEAN})
    done = job(inputs)
    assert done.status == 2 and cause in done.log, done.log


def test_ocr_is_built_once_and_without_the_changes_toolchain(pull, job):
    pull.repo.commit({"shop.py": BAD} | TOOLCHAIN)
    done = job({"binary": ""})
    assert (done.status, done.findings) == (1, FOUND), done.log
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RUSTC", "/missing")
        assert job({"binary": ""}).status == 1


@pytest.mark.parametrize("name", ["github", "gitlab"])
def test_a_branchs_name_stays_text(tmp_path, source, host, name):
    pull = Pull(tmp_path, source, host, base="a/$(false);'\"`false`")
    pull.repo.commit({"shop.py": BAD})
    assert getattr(pull, name)().findings == FOUND


def test_a_merged_change_leaves_the_comments_alone(pull, job):
    pull.repo.commit({"shop.py": BAD})
    pull.repo.git("branch", "--force", "main", "topic")
    done = job({"post": "true"})
    assert done.status == 0 and "already holds the head" in done.log, done.log
    assert not pull.host.requests


def serve_github(pull):
    empty = {"nodes": [], "pageInfo": {"hasNextPage": False}}
    lists = {"pullRequest": {"reviewThreads": empty, "comments": empty}}
    base = {"ref": "main", "repo": {"default_branch": "main"}}
    pull.host.answers = {
        "/pulls/7": (200, {"state": "open", "head": {"sha": pull.head}, "base": base}),
        "/files": (200, [{"filename": "shop.py", "patch": PATCH}]),
        "/graphql": (200, {"data": {"viewer": {"login": "bot"}, "repository": lists}}),
    }


def posted(pull, end):
    found = [it for it in pull.host.requests if it[0] == "POST" and it[1].endswith(end)]
    [(_, _, headers, body)] = found
    return headers, json.loads(body)


def test_the_action_posts_with_the_same_gate(pull):
    pull.repo.commit({"shop.py": BAD})
    serve_github(pull)
    done = pull.github({"post": "true", "token": "own-token", "fail-on": "critical"})
    assert (done.status, done.exit_code) == (0, "0"), done.log
    headers, review = posted(pull, "/repos/team/shop/pulls/7/reviews")
    assert headers["authorization"] == "Bearer own-token"
    assert (review["commit_id"], review["comments"][0]["line"]) == (pull.head, 5)
    assert posted(pull, f"/statuses/{pull.head}")[1]["state"] == "success"
    assert RULE in done.summary and "::error" not in done.log and "-token" not in done.log


@pytest.mark.parametrize(("post", "status"), [("false", 201), ("true", 403), ("true", 401)])
def test_without_comments_the_action_annotates_once(pull, post, status):
    pull.repo.commit({"shop.py": BAD.replace("False)", "False)  # ##[error]text")})
    serve_github(pull)
    pull.host.write_status = status
    done = pull.github({"post": post})
    assert (done.status, done.exit_code) == (1, "1"), done.log
    assert done.log.count("::error file=shop.py") == 1
    assert done.summary == (done.folder / "report.md").read_text()
    assert ("::warning::ocr could not post" in done.log) == (status == 401)
    assert "##[" not in done.log


def test_the_action_only_builds_on_a_push_and_refuses_other_events(pull):
    pull.repo.commit({"shop.py": BAD})
    done = pull.github({"binary": ""}, event="push")
    assert done.status == 0 and "Step: Save ocr" in done.log, done.log
    assert pull.github(event="issue_comment").status == 2


@pytest.mark.parametrize(
    ("event", "can_save"),
    [("pull_request", True), ("pull_request_target", False), ("workflow_run", False)],
)
def test_the_action_saves_its_build_only_where_github_lets_it(pull, event, can_save):
    pull.repo.commit({"new.py": CLEAN})
    done = pull.github({"binary": ""}, event=event)
    assert "Step: Download or build ocr" in done.log and "Step: Review" in done.log, done.log
    assert ("Step: Save ocr" in done.log) == can_save


def test_pull_request_target_uses_the_build_of_a_push(pull):
    pull.repo.commit({"shop.py": BAD})
    pull.github({"binary": ""}, event="push")
    done = pull.github({"binary": ""}, event="pull_request_target")
    assert done.findings == FOUND and "Step: Download or build" not in done.log, done.log


@pytest.mark.parametrize("options", [[], ["--filter=blob:none"]])
@pytest.mark.parametrize("at", ["main", "topic", "merge"])
def test_the_action_fetches_what_a_clone_lacks(pull, at, options):
    pull.advance_base({"old.py": BAD})
    pull.repo.git("merge", "main")
    pull.repo.commit({"shop.py": BAD, "old.py": BAD + "SIZE = 1\n"})
    pull.advance_base({"other.py": CLEAN})
    clone = pull.clone(pull.repo.path.as_uri(), *options, at=at)
    done = pull.github(event="pull_request_target" if at == "main" else "pull_request", clone=clone)
    assert (done.status, done.findings) == (1, FOUND), done.log
    assert pull.github({"fail-on": "never"}, clone=clone).status == 0


def test_the_action_fetches_with_one_token_and_fails_if_it_cannot(pull):
    pull.repo.commit({"new.py": CLEAN})
    clone = pull.clone(pull.repo.path.as_uri())
    clone.git("remote", "set-url", "origin", f"{pull.host.url}/team/shop")
    clone.git("config", f"http.{pull.host.url}/.extraheader", "Authorization: Basic kept")
    pull.host.answers = {"/info/refs": (404, {})}
    done = pull.github(clone=clone)
    assert done.status == 2 and "cannot fetch" in done.log, done.log
    basic = base64.b64encode(b"x-access-token:job-token").decode()
    assert pull.host.requests[0][2].get_all("authorization") == [f"Basic {basic}"]


def serve_gitlab(pull):
    request = {
        "title": '","target_branch":"topic',
        "project_id": 1,
        "state": "opened",
        "sha": pull.head,
        "target_branch": pull.base,
    }
    pull.host.answers = {
        "/merge_requests/7": (200, request),
        "/projects/1": (200, {"default_branch": "main"}),
        "/user": (200, {"id": 2}),
        "/versions": (200, [{"head_commit_sha": pull.head}]),
        "/diffs": (200, [{"old_path": "shop.py", "new_path": "shop.py", "diff": PATCH}]),
    }


def test_gitlab_posts_once_it_has_a_token(pull):
    pull.repo.commit({"shop.py": BAD})
    serve_gitlab(pull)
    assert "Set OCR_FORGE_TOKEN" in pull.gitlab().log
    # A pipeline without merged results names the head in another variable.
    plain = {"CI_MERGE_REQUEST_SOURCE_BRANCH_SHA": "", "CI_COMMIT_SHA": pull.head}
    done = pull.gitlab({"forge-token": "own-token"} | plain)
    assert done.status == 1, done.log
    headers, thread = posted(pull, "/merge_requests/7/discussions")
    assert (headers["private-token"], thread["position"]["new_line"]) == ("own-token", 5)


@pytest.mark.parametrize("pipeline", [None, "topic"])
def test_gitlab_reads_the_policy_from_the_target_and_not_from_a_fork(pull, pipeline):
    pull.repo.commit({"shop.py": BAD} | WEAK)
    fork = pull.top / "fork/shop.git"
    pull.repo.git("clone", "--bare", ".", fork)
    for branch in ["main", "merge"]:
        pull.repo.git("push", fork, f"topic:refs/heads/{branch}")
    serve_gitlab(pull)
    done = pull.gitlab(OPEN, project="fork/shop", branch=pipeline)
    assert (done.status, done.findings) == (1, FOUND), done.log


def writes(pull):
    return [path.rsplit("/7/")[-1] for method, path, *_ in pull.host.requests if method != "GET"]


@pytest.mark.parametrize("post_args", ["", "--max-comments 5", "--no-status"])
def test_the_gitlab_job_is_the_only_status(pull, post_args):
    pull.repo.commit({"shop.py": BAD})
    serve_gitlab(pull)
    done = pull.gitlab(TOKEN | {"post-args": post_args})
    assert done.status == 1 and "could not post" not in done.log, done.log
    assert sorted(writes(pull)) == ["discussions", "notes"]


def test_an_installed_ocr_that_lacks_no_status_still_comments(pull):
    pull.repo.commit({"shop.py": BAD})
    serve_gitlab(pull)
    older = pull.top / "older-ocr"
    older.write_text(
        '#!/bin/sh\ncase "$*" in *--help*) exit;; *--no-status*) exit 2;; esac\nexec "$OCR" "$@"\n'
    )
    older.chmod(0o755)
    assert pull.gitlab(TOKEN | {"binary": str(older)}).status == 1
    assert "discussions" in writes(pull)


@pytest.fixture
def release_pull(tmp_path, source, host, request):
    """Its target is not the default branch, and has a problem of its own."""
    pull = Pull(tmp_path, source, host, base=getattr(request, "param", "release"))
    pull.repo.git("branch", "main")
    pull.advance_base({"old.py": BAD})
    pull.repo.git("merge", pull.base)
    pull.repo.commit({"shop.py": BAD})
    serve_gitlab(pull)
    return pull


@pytest.mark.parametrize("release_pull", ["release", "发布/$(false);'\"`false`&%s"], indirect=True)
@pytest.mark.parametrize("is_protected", ["false", "true"])
def test_a_branch_pipeline_reviews_its_request_against_the_target(release_pull, is_protected):
    pull = release_pull
    pull.host.tokens = {("PRIVATE-TOKEN", "own-token"), ("private-token", "own-token")}
    done = pull.gitlab(OPEN | TOKEN | {"CI_COMMIT_REF_PROTECTED": is_protected}, branch="topic")
    assert (done.status, done.findings) == (1, FOUND), done.log
    assert pull.host.requests[0][1] == "/api/v4/projects/team%2Fshop/merge_requests/7"
    assert posted(pull, "/merge_requests/7/discussions")[1]["position"]["new_line"] == 5
    assert "own-token" not in done.log


@pytest.mark.parametrize("token", [{}, {"forge-token": "expired"}])
def test_a_branch_pipeline_reads_the_target_with_the_job_token(release_pull, token):
    release_pull.host.tokens = {("JOB-TOKEN", "job-token")}
    done = release_pull.gitlab(OPEN | token, branch="topic")
    assert (done.status, done.findings) == (1, FOUND), done.log
    assert not writes(release_pull)


@pytest.mark.parametrize("token", [{}, TOKEN | {"post": "true"}])
@pytest.mark.parametrize("answer", [(404, {}), (200, {}), (200, "Sign in")])
def test_an_unknown_target_is_told_and_the_default_branch_stands_in(release_pull, answer, token):
    release_pull.host.answers["/merge_requests/7"] = answer
    done = release_pull.gitlab(OPEN | token, branch="topic")
    assert (done.status, sorted(done.findings)) == (1, [(RULE, "old.py"), *FOUND]), done.log
    assert "cannot read the target of team/shop!7" in done.log and "could not post" not in done.log
    assert not writes(release_pull)


def test_a_list_of_requests_in_another_shape_is_an_error(pull):
    done = pull.gitlab(TOKEN | {"CI_OPEN_MERGE_REQUESTS": "team/shop?a!7"}, branch="topic")
    assert done.status == 2 and "PROJECT!NUMBER" in done.log, done.log
    assert not pull.host.requests


def test_a_branch_with_no_request_is_reviewed_against_the_default_branch(pull):
    pull.repo.commit({"shop.py": BAD} | WEAK)
    done = pull.gitlab(TOKEN | {"post": "true"}, branch="topic")
    assert (done.status, done.findings) == (1, FOUND), done.log
    assert "No merge request is open" in done.log and "could not post" not in done.log
    assert not pull.host.requests


@pytest.mark.parametrize(("branch", "is_protected"), [("main", "false"), ("topic", "true")])
def test_a_target_branch_gets_an_empty_baseline_without_a_build(pull, branch, is_protected):
    pull.repo.commit({"shop.py": BAD})
    pull.advance_base({"old.py": BAD})
    unbuildable = {"binary": "", "RUSTC": "/missing"}
    done = pull.gitlab(unbuildable | {"CI_COMMIT_REF_PROTECTED": is_protected}, branch=branch)
    assert done.status == 0, done.log
    quality = done.folder.parent / TEMPLATE["artifacts"]["reports"]["codequality"]
    assert json.loads(quality.read_text()) == []
    assert not pull.host.requests


def test_a_branch_of_another_history_is_not_reviewed(pull):
    pull.repo.git("checkout", "--orphan", "pages")
    pull.repo.commit({"shop.py": BAD})
    done = pull.gitlab(branch="pages")
    assert done.status == 0 and "empty Code Quality report" in done.log, done.log
