"""Each tool of `ocr mcp`, as the official client calls it."""

import re
import shutil

import pytest
from conftest import Agent, Shop
from mcp import Client

pytestmark = pytest.mark.anyio

INJECTION = {
    "path": "shop/views.py",
    "old_text": 'ping("localhost")',
    "new_text": 'ping(request.args["host"])',
}
UNVERIFIED = {"path": "shop/tools.py", "old_text": "=5", "new_text": "=5, verify=False"}


def first_id(answer: str) -> str:
    return str(re.findall(r"\[id (\w+)", answer)[0])


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_the_tools_are_listed_as_read_only_with_and_without_a_handshake(
    shop: Shop, mode: str
) -> None:
    async with Client(shop.server(), mode=mode) as client:
        tools = (await client.list_tools()).tools
        assert await Agent(client).ask("review") == (
            "Reviewed HEAD against main (0 files). No findings.\n"
        )
    names = "review check_edit callers callees routes search explain fix"
    assert [tool.name for tool in tools] == names.split()
    for tool in tools:
        assert tool.annotations and tool.annotations.read_only_hint
        assert all("description" in field for field in tool.input_schema["properties"].values())


async def test_review_follows_the_work_from_the_disk_into_a_branch(
    shop: Shop, agent: Agent
) -> None:
    shop.git("checkout", "--quiet", "-b", "topic")
    shop.replace("shop/tools.py", "def ping(host)", "def ping(host, tries)")
    broken = "\nshop/views.py:11:16: high impact/signature-change"
    answer = await agent.ask("review")
    assert answer.startswith("Reviewed uncommitted changes (1 file). 1 finding: 1 high.")
    assert broken in answer and "\n  caused by: shop/tools.py:6\n" in answer

    shop.commit()
    assert broken in await agent.ask("review")
    shop.replace("shop/views.py", '"localhost"', '"localhost", 3')
    assert "No findings." in await agent.ask("review", base="main")
    assert broken in await agent.ask("review", base="main", head="topic", paths=["shop"])
    assert "no commit called `mian`" in await agent.refusal("review", base="mian")


async def test_an_edit_is_checked_against_the_files_as_they_are_now(
    shop: Shop, agent: Agent
) -> None:
    answer = await agent.ask("check_edit", edits=[INJECTION])
    assert re.search(r"\nshop/tools.py:7:\d+: .* security/command-injection", answer)
    assert "\n  source: shop/views.py:11: " in answer
    assert shop.git("status", "--porcelain") == ""

    shop.replace("shop/tools.py", "import os", "import os, shlex")
    shop.replace("shop/tools.py", "+ host", "+ shlex.quote(host)")
    assert "command-injection" not in await agent.ask("check_edit", edits=[INJECTION])


async def test_edits_can_create_delete_build_on_each_other_or_be_a_diff(
    shop: Shop, agent: Agent
) -> None:
    created = {"path": "shop/jobs.py", "new_text": "from shop.tools import ping\n\nping('a')\n"}
    slip = {"path": str(shop.root / "shop/jobs.py"), "old_text": "ping('", "new_text": "pign('"}
    assert "(1 file). No findings." in await agent.ask("check_edit", edits=[created])
    assert "\nshop/jobs.py:3:1: " in await agent.ask("check_edit", edits=[created, slip])
    deleted = await agent.ask("check_edit", edits=[{"path": "shop/tools.py", "delete": True}])
    assert "impact/removed-symbol" in deleted

    shop.replace("shop/tools.py", "=5", "=5, verify=False")
    diff = shop.git("diff")
    shop.git("checkout", "--quiet", ".")
    assert "\nshop/tools.py:11:48: high " in await agent.ask("check_edit", diff=diff)


async def test_a_file_that_was_just_created_or_ignored_counts_at_once(
    shop: Shop, agent: Agent
) -> None:
    renamed = {"path": "shop/tools.py", "old_text": "def fetch", "new_text": "def download"}
    assert "No findings." in await agent.ask("check_edit", edits=[renamed])
    shop.write("jobs/night.py", "from shop.tools import fetch\n")
    assert "\njobs/night.py:1:" in await agent.ask("check_edit", edits=[renamed])
    shop.write(".git/info/exclude", "jobs\n")
    assert "No findings." in await agent.ask("check_edit", edits=[renamed])


async def test_null_stands_for_no_argument_and_a_link_for_the_root(
    shop: Shop, agent: Agent
) -> None:
    link = shop.root.with_name("link")
    link.symlink_to(shop.root)
    edit = {**UNVERIFIED, "path": str(link / "shop/tools.py"), "delete": None}
    answer = await agent.ask("check_edit", edits=[edit], diff=None, page=None)
    assert "\nshop/tools.py:11:48: high " in answer


