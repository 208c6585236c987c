//! Which pull request, on which host.

use std::fmt;

use percent_encoding::percent_decode_str;
use serde_json::Value;
use url::Url;

use crate::Error;

const SHAPES: &str = "a pull request's URL ends in /OWNER/REPO/pull/N (GitHub), \
                      /OWNER/REPO/pulls/N (Gitea, Forgejo) or /PROJECT/-/merge_requests/N (GitLab)";

/// A kind of code host.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum HostKind {
    /// GitHub, or GitHub Enterprise.
    GitHub,
    /// GitLab.
    GitLab,
    /// Gitea or Forgejo.
    Gitea,
}

/// A pull request or a merge request. It displays as its URL.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PullRequest {
    pub(crate) kind: HostKind,
    pub(crate) api: Url,
    pub(crate) repository: String,
    pub(crate) number: u64,
    server: Url,
}

/// How a pull request stands.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct PullState {
    /// Its last commit.
    pub head: String,
    /// Where the target repository keeps that commit, also for a fork.
    pub head_ref: String,
    /// The branch that it is to be merged into.
    pub base_branch: String,
    /// Who opened it.
    pub author: String,
    /// It is neither merged nor closed.
    pub is_open: bool,
    /// It is marked as not ready.
    pub is_draft: bool,
    /// Its title, a blank line and its body.
    pub description: String,
    pub(crate) status_name: String,
}

impl PullRequest {
    /// Pull request `number` of `repository`, which is `owner/name`, on the host at `server`.
    pub fn new(kind: HostKind, server: &str, repository: &str, number: u64) -> Result<Self, Error> {
        let (server, api) = locate(kind, server, repository)?;
        Ok(PullRequest { kind, api, repository: repository.to_owned(), number, server })
    }

    /// From the address of its page, whose shape tells the kind of host.
    pub fn from_url(url: &str) -> Result<Self, Error> {
        let url = web_url(url)?;
        let path = percent_decode_str(url.path()).decode_utf8_lossy();
        let parts: Vec<&str> = path.split('/').filter(|it| !it.is_empty()).collect();
        let found = parts.windows(2).enumerate().rev().find_map(|(at, pair)| {
            let (kind, names) = match (pair[0], &parts[..at]) {
                ("pull", [.., _, _]) => (HostKind::GitHub, at - 2..at),
                ("pulls", [.., _, _]) => (HostKind::Gitea, at - 2..at),
                ("merge_requests", [.., "-"]) => (HostKind::GitLab, 0..at - 1),
                _ => return None,
            };
            Some((kind, names, pair[1].parse().ok()?))
        });
        let (kind, names, number) = found.ok_or_else(|| Error::Setup(SHAPES.to_owned()))?;
        let server =
            format!("{}/{}", url.origin().ascii_serialization(), parts[..names.start].join("/"));
        PullRequest::new(kind, &server, &parts[names].join("/"), number)
    }

    /// The one that this CI job runs for. `variable` reads the environment.
    pub fn from_ci(variable: &dyn Fn(&str) -> Option<String>) -> Result<Self, Error> {
        let missing = || Error::Setup("this is not the CI job of a pull request".to_owned());
        let read = |name: &str| variable(name).filter(|it| !it.is_empty()).ok_or_else(missing);
        let is_set = |name: &str| read(name).is_ok();
        if is_set("GITLAB_CI") {
            // A branch's pipeline lists its requests as `team/shop!7,team/shop!3`, the newest first.
            let name = match read("CI_MERGE_REQUEST_IID") {
                Ok(number) => format!("{}!{number}", read("CI_MERGE_REQUEST_PROJECT_PATH")?),
                Err(_) => read("CI_OPEN_MERGE_REQUESTS")?,
            };
            let (project, number) =
                name.split(',').next().and_then(|it| it.split_once('!')).ok_or_else(missing)?;
            let number = number.parse().map_err(|_| missing())?;
            return PullRequest::new(HostKind::GitLab, &read("CI_SERVER_URL")?, project, number);
        }
        let event = read("GITHUB_EVENT_PATH").ok().and_then(|it| std::fs::read(it).ok());
        let event: Value =
            event.and_then(|it| serde_json::from_slice(&it).ok()).unwrap_or_default();
        let is_pull_comment = event["issue"]["pull_request"].is_object();
        let numbers = [
            if is_pull_comment { &event["issue"]["number"] } else { &Value::Null },
            &event["pull_request"]["number"],
            &event["workflow_run"]["pull_requests"][0]["number"],
        ];
        let in_ref =
            || read("GITHUB_REF").ok()?.strip_prefix("refs/pull/")?.split('/').next()?.parse().ok();
        let number =
            numbers.into_iter().find_map(Value::as_u64).or_else(in_ref).ok_or_else(missing)?;
        // Their runners set GitHub's variables too.
        let is_gitea = is_set("GITEA_ACTIONS") || is_set("FORGEJO_ACTIONS");
        let kind = if is_gitea { HostKind::Gitea } else { HostKind::GitHub };
        PullRequest::new(kind, &read("GITHUB_SERVER_URL")?, &read("GITHUB_REPOSITORY")?, number)
    }

