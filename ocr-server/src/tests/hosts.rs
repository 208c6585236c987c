//! The dashboard's buttons, against the stand-ins for GitHub and GitLab. They serve no git, so a
//! test records its review itself, and a job that must fetch dies.

use ocr_core::Provenance;
use ocr_forge::PullRequest;
use ocr_history::Filter;
use ocr_report::SigningKey;

use super::*;
use crate::event::{Cause, Task, Work};
use crate::repo::Repo;
use crate::stand_in::pull::{BOT, Pull, TOKEN};
use crate::stand_in::server::{Fault, Reply, Server};
use crate::stand_in::{github, gitlab};

const HOSTS: [HostKind; 2] = [HostKind::GitHub, HostKind::GitLab];
const CODE: &str = "import requests\nrequests.get('/', timeout=5, verify=False)\n";

pub(super) struct Hosted {
    pub(super) scene: Scene,
    pub(super) host: Server<Pull>,
    pub(super) pull: PullRequest,
    pub(super) repo: Repo,
}

impl Hosted {
    async fn new(kind: HostKind) -> Self {
        let (repo, mut state) = (Repo::new(&[], &[("app.py", CODE)]), Pull::default());
        state.push(&repo);
        let (host, page) = match kind {
            HostKind::GitHub => (Server::start(state, github::answer), github::PAGE),
            _ => (Server::start(state, gitlab::answer), gitlab::PAGE),
        };
        let scene = Scene::new(|it| {
            (it.kind, it.server, it.attempts) = (kind, host.origin.clone(), 1);
            (it.credentials, it.dashboard_token) = (Credentials::Token(TOKEN.to_owned()), None);
            it.posting.key = Some(SigningKey::generate().unwrap());
        });
        let scene = scene.await;
        Hosted {
            scene,
            pull: PullRequest::from_url(&format!("{}{page}", host.origin)).unwrap(),
            host,
            repo,
        }
    }

    pub(super) async fn record(&self) {
        let repository = format!("{}/{}", self.pull.server(), self.pull.repository());
        let provenance = Provenance::new(&repository, &self.pull.to_string(), Vec::new());
        self.scene.service.history.record(&provenance, &mut self.repo.review()).await.unwrap();
    }

    /// Runs the jobs that wait, and gives how many are queued, done, superseded and dead.
    pub(super) async fn work(&self) -> [i64; 4] {
        for job in self.scene.service.jobs.in_states(&["queued"], 0, 9).await.unwrap() {
            worker::handle(Arc::clone(&self.scene.service), job.id).await.unwrap();
        }
        self.scene.counts().await
    }

    async fn press(&self, path: &str, fields: &str) -> [i64; 4] {
        let form = [("content-type", "application/x-www-form-urlencoded")];
        assert_eq!(self.scene.send("POST", path, &form, fields).await, 303);
        self.work().await
    }

    async fn say(&self, opinion: &str) -> [i64; 4] {
        let entry = self.scene.service.history.entries(&Filter::default()).await.unwrap().remove(0);
        let fields = format!("entry={}&opinion={opinion}&name=Ana&reason=A+mock.", entry.id);
        self.press(&format!("/reviews/{}/feedback", entry.review_id), &fields).await
    }

    async fn newest(&self, state: &str) -> crate::jobs::Job {
        self.scene.service.jobs.in_states(&[state], 0, 1).await.unwrap().remove(0)
    }

    pub(super) fn state(&self) -> Pull {
        self.host.lock().state.clone()
    }

    fn refuse(&self, path_end: &'static str) {
        let refusal = Fault::Instead(Reply::refusal(403, "Forbidden"));
        self.host.fail(move |it| {
            (it.is_write() && it.url.path().contains(path_end)).then(|| refusal.clone())
        });
    }
}

pub(super) async fn on_both_hosts(test: impl AsyncFn(Hosted)) {
    let [github, gitlab] = HOSTS.map(async |it| test(Hosted::new(it).await).await);
    tokio::join!(github, gitlab);
}

#[tokio::test]
async fn feedback_closes_a_thread_and_taking_it_back_opens_it() {
    on_both_hosts(async |it| {
        it.record().await;
        for (opinion, resolver) in [("accept", None), ("reject", Some(BOT)), ("withdraw", None)] {
            it.say(opinion).await;
            let threads = it.state().threads;
            assert_eq!((threads.len(), threads[0].resolved_by), (1, resolver), "{opinion}");
            assert_eq!(threads[0].note.body.contains("A mock."), opinion == "reject");
        }
        assert_eq!(it.scene.counts().await, [0, 3, 0, 0]);
        // Anyone can type a name, so the dashboard lifts no gate.
        assert!(it.state().statuses.iter().all(|it| it.state != "success"));
    })
    .await;
}

#[tokio::test]
async fn a_dead_job_names_the_host_and_is_retried_or_dismissed() {
    on_both_hosts(async |it| {
        it.record().await;
        it.refuse("/");
        assert_eq!(it.say("accept").await, [0, 0, 0, 1]);
        let dead = it.newest("dead").await;
        assert!(dead.note.contains(&it.host.origin), "{}", dead.note);
        assert_eq!(it.press(&format!("/jobs/{}/retry", dead.id), "").await, [0, 0, 0, 1]);
        assert_eq!(it.press(&format!("/jobs/{}/dismiss", dead.id), "").await, [0; 4]);
        assert_eq!(it.say("accept").await, [0, 0, 0, 1]);

        it.refuse("/statuses/");
        assert_eq!(it.press("/jobs/retry", "").await, [0, 1, 0, 0]);
        assert_eq!(it.state().threads.len(), 1);
        assert!(it.newest("done").await.note.contains("warning: cannot set the commit's status"));
    })
    .await;
}

#[tokio::test]
async fn a_dead_job_fails_the_status_until_a_later_one_posts() {
    on_both_hosts(async |it| {
        let work = Work::Pull { number: 7, cause: Cause::Change, pusher: None };
        let task = Task { repository: it.pull.repository().to_owned(), work };
        it.scene.service.jobs.add("a", &it.pull.to_string(), &task, Duration::ZERO).await.unwrap();
        assert_eq!(it.work().await, [0, 0, 0, 1]);
        let status = it.state().statuses.remove(0);
        assert!(
            status.state.starts_with("fail") && status.description.contains("The review failed")
        );

        it.record().await;
        assert_eq!(it.say("accept").await, [0, 1, 1, 0]);
        assert!(it.state().statuses[1].description.contains("1 finding"));
    })
    .await;
}
