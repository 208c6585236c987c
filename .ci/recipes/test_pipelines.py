from string import Template

import pytest
from jobs import TEMPLATE
from pipelines import attempts, pipelines
from projects import example

IN_REQUESTS = {"if": '$CI_PIPELINE_SOURCE == "merge_request_event"'}
IN_DEFAULT = {"if": "$CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH"}
PROJECTS = {
    "branch jobs": {"test": {}},
    "request jobs": {"test": {"rules": [IN_REQUESTS]}},
    "request and default jobs": {"test": {"rules": [IN_REQUESTS, IN_DEFAULT]}},
    "both kinds": {"test": {}, "lint": {"rules": [IN_REQUESTS]}},
    "edge jobs": {"test": {}, "greet": {"stage": ".pre", "rules": [IN_REQUESTS]}},
    "no jobs": {},
}


def test_the_model_makes_the_duplicate_pipelines_that_gitlab_documents():
    assert pipelines(PROJECTS["both kinds"], "request") == {"branch": {"test"}, "request": {"lint"}}
    assert pipelines(PROJECTS["edge jobs"], "request") == {"branch": {"test"}}


@pytest.mark.parametrize("push", ["request", "branch", "default"])
@pytest.mark.parametrize("project", PROJECTS)
def test_ocr_joins_every_pipeline_and_makes_none(project, push):
    jobs = PROJECTS[project]
    joined = {kind: names | {"ocr"} for kind, names in pipelines(jobs, push).items()}
    assert pipelines(jobs | {"ocr": TEMPLATE}, push) == joined


def test_ocr_stays_out_of_a_tags_pipeline():
    assert pipelines({"test": {}, "ocr": TEMPLATE}, "tag") == {"tag": {"test"}}


def test_the_documented_settings_run_ocr_once_in_a_project_with_no_other_job():
    jobs = {"ocr": TEMPLATE | example("A project with no other job")["ocr"]}
    assert pipelines(jobs, "request") == {"request": {"ocr"}}
    assert pipelines(jobs, "default") == {"branch": {"ocr"}}


def test_a_requests_two_pipelines_take_turns_and_other_branches_do_not_wait():
    def groups(push):
        group = Template(TEMPLATE["resource_group"])
        return {group.substitute(it) for it in attempts(push).values()}

    assert len(groups("request")) == 1
    assert groups("request") != groups("default")