    /// The same pull request, on a host whose top page is at `server`. A GitLab below a path needs it.
    pub fn on_server(&self, server: &str) -> Result<Self, Error> {
        let prefix = format!("{}/", web_url(server)?.path().trim_matches('/'));
        let below = self.repository.strip_prefix(&prefix).filter(|_| self.kind == HostKind::GitLab);
        PullRequest::new(self.kind, server, below.unwrap_or(&self.repository), self.number)
    }

    /// Its kind of host.
    pub fn kind(&self) -> HostKind {
        self.kind
    }

    /// Its repository, as `owner/name`.
    pub fn repository(&self) -> &str {
        &self.repository
    }

    /// Its number in that repository.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The host's top page, with no `/` at its end.
    pub fn server(&self) -> &str {
        self.server.as_str().trim_end_matches('/')
    }
}

impl fmt::Display for PullRequest {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = match self.kind {
            HostKind::GitHub => "pull",
            HostKind::GitLab => "-/merge_requests",
            HostKind::Gitea => "pulls",
        };
        write!(out, "{}/{}/{word}/{}", self.server(), self.repository, self.number)
    }
}

/// The host's top page and its API, if `repository` can be a name there.
pub(crate) fn locate(kind: HostKind, server: &str, repository: &str) -> Result<(Url, Url), Error> {
    let server = web_url(server)?;
    let names: Vec<&str> = repository.split('/').collect();
    let is_name = |name: &&str| {
        !matches!(*name, "" | "." | "..")
            && name.chars().all(|it| it.is_ascii_alphanumeric() || "._-+".contains(it))
    };
    if !names.iter().all(is_name) || names.len() < 2 || names.len() > 2 && kind != HostKind::GitLab
    {
        return Err(Error::Setup("the repository's name is not OWNER/NAME".to_owned()));
    }
    let (top, host) =
        (server.as_str().trim_end_matches('/'), server.host_str().unwrap_or_default());
    let api = match kind {
        HostKind::GitHub if host == "github.com" || host.ends_with(".ghe.com") => {
            format!("https://api.{host}")
        }
        HostKind::GitHub => format!("{top}/api/v3"),
        HostKind::GitLab => format!("{top}/api/v4"),
        HostKind::Gitea => format!("{top}/api/v1"),
    };
    Ok((server, web_url(&api)?))
}

