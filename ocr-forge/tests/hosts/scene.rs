//! A repository, its pull request on a stand-in, and the client.

use std::time::Duration;

use ocr_core::Report;
use ocr_forge::{Credentials, Error, Forge, Options, Outcome, Patience, PullRequest};

use crate::repo::{Files, Repo};
use crate::stand_in::pull::{BOT, Pull, TOKEN};
use crate::stand_in::server::Server;
use crate::stand_in::{github, gitlab};

pub(crate) const SAFE: &str =
    "import requests\n\n\ndef status(host):\n    return requests.head(host, timeout=2)\n";

/// [`SAFE`], and a function with a severe finding for each name: on lines 9, 13, 17 and so on.
pub(crate) fn planted(names: &[&str]) -> String {
    names.iter().fold(SAFE.to_owned(), |code, name| {
        format!("{code}\n\ndef {name}(host):\n    return requests.put(host + \"/{name}\", timeout=2, verify=False)\n")
    })
}

pub(crate) fn mended(code: &str) -> String {
    code.replace("verify=False", "verify=True")
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Host {
    GitHub,
    GitLab,
}

pub(crate) struct Scene {
    pub(crate) host: Host,
    pub(crate) repo: Repo,
    pub(crate) server: Server<Pull>,
    pub(crate) report: Report,
    pub(crate) credentials: Credentials,
    pub(crate) options: Options,
    pub(crate) patience: Patience,
}

impl Scene {
    pub(crate) fn new(host: Host, base: Files<'_>, head: Files<'_>) -> Self {
        let repo = Repo::new(base, head);
        let mut pull = Pull::default();
        pull.push(&repo);
        let answer = if host == Host::GitHub { github::answer } else { gitlab::answer };
        let mut patience = Patience::default();
        patience.write_gap = Duration::ZERO;
        patience.first_pause = Duration::from_millis(1);
        patience.throttled_pause = Duration::from_millis(1);
        patience.longest_pause = Duration::from_secs(5);
        patience.tries = 4;
        Scene {
            host,
            server: Server::start(pull, answer),
            report: repo.review(),
            repo,
            credentials: Credentials::Token(TOKEN.to_owned()),
            options: Options::default(),
            patience,
        }
    }

    /// The change adds [`planted`] functions to `app.py`.
    pub(crate) fn planted(host: Host, names: &[&str]) -> Self {
        Scene::new(host, &[("app.py", SAFE)], &[("app.py", &planted(names))])
    }

    /// Commits the files, pushes and reviews.
    pub(crate) fn push(&mut self, files: Files<'_>) {
        self.repo.commit(files);
        self.server.lock().state.push(&self.repo);
        self.report = self.repo.review();
    }

    pub(crate) fn pull_request(&self) -> PullRequest {
        let page = if self.host == Host::GitHub { github::PAGE } else { gitlab::PAGE };
        PullRequest::from_url(&format!("{}{page}", self.server.origin)).unwrap()
    }

    /// The log holds only what it sends.
    pub(crate) fn forge(&self) -> Forge {
        self.server.lock().log.clear();
        Forge::new(self.pull_request(), self.credentials.clone(), self.patience).unwrap()
    }

    /// One run of the client, which remembers nothing of the last. The log holds only this run.
    pub(crate) fn try_post(&self) -> Result<Outcome, Error> {
        self.server.lock().log.clear();
        let forge = Forge::new(self.pull_request(), self.credentials.clone(), self.patience);
        let result = forge.and_then(|it| it.post(&self.report, &self.options));
        let shown = format!("{result:?} {:?}", result.as_ref().map_err(Error::to_string).err());
        assert!(!shown.contains(TOKEN), "{shown}");
        assert_eq!(self.pull().effects, [""; 0]);
        result
    }

    /// Posts with no request refused, and checks that posting again writes nothing.
    #[track_caller]
    pub(crate) fn post(&self) -> Outcome {
        let outcome = self.try_post().unwrap();
        let refused: Vec<_> =
            self.server.lock().log.iter().filter(|it| it.1 >= 400).cloned().collect();
        assert!(refused.is_empty(), "{refused:#?}");
        self.check_settled();
        outcome
    }

    #[track_caller]
    pub(crate) fn check_settled(&self) {
        let again = self.try_post().unwrap();
        assert_eq!(self.writes(), [""; 0]);
        assert_eq!((counts(&again), again.is_news), ([0; 4], false));
    }

    pub(crate) fn writes(&self) -> Vec<String> {
        let shared = self.server.lock();
        let writes = shared.log.iter().map(|it| &it.0).filter(|it| it.is_write());
        writes.map(|it| format!("{} {} {}", it.method, it.url.path(), it.body)).collect()
    }

    pub(crate) fn pull(&self) -> Pull {
        self.server.lock().state.clone()
    }

    /// Where the client's threads stand, oldest first, and who resolved them.
    pub(crate) fn threads(&self) -> Vec<String> {
        let ours = self.pull().threads.into_iter().filter(|it| it.note.author == BOT);
        ours.map(|it| match it.resolved_by {
            None => it.at(),
            Some(BOT) => format!("{} resolved", it.at()),
            Some(person) => format!("{} resolved by {person}", it.at()),
        })
        .collect()
    }

    pub(crate) fn comment(&self, thread: usize) -> String {
        self.pull().threads.swap_remove(thread).note.body
    }

    /// The client's one comment on no line.
    #[track_caller]
    pub(crate) fn summary(&self) -> String {
        let mut ours: Vec<_> =
            self.pull().notes.into_iter().filter(|it| it.author == BOT).collect();
        assert_eq!(ours.len(), 1, "{ours:#?}");
        ours.remove(0).body
    }

    /// Whether the head's last status lets it pass.
    pub(crate) fn passes(&self) -> Option<bool> {
        let pull = self.pull();
        pull.statuses.iter().rfind(|it| it.commit == pull.head).map(|it| it.state == "success")
    }
}

/// Posted, edited, resolved and reopened.
pub(crate) fn counts(outcome: &Outcome) -> [usize; 4] {
    [outcome.posted, outcome.edited, outcome.resolved, outcome.reopened]
}
