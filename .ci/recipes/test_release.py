import yaml
from projects import ROOT

JOBS = yaml.safe_load((ROOT / ".github/workflows/release.yml").read_text())["jobs"]


def test_no_binary_ships_from_a_system_that_has_not_passed_the_tests():
    build, publish = JOBS["build"], JOBS["publish"]
    systems = {it["runner"].split("-")[0] for it in build["strategy"]["matrix"]["include"]}
    assert systems == {"ubuntu", "macos", "windows"} and build["runs-on"] == "${{ matrix.runner }}"
    commands = [it.get("run") or it["uses"] for it in build["steps"]]
    [upload] = [at for at, it in enumerate(commands) if "upload-artifact" in it]
    assert any(" test --workspace" in it and "--test" not in it for it in commands[:upload])
    assert publish["needs"] == "build"
    for part in [build, publish, *build["steps"]]:
        assert not {"if", "continue-on-error"} & set(part)
