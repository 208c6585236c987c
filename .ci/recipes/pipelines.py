"""A model of which pipelines GitLab makes for a push, by its YAML reference:

- A push tries a branch pipeline and, if a request is open, a merge request pipeline.
- A job with `rules` joins if one matches. A job without joins all but merge request pipelines.
- A pipeline with jobs in `.pre` and `.post` only is not made. `needs` plays no part in that.

It knows no `when`, `only`, `workflow` or execution policy, and refuses rules that it cannot read.
"""

import re
from typing import Any

Jobs = dict[str, dict[str, Any]]


def matches(rule: dict[str, str], variables: dict[str, str]) -> bool:
    assert set(rule) == {"if"}
    parts = re.fullmatch(r'\$(\w+)(?: == (?:"(\w*)"|\$(\w+)))?', rule["if"])
    assert parts
    name, text, other = parts.groups()
    if text is None and other is None:
        return bool(variables.get(name))
    return variables.get(name) == (variables.get(other) if other else text)


def joins(job: dict[str, Any], variables: dict[str, str]) -> bool:
    if "rules" in job:
        return any(matches(it, variables) for it in job["rules"])
    return variables["CI_PIPELINE_SOURCE"] != "merge_request_event"


def attempts(push: str) -> dict[str, dict[str, str]]:
    """The variables of each pipeline that is tried for `request`, `branch`, `default` or `tag`."""
    ref = {"default": "main", "tag": "v1"}.get(push, "topic")
    common = {"CI_COMMIT_REF_SLUG": ref, "CI_DEFAULT_BRANCH": "main", "CI_PIPELINE_SOURCE": "push"}
    if push == "tag":
        return {"tag": common | {"CI_COMMIT_TAG": ref}}
    if push != "request":
        return {"branch": common | {"CI_COMMIT_BRANCH": ref}}
    common["CI_OPEN_MERGE_REQUESTS"] = "team/shop!7"
    request = {"CI_PIPELINE_SOURCE": "merge_request_event", "CI_MERGE_REQUEST_IID": "7"}
    return {"branch": common | {"CI_COMMIT_BRANCH": ref}, "request": common | request}


def pipelines(jobs: Jobs, push: str) -> dict[str, set[str]]:
    made = {}
    for kind, variables in attempts(push).items():
        names = {name for name, job in jobs.items() if joins(job, variables)}
        if {jobs[it].get("stage", "test") for it in names} - {".pre", ".post"}:
            made[kind] = names
    return made
