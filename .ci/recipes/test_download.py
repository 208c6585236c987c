"""The recipes get a release from a stand-in host, with no Rust on the path."""

import base64
import json
import os
import shutil
import ssl
import subprocess
import threading
from collections.abc import Callable
from pathlib import Path

import pytest
from host import Host
from jobs import Job, Pull
from projects import BAD, CLEAN, ROOT, RULE, VERSION, Repo, run

RELEASE = f"/tools/ocr/releases/download/v{VERSION}"
ARCHIVE = f"ocr-{VERSION}-{os.uname().machine}-unknown-linux-gnu.tar.gz"
SUMS = f"{RELEASE}/SHA256SUMS"
TRIES_TO_BUILD = "building ocr needs Rust"


def write_script(path: Path, body: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


def succeeds(folder: Path, *command: str | Path) -> None:
    result = run(folder, *command)
    assert result.returncode == 0, result.stdout


@pytest.fixture(scope="module")
def path_without_rust(tmp_path_factory: pytest.TempPathFactory) -> str:
    links = tmp_path_factory.mktemp("path")
    for folder in filter(Path.is_dir, map(Path, os.get_exec_path())):
        for program in folder.iterdir():
            link = links / program.name
            if not program.name.startswith(("cargo", "rust")) and not link.is_symlink():
                link.symlink_to(program.absolute())
    return str(links)


@pytest.fixture(scope="module")
def archive(tmp_path_factory: pytest.TempPathFactory, environment: None) -> Path:
    """Made as the release workflow makes it, of a script that starts $OCR."""
    folder = tmp_path_factory.mktemp("archive")
    write_script(folder / "ocr", '[ -z "$BROKEN" ] || exit 127\nexec "$OCR" "$@"')
    target = ARCHIVE.removeprefix(f"ocr-{VERSION}-").removesuffix(".tar.gz")
    succeeds(ROOT, ".ci/package/archive", folder / "ocr", target, folder)
    return folder / ARCHIVE


class Release:
    """The repository tools/ocr on the host, whose newest commit is released."""

    def __init__(self, top: Path, source: Repo, host: Host, archive: Path) -> None:
        self.top, self.host, self.url = top, host, f"{host.url}/tools/ocr"
        self.source, self.files = Repo(top / "ocr"), top / "dist"
        self.source.git("pull", source.path, "main")
        self.files.mkdir()
        shutil.copy(archive, self.files)
        self.publish()

    def publish(self) -> None:
        succeeds(self.source.path, ROOT / ".ci/package/sums", self.files)
        for file in self.files.iterdir():
            # GitHub keeps a release's files elsewhere.
            stored = f"/storage/{file.name}"
            self.host.files[f"{RELEASE}/{file.name}"] = (302, b"", {"location": stored})
            self.host.files[stored] = (200, file.read_bytes(), {})

    def install(self, url: str = "", **env: str) -> subprocess.CompletedProcess[str]:
        script = self.source.path / "recipes/install.sh"
        return run(self.top, script, "my tools", url or self.url, env=env)

    def check_builds(self, cause: str, url: str = "", **env: str) -> None:
        log = self.install(url, **env).stdout
        assert cause in log and TRIES_TO_BUILD in log, log
        assert not self.installed

    def check_fails(self, cause: str, **env: str) -> None:
        done = self.install(**env)
        assert done.returncode == 2 and cause in done.stdout, done.stdout
        assert TRIES_TO_BUILD not in done.stdout and not self.installed

    @property
    def installed(self) -> list[str]:
        return [it.name for it in self.top.glob("my tools/bin/*")]

    @property
    def downloads(self) -> int:
        return [it[1] for it in self.host.requests].count(f"/storage/{ARCHIVE}")


@pytest.fixture
def release(
    tmp_path: Path,
    source: Repo,
    host: Host,
    archive: Path,
    path_without_rust: str,
    monkeypatch: pytest.MonkeyPatch,
) -> Release:
    release = Release(tmp_path, source, host, archive)
    monkeypatch.setenv("PATH", path_without_rust)
    # The host serves no git, so git reads that address from the folder.
    monkeypatch.setenv("GIT_CONFIG_COUNT", "1")
    monkeypatch.setenv("GIT_CONFIG_KEY_0", f"url.{release.source.path.as_uri()}.insteadOf")
    monkeypatch.setenv("GIT_CONFIG_VALUE_0", release.url)
    return release


@pytest.mark.parametrize("end", ["", "/", ".git"])
def test_the_release_of_these_sources_is_installed(release: Release, end: str) -> None:
    done = release.install(release.url + end)
    assert (done.returncode, release.installed) == (0, ["ocr"]), done.stdout
    assert run(release.top, "my tools/bin/ocr", "--version").stdout == f"ocr {VERSION}\n"


def test_a_copy_without_git_or_with_other_docs_or_line_ends_is_the_same(release: Release) -> None:
    release.source.stage({"README.md": "Later.\n"})
    shutil.rmtree(release.source.path / ".git")
    main = release.source.path / "ocr-cli/main.rs"
    main.write_bytes(main.read_bytes().replace(b"\n", b"\r\n"))
    assert release.install().returncode == 0


@pytest.mark.parametrize("name", ["ocr-cli/main.rs", "ocr-rules/new.yaml", "Cargo.lock"])
def test_a_later_commit_of_the_same_version_is_built(release: Release, name: str) -> None:
    release.source.commit({name: "# Later.\n"})
    release.check_builds("built from other sources")
    assert release.downloads == 0


@pytest.mark.parametrize(
    ("status", "kind", "cause"),
    [(404, "text/html", "no release"), (401, "", "sign-in"), (200, "text/html", "sign-in")],
)
def test_no_release_means_a_build(release: Release, status: int, kind: str, cause: str) -> None:
    release.host.files[SUMS] = (status, b"<html>", {"content-type": kind})
    release.check_builds(cause)


def test_a_system_that_the_release_does_not_serve_builds(release: Release) -> None:
    release.check_builds("does not run here", BROKEN="1")
    (release.files / ARCHIVE).unlink()
    release.publish()
    release.check_builds("has none for")
    write_script(release.top / "bin/uname", "echo Plan9")
    release.check_builds("none for Plan9", PATH=f"{release.top}/bin:{os.environ['PATH']}")


def test_nothing_is_asked_for_a_folder_or_when_told_to_build(release: Release) -> None:
    release.check_builds("Building", url=str(release.source.path))
    release.check_builds("Building", OCR_RELEASES="none")
    assert not release.host.requests


@pytest.mark.parametrize(
    ("path", "answer", "cause"),
    [
        (f"/storage/{ARCHIVE}", (200, b"other", {}), "but SHA256SUMS says"),
        (f"/storage/{ARCHIVE}", (200, b"cut", {"content-length": "9"}), "cannot fetch"),
        (f"/storage/{ARCHIVE}", (404, b"", {}), "though the release lists it"),
        (SUMS, (200, b"", {}), "not a list of sums"),
        (SUMS, (200, b"abc  SOURCES\n", {}), "not a list of sums"),
        (SUMS, (503, b"<html>", {"content-type": "text/html"}), "answers 503"),
        (SUMS, (429, b"", {}), "answers 429"),
    ],
)
def test_a_bad_answer_is_an_error_and_never_a_build(
    release: Release, path: str, answer: tuple[int, bytes, dict[str, str]], cause: str
) -> None:
    release.host.files[path] = answer
    release.check_fails(cause)


def test_a_host_that_is_down_is_an_error(release: Release) -> None:
    release.host.shutdown()
    release.host.server_close()
    release.check_fails("OCR_RELEASES=none")


def test_a_binary_of_another_version_is_an_error(release: Release) -> None:
    write_script(release.top / "older", "echo ocr 0.0.1")
    release.check_fails("calls itself ocr 0.0.1", OCR=str(release.top / "older"))


@pytest.mark.parametrize("address", ["mirror/ocr", '{}/"a', "{}/a\\b", "{}\nverbose"])
def test_a_mirrors_address_must_be_a_url(release: Release, address: str) -> None:
    release.check_fails("must be an HTTP(S) URL", OCR_RELEASES=address.format(release.url))
    assert not release.host.requests


def test_https_is_verified_and_never_left(release: Release) -> None:
    request = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=host"
    succeeds(release.top, "openssl", *request.split(), "-addext", "subjectAltName=IP:127.0.0.1")
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(release.top / "cert.pem", release.top / "key.pem")
    with Host() as secure:
        secure.socket = tls.wrap_socket(secure.socket, server_side=True)
        threading.Thread(target=secure.serve_forever, args=[0.01], daemon=True).start()
        env = {
            "OCR_RELEASES": f"https://127.0.0.1:{secure.server_port}/tools/ocr/releases/download"
        }
        release.check_fails("certificate", **env)
        env["CURL_CA_BUNDLE"] = str(release.top / "cert.pem")
        secure.files[SUMS] = (302, b"", {"location": release.host.url + SUMS})
        release.check_fails("cannot fetch", **env)
        secure.files = release.host.files
        assert release.install(**env).returncode == 0
        secure.shutdown()
    assert not release.host.requests


def test_a_mirror_gets_its_password_and_the_log_does_not(release: Release) -> None:
    mirror = release.url.replace("://", "://ci:hunter2@") + "/releases/download/"
    done = release.install("/a/folder", OCR_RELEASES=mirror)
    assert done.returncode == 0 and "hunter2" not in done.stdout, done.stdout
    basic = base64.b64encode(b"ci:hunter2").decode()
    assert release.host.requests[0][2]["authorization"] == f"Basic {basic}"


@pytest.mark.parametrize("url", ["git@github.com:a/ocr.git", "ssh://git@github.com/a/ocr"])
def test_an_ssh_address_of_github_leads_to_its_releases(release: Release, url: str) -> None:
    write_script(release.top / "bin/curl", "cat >&2; echo 404")
    asked = f'"https://github.com/a/ocr/releases/download/v{VERSION}/SHA256SUMS"'
    release.check_builds(asked, url=url, PATH=f"{release.top}/bin:{os.environ['PATH']}")


def test_no_curlrc_is_read(release: Release) -> None:
    (release.top / ".curlrc").write_text('header = "X-From: curlrc"\n')
    assert release.install(HOME=str(release.top), CURL_HOME=str(release.top)).returncode == 0
    assert not any("X-From" in it[2] for it in release.host.requests)


Start = Callable[[dict[str, str]], Job]


@pytest.fixture(params=["github", "gitlab"])
def job(request: pytest.FixtureRequest, release: Release) -> Start:
    pull = Pull(release.top, release.source, release.host)
    pull.action_repository = "tools/ocr"
    pull.repo.commit({"shop.py": BAD})
    if request.param == "github":
        return lambda inputs: pull.github({"binary": ""} | inputs)
    return lambda inputs: pull.gitlab({"binary": "", "repository": release.url} | inputs)


def test_a_job_downloads_once_and_reviews(release: Release, job: Start) -> None:
    for _ in range(2):
        done = job({})
        assert (done.status, done.findings) == (1, [(RULE, "shop.py")]), done.log
    assert release.downloads == 1
    assert not any("authorization" in it[2] for it in release.host.requests)


def test_a_job_stops_at_a_wrong_sum_and_caches_nothing(release: Release, job: Start) -> None:
    release.host.files[f"/storage/{ARCHIVE}"] = (200, b"other", {})
    done = job({})
    assert done.status == 2 and "but SHA256SUMS says" in done.log, done.log
    assert TRIES_TO_BUILD in job({"releases": "none"}).log
    release.publish()
    assert job({}).status == 1


def test_the_hook_downloads_once_from_ocrs_own_repository(
    release: Release, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("PRE_COMMIT_HOME", str(release.top / "pre-commit"))
    revision = release.source.git("rev-parse", "HEAD")
    config = {"repos": [{"repo": release.url, "rev": revision, "hooks": [{"id": "ocr"}]}]}
    shop, tree = Repo(release.top / "shop"), release.top / "tree"
    shop.git("remote", "add", "origin", f"{release.host.url}/team/shop")
    shop.commit({".pre-commit-config.yaml": json.dumps(config), "shop.py": CLEAN})
    succeeds(shop.path, "pre-commit", "install")
    # In a linked working tree, git gives its hooks a GIT_DIR.
    shop.git("worktree", "add", tree)
    for text, code, word in [(BAD, 1, RULE), (CLEAN + "SIZE = 1\n", 0, "Passed")]:
        (tree / "shop.py").write_text(text)
        done = run(tree, "git", "commit", "--all", "--message=Edit")
        assert done.returncode == code and word in done.stdout, done.stdout
    assert release.downloads == 1
    assert not any("/team/" in it[1] for it in release.host.requests)
