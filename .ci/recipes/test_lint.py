import shutil

from jobs import ACTION, TEMPLATE
from projects import ROOT, Repo, run


def test_actionlint_passes_the_example_and_knows_the_inputs(tmp_path):
    repo = Repo(tmp_path / "shop")
    shutil.copy(ROOT / "action.yml", repo.path)
    example = (ROOT / "recipes/github-workflow.yml").read_text()
    # actionlint reads the inputs of local actions only.
    local = example.replace("OWNER/ocr@main", "./")
    repo.stage({".github/workflows/example.yml": example, ".github/workflows/local.yml": local})
    result = run(repo.path, "actionlint")
    assert result.returncode == 0, result.stdout

    repo.stage({".github/workflows/local.yml": local.replace("post-args:", "post-arg:")})
    assert 'input "post-arg" is not defined' in run(repo.path, "actionlint").stdout


def test_inline_scripts_pass_shellcheck_and_hold_no_expression(tmp_path):
    scripts = [it["run"] for it in ACTION["runs"]["steps"] if "run" in it]
    for script in [*scripts, "\n".join(TEMPLATE["script"])]:
        assert "${{" not in script
        (tmp_path / "script").write_text(f"#!/bin/bash\nset -e\n{script}")
        result = run(tmp_path, "shellcheck", "script")
        assert result.returncode == 0, result.stdout