/// The error does not repeat the URL, which may be a secret.
pub(crate) fn web_url(text: &str) -> Result<Url, Error> {
    match Url::parse(text.trim()).ok().filter(|it| matches!(it.scheme(), "http" | "https")) {
        Some(url) if url.username().is_empty() && url.password().is_none() => Ok(url),
        Some(_) => Err(Error::Setup("a URL must not contain a user name or password".to_owned())),
        None => Err(Error::Setup("a URL must start with https:// or http://".to_owned())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_tells_the_host_and_its_api() {
        for (page, api, repository) in [
            ("https://github.com/a/b/pull/7/files?w=1#x", "https://api.github.com/", "a/b"),
            ("https://corp.ghe.com/a/pull/pull/7", "https://api.corp.ghe.com/", "a/pull"),
            ("https://git.test/a/b/pull/7", "https://git.test/api/v3", "a/b"),
            ("http://git.test:81/sub/a/b/pulls/7/", "http://git.test:81/sub/api/v1", "a/b"),
            (
                " https://git.test/a/b/c/-/merge_requests/7/diffs",
                "https://git.test/api/v4",
                "a/b/c",
            ),
        ] {
            let pull = PullRequest::from_url(page).unwrap();
            assert_eq!((pull.api.as_str(), &*pull.repository, pull.number), (api, repository, 7));
        }
        for page in
            ["a/b/pull/7", "https://git.test/a/b/issues/7", "https://u:p@git.test/a/b/pull/7"]
        {
            assert!(PullRequest::from_url(page).is_err(), "{page}");
        }
        let below = PullRequest::from_url("https://git.test/lab/a/b/-/merge_requests/7").unwrap();
        let below = below.on_server("https://git.test/lab").unwrap();
        assert_eq!(
            (below.api.as_str(), &*below.repository),
            ("https://git.test/lab/api/v4", "a/b")
        );
    }

    #[test]
    fn a_job_finds_its_pull_request() {
        let find = |variables: &str| {
            let read = |name: &str| {
                variables
                    .split(' ')
                    .find_map(|it| it.strip_prefix(name)?.strip_prefix('='))
                    .map(str::to_owned)
            };
            PullRequest::from_ci(&read).map(|it| it.to_string()).ok()
        };
        let actions =
            "GITHUB_SERVER_URL=https://git.test GITHUB_REPOSITORY=a/b GITHUB_REF=refs/pull/7/merge";
        assert_eq!(find(actions).unwrap(), "https://git.test/a/b/pull/7");
        assert_eq!(
            find(&format!("{actions} GITEA_ACTIONS=true")).unwrap(),
            "https://git.test/a/b/pulls/7"
        );
        assert_eq!(find(&actions.replace("pull/7/merge", "heads/main")), None);
        let gitlab = "GITLAB_CI=true CI_SERVER_URL=https://git.test CI_MERGE_REQUEST_PROJECT_PATH=a/b/c CI_MERGE_REQUEST_IID=7";
        assert_eq!(find(gitlab).unwrap(), "https://git.test/a/b/c/-/merge_requests/7");
        assert_eq!(find(&gitlab.replace("IID=7", "IID=")), None);
        let branch =
            "GITLAB_CI=true CI_SERVER_URL=https://git.test CI_OPEN_MERGE_REQUESTS=a/b!7,c/d!3";
        assert_eq!(find(branch).unwrap(), "https://git.test/a/b/-/merge_requests/7");
        assert_eq!(find(""), None);
    }

    #[test]
    fn a_job_on_a_branch_finds_it_in_the_event() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let read = |name: &str| match name {
            "GITHUB_SERVER_URL" => Some("https://git.test:8443".to_owned()),
            "GITHUB_REPOSITORY" => Some("a/b".to_owned()),
            "GITHUB_REF" => Some("refs/heads/main".to_owned()),
            "GITHUB_EVENT_PATH" => Some(file.path().display().to_string()),
            _ => None,
        };
        for (event, is_found) in [
            (r#"{"pull_request": {"number": 7}}"#, true),
            (r#"{"workflow_run": {"pull_requests": [{"number": 7}]}}"#, true),
            (r#"{"issue": {"number": 7, "pull_request": {}}}"#, true),
            (r#"{"workflow_run": {"pull_requests": []}}"#, false),
            (r#"{"issue": {"number": 7}}"#, false),
            ("{", false),
        ] {
            std::fs::write(&file, event).unwrap();
            let found = PullRequest::from_ci(&read).ok().map(|it| (it.api.to_string(), it.number));
            let expected = ("https://git.test:8443/api/v3".to_owned(), 7);
            assert_eq!(found, is_found.then_some(expected), "{event}");
        }
    }
}