async def test_an_edit_fits_a_file_with_a_byte_order_mark_and_crlf(
    shop: Shop, agent: Agent
) -> None:
    text = (shop.root / "shop/tools.py").read_text()
    shop.write("shop/tools.py", "\ufeff" + text.replace("\n", "\r\n"))
    old = "(url):\n    return requests.get(url, "
    edit = {"path": "shop/tools.py", "old_text": old, "new_text": old + "verify=False, "}
    assert "\nshop/tools.py:11:37: high " in await agent.ask("check_edit", edits=[edit])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({}, "give either `edits` or `diff`"),
        ({"edit": []}, "unknown field `edit`"),
        ({"edits": [{**UNVERIFIED, "delete": "no"}]}, "edits[0].delete: invalid type"),
        ({"edits": [{"path": "shop/tools.py"}]}, "give `new_text`"),
        ({"edits": [{**UNVERIFIED, "old_text": "absent"}]}, "is not in it"),
        ({"edits": [{**UNVERIFIED, "old_text": "def"}]}, "occurs 2 times in it"),
        ({"edits": [{**UNVERIFIED, "path": "shop/tool.py"}]}, "it does not exist"),
        ({"edits": [{**UNVERIFIED, "path": "shop"}]}, "it is a folder"),
        ({"edits": [UNVERIFIED], "page": 2}, "there is no page 2"),
        ({"diff": "not a diff"}, "diff"),
    ],
)
async def test_a_wrong_edit_is_refused_with_its_cause(
    agent: Agent, arguments: dict[str, object], cause: str
) -> None:
    assert cause in await agent.refusal("check_edit", **arguments)


async def test_callers_and_callees(agent: Agent) -> None:
    assert await agent.ask("callers", name="ping") == (
        "Found 1 use of 1 function.\n"
        "ping at shop/tools.py:6: def ping(host):\n"
        '  shop/views.py:11 (in status): return str(ping("localhost"))\n'
    )
    callees = await agent.ask("callees", name="shop/views.py:11")
    assert "\n  line 11: ping at shop/tools.py:6: def ping(host):\n" in callees
    assert "  line 7: os.system (library)\n" in await agent.ask("callees", name="tools.ping")
    assert "declares no function `pong`" in await agent.refusal("callers", name="pong")


async def test_routes_with_their_guards(agent: Agent) -> None:
    guarded = "POST /admin/reset -> reset at shop/views.py:14; guards: login_required\n"
    unguarded = "GET /status -> status at shop/views.py:9; guards: none\n"
    assert await agent.ask("routes") == f"Found 2 routes.\n{unguarded}{guarded}"
    assert await agent.ask("routes", unguarded=True) == f"Found 1 route.\n{unguarded}"
    assert await agent.ask("routes", route="/admin", paths=["shop"]) == f"Found 1 route.\n{guarded}"


async def test_a_long_search_comes_in_pages_that_hold_every_match(shop: Shop, agent: Agent) -> None:
    shop.write("many.js", "".join(f"audit({number}, user); // audit(0)\n" for number in range(400)))
    lines: list[str] = []
    for page in range(1, 10):
        answer = await agent.ask("search", pattern="audit($N, ...)", page=page)
        assert answer.startswith("Found 400 matches.\n") and len(answer) < 8200
        lines += re.findall(r"^many\.js:(\d+):1: ", answer, re.MULTILINE)
        if f'"page": {page + 1}' not in answer:
            break
    assert page > 1 and lines == [str(number + 1) for number in range(400)]
    in_python = await agent.ask("search", pattern="audit(...)", languages=["python"])
    assert in_python == "Found 0 matches.\n"
    assert "did you mean `python`" in await agent.refusal("search", pattern="f()", languages=["py"])


async def test_explain_gives_the_flow_and_the_rule(agent: Agent) -> None:
    finding = first_id(await agent.ask("check_edit", edits=[INJECTION]))
    explained = await agent.ask("explain", id=finding)
    assert "= flow: 1. shop/views.py:11: " in explained and "\n## What to do\n" in explained
    rule = await agent.ask("explain", id="command-injection")
    assert rule.startswith("# security/command-injection\n") and rule in explained
    assert "has no fix" in await agent.refusal("fix", id=finding)
    assert "no recent finding" in await agent.refusal("explain", id="00000000")
    assert "did you mean" in await agent.refusal("explain", id="security/comand-injection")


async def test_a_fix_is_a_patch_that_git_applies(shop: Shop, agent: Agent) -> None:
    proposed = first_id(await agent.ask("check_edit", edits=[UNVERIFIED]))
    assert "on top of the proposed edit" in await agent.ask("fix", id=proposed)

    shop.replace("shop/tools.py", "=5", "=5, verify=False")
    assert "on top of" not in await agent.ask("fix", id=proposed)
    finding = first_id(await agent.ask("review"))
    (shop.root.parent / "fix.diff").write_text(await agent.ask("fix", id=finding))
    shop.git("apply", "../fix.diff")
    assert "No findings." in await agent.ask("review")
    for tool in ("fix", "explain"):
        assert "the finding is gone" in await agent.refusal(tool, id=finding)


async def test_a_saved_rule_counts_at_once_and_a_broken_one_is_named(
    shop: Shop, agent: Agent
) -> None:
    edit = {"path": "job.py", "new_text": "import time\n\ntime.sleep(1)\n"}
    assert "No findings." in await agent.ask("check_edit", edits=[edit])
    rule = (
        "{ id: team/sleep, severity: low, message: It sleeps, match: { code: 'time.sleep($_)' } }"
    )
    shop.write(".ocr/rules/sleep.yaml", rule)
    assert "low team/sleep" in await agent.ask("check_edit", edits=[edit])
    shop.write(".ocr/rules/sleep.yaml", rule.replace("low", "lwo"))
    assert ".ocr/rules/sleep.yaml:1" in await agent.refusal("check_edit", edits=[edit])


async def test_without_git_all_but_review_works(shop: Shop) -> None:
    shutil.rmtree(shop.root / ".git")
    (shop.root / ".ocr").mkdir()
    async with Client(shop.server()) as client:
        agent = Agent(client)
        assert "command-injection" in await agent.ask("check_edit", edits=[INJECTION])
        assert "is not in a git repository" in await agent.refusal("review")
