"""Runs the steps of action.yml and of the GitLab template as the hosts' runners would."""

import json
import os
import re
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from host import Host
from projects import CLEAN, ROOT, Repo, run

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
TEMPLATE = yaml.safe_load((ROOT / "recipes/gitlab-ci.yml").read_text())["ocr"]


@dataclass
class Job:
    status: int
    log: str
    folder: Path
    summary: str = ""
    exit_code: str = ""

    @property
    def report(self) -> dict[str, Any]:
        return json.loads((self.folder / "report.json").read_text())

    @property
    def findings(self) -> list[tuple[str, str]]:
        return [(it["rule_id"], it["path"]) for it in self.report["findings"]]


class Pull:
    """Pull request 7 of team/shop, from the branch `topic`."""

    def __init__(self, top: Path, source: Repo, host: Host, base: str = "main") -> None:
        self.top, self.source, self.host, self.base = top, source, host, base
        self.action_repository = ""  # As for an Action that is used by its path.
        self.repo = Repo(top / "team/shop.git")
        self.repo.git("config", "uploadpack.allowFilter", "true")
        self.repo.commit({"shop.py": CLEAN})
        self.repo.git("branch", "--move", base)
        self.repo.git("switch", "--create", "topic")

    @property
    def head(self) -> str:
        return self.repo.git("rev-parse", "topic")

    def advance_base(self, files: dict[str, str]) -> None:
        self.repo.git("switch", self.base)
        self.repo.commit(files)
        self.repo.git("switch", "topic")

    def clone(self, url: str, *options: str, at: str = "merge") -> Repo:
        """One commit deep. `merge` is the merge of the head into the base."""
        self.repo.git("switch", "--force-create", "merge", self.base)
        self.repo.git("merge", "--no-ff", "--no-edit", "topic")
        self.repo.git("switch", "topic")
        clone = Repo(Path(tempfile.mkdtemp(dir=self.top)) / "work space")
        clone.git("remote", "add", "origin", url)
        clone.git("fetch", "--depth=1", *options, "origin", at)
        assert clone.git("rev-parse", "--is-shallow-repository") == "true"
        return clone

    def github(
        self,
        inputs: dict[str, str] | None = None,
        event: str = "pull_request",
        clone: Repo | None = None,
    ) -> Job:
        clone = clone or self.clone(self.repo.path.as_uri())
        clone.git("checkout", "FETCH_HEAD")
        temp = Path(tempfile.mkdtemp(dir=self.top))
        (temp / "event").write_text('{"pull_request": {"number": 7}}')
        is_pull = event.startswith("pull_request")
        context = {
            "github.action_repository": self.action_repository,
            "github.token": "job-token",
            "github.event_name": event,
            "github.event.pull_request.base.ref": self.base if is_pull else "",
            "github.event.pull_request.head.sha": self.head if is_pull else "",
            "runner.temp": str(temp),
        }

        def expand(text: str) -> str:
            return re.sub(r"\$\{\{ (\S+) \}\}", lambda it: context[it[1]], text)

        def holds(test: str) -> bool:
            if test.startswith("("):
                return any(map(holds, test[1:-1].split(" || ")))
            [(name, operator, value)] = re.findall(r"^(\S+) ([=!]=) '(.*)'$", test)
            return (context[name] == value) == (operator == "==")

        inputs = {"binary": os.environ["OCR"], "post": "false"} | (inputs or {})
        for name, declared in ACTION["inputs"].items():
            context[f"inputs.{name}"] = inputs.pop(name, expand(declared["default"]))
        assert not inputs
        output, summary = temp / "output", temp / "summary"
        summary.touch()
        env = {
            "GITHUB_ACTIONS": "true",
            "GITHUB_ACTION_PATH": str(self.source.path),
            "GITHUB_EVENT_PATH": str(temp / "event"),
            "GITHUB_OUTPUT": str(output),
            "GITHUB_REPOSITORY": "team/shop",
            "GITHUB_SERVER_URL": self.host.url,
            "GITHUB_STEP_SUMMARY": str(summary),
            "RUNNER_ARCH": "X64",
            "RUNNER_OS": "Linux",
            "RUNNER_TEMP": str(temp),
        }
        job = Job(0, "", temp / "ocr-report")
        for step in ACTION["runs"]["steps"]:
            if job.status or not all(map(holds, step["if"].split(" && "))):
                continue
            output.write_text("")
            job.log += f"Step: {step['name']}\n"
            if "uses" in step:
                path, key = expand(step["with"]["path"]), expand(step["with"]["key"])
                output.write_text(self.cache(step["uses"], path, self.top / key))
            else:
                own = {name: expand(value) for name, value in step.get("env", {}).items()}
                result = run(
                    clone.path, "bash", "-eo", "pipefail", "-c", step["run"], env=env | own
                )
                job.status, job.log = result.returncode, job.log + result.stdout
            for name, value in re.findall("(.*?)=(.*)", output.read_text()):
                context[f"steps.{step['id']}.outputs.{name}"] = value
        job.summary = summary.read_text()
        if "steps.review.outputs.exit-code" in context:
            job.exit_code = expand(ACTION["outputs"]["exit-code"]["value"])
        return job

    @staticmethod
    def cache(action: str, path: str, entry: Path) -> str:
        if action.startswith("actions/cache/save@"):
            shutil.copytree(path, entry)
            return ""
        if not entry.exists():
            return "cache-hit="
        shutil.copytree(entry, path)
        return "cache-hit=true"

    def gitlab(
        self,
        inputs: dict[str, str] | None = None,
        project: str = "team/shop",
        branch: str | None = None,
    ) -> Job:
        """In the pipeline of `branch`, or else in the request's merged results pipeline."""
        inputs = {"binary": os.environ["OCR"]} | (inputs or {})
        url = (self.top / f"{project}.git").as_uri()
        clone = self.clone(url, at=branch or "merge")
        if TEMPLATE["variables"].get("GIT_CHECKOUT") != "false":
            clone.git("checkout", "FETCH_HEAD")
        request = {
            "CI_MERGE_REQUEST_IID": "7",
            "CI_MERGE_REQUEST_PROJECT_PATH": "team/shop",
            "CI_MERGE_REQUEST_SOURCE_BRANCH_SHA": self.head,
            "CI_MERGE_REQUEST_TARGET_BRANCH_NAME": self.base,
        }
        env = TEMPLATE["variables"] | ({"CI_COMMIT_BRANCH": branch} if branch else request)
        env |= {
            "CI_API_V4_URL": f"{self.host.url}/api/v4",
            "CI_COMMIT_REF_PROTECTED": "false",
            "CI_COMMIT_SHA": clone.git("rev-parse", "FETCH_HEAD"),
            "CI_DEFAULT_BRANCH": "main",
            "CI_JOB_TOKEN": "job-token",
            "CI_PROJECT_PATH": project,
            "CI_REPOSITORY_URL": url,
            "CI_SERVER_URL": self.host.url,
            "GITLAB_CI": "true",
            "OCR_REPOSITORY": self.source.path.as_uri(),
            "TMPDIR": str(self.top),
        }
        for name, value in inputs.items():
            env[name if name.isupper() else "OCR_" + name.upper().replace("-", "_")] = value
        cached, kept = clone.path / TEMPLATE["cache"]["paths"][0], self.top / "cache"
        if kept.exists():
            shutil.copytree(kept, cached, dirs_exist_ok=True)
        result = run(clone.path, "bash", "-ec", "\n".join(TEMPLATE["script"]), env=env)
        if cached.exists():
            shutil.copytree(cached, kept, dirs_exist_ok=True)
        return Job(result.returncode, result.stdout, clone.path / TEMPLATE["artifacts"]["paths"][0])
