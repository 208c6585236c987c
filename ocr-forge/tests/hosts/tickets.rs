//! The life of debt's tickets, on each tracker.

use std::time::Duration;

use ocr_core::{Builder, Language, Ledger, Reviewer, Severity};
use ocr_forge::TicketStep::{
    self, Close, ClosedByPerson, Create, Keep, NotChecked, OverCap, Reopen, Update, Withheld,
};
use ocr_forge::{Credentials, Error, HostKind, Patience, TicketOptions, TicketOutcome, Tickets};

use crate::repo::Repo;
use crate::scene::{SAFE, planted};
use crate::stand_in::markdown::effects;
use crate::stand_in::server::{Fault, Reply, Server};
use crate::trackers::{self, Issue, JIRA_USER, Kind, Project, TOKEN};

struct Scene {
    repo: Repo,
    server: Server<Project>,
    ledger: Ledger,
    options: TicketOptions,
}

fn reviewer() -> Builder {
    Reviewer::builder().adapter(ocr_adapter_python::Python)
}

impl Scene {
    /// Three owners have a finding each.
    fn new(kind: Kind) -> Self {
        let code = planted(&["upload"]);
        let repo = Repo::new(
            &[("CODEOWNERS", "a.py @ada\nb.py @bo\nc.py @team/c\n")],
            &[("a.py", &code), ("b.py", &code), ("c.py", &code)],
        );
        let server =
            Server::start(Project { kind, is_public: false, issues: Vec::new() }, trackers::answer);
        let mut scene = Scene {
            repo,
            server,
            ledger: Ledger::default(),
            options: TicketOptions { dry_run: false, most_open: 10, discloses: false },
        };
        scene.scan(reviewer());
        scene
    }

    fn scan(&mut self, reviewer: Builder) {
        self.ledger = reviewer
            .build()
            .debt(&self.repo.open(), Some("topic"), 0)
            .unwrap()
            .ledger(Language::English, |_, _| true);
    }

    fn merge(&mut self, files: &[(&str, &str)]) {
        self.repo.commit(files);
        self.scan(reviewer());
    }

    fn connect(&self, token: &str, issue_type: &str) -> Result<Tickets, Error> {
        let (origin, kind, mut patience) =
            (&self.server.origin, self.server.lock().state.kind, Patience::default());
        (patience.write_gap, patience.first_pause) = (Duration::ZERO, Duration::ZERO);
        let on_host = |host| {
            let (server, repository) =
                Tickets::locate(host, &format!("{origin}/team/shop/-/issues"), None)?;
            Tickets::on_host(
                host,
                (&server, &repository),
                Credentials::Token(token.to_owned()),
                patience,
            )
        };
        let user = (kind == Kind::JiraCloud).then_some(JIRA_USER);
        match kind {
            Kind::GitHub => on_host(HostKind::GitHub),
            Kind::GitLab => on_host(HostKind::GitLab),
            _ => Tickets::on_jira(
                &format!("{origin}/browse/SHOP"),
                issue_type,
                (user, token),
                patience,
            ),
        }
    }

    fn run(&self) -> Vec<TicketOutcome> {
        self.server.lock().log.clear();
        self.connect(TOKEN, "Task").unwrap().keep(&self.ledger, &self.options).unwrap()
    }

    fn has_written(&self) -> bool {
        self.server.lock().log.iter().any(|(request, _)| request.is_write())
    }

    /// Also checks that a second run writes nothing.
    #[track_caller]
    fn check(&self, expected: &[TicketStep]) {
        let outcomes = self.run();
        assert!(outcomes.iter().all(|outcome| outcome.failure.is_none()), "{outcomes:?}");
        assert_eq!(Vec::from_iter(outcomes.iter().map(|outcome| outcome.step)), expected);
        self.run();
        assert!(!self.has_written());
    }

    fn issues(&self) -> Vec<Issue> {
        self.server.lock().state.issues.clone()
    }

    fn closed(&self) -> Vec<bool> {
        self.issues().iter().map(|issue| issue.is_closed).collect()
    }
}

macro_rules! on_each_tracker {
    ($($test:ident),+ $(,)?) => {
        on_each_tracker!(github GitHub $($test)+);
        on_each_tracker!(gitlab GitLab $($test)+);
        on_each_tracker!(jira_cloud JiraCloud $($test)+);
        on_each_tracker!(jira_server JiraServer $($test)+);
    };
    ($module:ident $kind:ident $($test:ident)+) => {
        mod $module {
            $(#[test]
            fn $test() {
                super::$test(super::Scene::new(super::Kind::$kind));
            })+
        }
    };
}

on_each_tracker!(
    a_ticket_is_made_once_updated_closed_and_reopened,
    the_cap_and_a_dry_run_hold,
    what_people_do_is_respected_and_a_strangers_marker_is_not,
    a_lost_answer_doubles_nothing,
    code_stays_text_and_a_long_list_is_cut,
);

fn a_ticket_is_made_once_updated_closed_and_reopened(mut scene: Scene) {
    scene.check(&[Create, Create, Create]);
    let first = &scene.issues()[0];
    assert!(
        first.title.ends_with(": security/tls-verification-disabled (ada)")
            && first.body.contains("a.py:9"),
        "{first:?}"
    );
    scene.merge(&[("a.py", &planted(&["upload", "store"])), ("b.py", SAFE)]);
    scene.check(&[Close, Update, Keep]);
    assert!(scene.closed() == [false, true, false] && scene.issues()[0].body.contains("a.py:13"));
    scene.merge(&[("b.py", &planted(&["again"]))]);
    scene.check(&[Reopen, Keep, Keep]);
    assert_eq!(scene.closed(), [false; 3]);
    scene.scan(reviewer().min_severity(Severity::Critical));
    scene.check(&[NotChecked; 3]);
}

fn the_cap_and_a_dry_run_hold(mut scene: Scene) {
    (scene.options.most_open, scene.options.dry_run) = (2, true);
    assert!(scene.run()[0].body.contains("a.py:9") && !scene.has_written());
    scene.options.dry_run = false;
    scene.check(&[Create, Create, OverCap]);
    scene.merge(&[("a.py", SAFE)]);
    scene.check(&[Close, Keep, Create]);
}

fn what_people_do_is_respected_and_a_strangers_marker_is_not(mut scene: Scene) {
    scene.check(&[Create, Create, Create]);
    let issues = scene.issues();
    scene.server.lock().state.issues = vec![
        Issue { is_closed: true, ..issues[0].clone() },
        Issue { is_strangers: true, ..issues[1].clone() },
        issues[2].clone(),
        issues[2].clone(),
    ];
    scene.check(&[Close, ClosedByPerson, Create, Keep]);
    assert_eq!(scene.closed(), [true, false, false, true, false]);
    scene.ledger.repository = "git.test/team/other".to_owned();
    scene.ledger.groups.clear();
    scene.check(&[]);
}

fn a_lost_answer_doubles_nothing(mut scene: Scene) {
    scene
        .server
        .fail_once(|request| request.is_write(), Fault::After(Reply::refusal(502, "Bad Gateway")));
    let outcomes = scene.run();
    assert!(outcomes.len() == 1 && outcomes[0].failure.is_some(), "{outcomes:?}");
    scene.check(&[Keep, Create, Create]);
    scene.merge(&[("a.py", SAFE)]);
    scene.server.fail(|request| {
        (request.is_write() && request.body["fields"].is_null())
            .then(|| Fault::Instead(Reply::refusal(403, "Forbidden")))
    });
    assert!(scene.run()[0].failure.as_ref().unwrap().starts_with("the token cannot write issues"));
    scene.server.fail(|_| None);
    scene.check(&[Close, Keep, Keep]);
    let refusal = scene.connect("wrong-token", "Task").err().unwrap().to_string();
    assert!(
        refusal.starts_with("the token is not accepted") && !refusal.contains("wrong-token"),
        "{refusal}"
    );
}

fn code_stays_text_and_a_long_list_is_cut(mut scene: Scene) {
    let note = format!("# TODO @erin <img src=x> ``` {{noformat}} [~erin] {}\n", "长 ".repeat(80));
    scene.merge(&[("a @erin.py", &note.repeat(400))]);
    scene.ledger.groups.retain(|group| group.rule_id == "todo");
    scene.check(&[Create]);
    let (body, kind) = (&scene.issues()[0].body, scene.server.lock().state.kind);
    assert!(body.contains("The command ocr debt lists 3"), "{body}");
    match kind {
        Kind::GitHub | Kind::GitLab => assert_eq!(effects(body), [""; 0]),
        _ => assert_eq!(body.matches("{noformat").count(), 2),
    }
}

#[test]
fn a_public_project_gets_no_security_findings_unless_asked() {
    for kind in [Kind::GitHub, Kind::GitLab] {
        let mut scene = Scene::new(kind);
        scene.server.lock().state.is_public = true;
        scene.merge(&[("d.py", "# TODO: page this\n")]);
        scene.check(&[Withheld, Withheld, Withheld, Create]);
        scene.options.discloses = true;
        scene.check(&[Create, Create, Create, Keep]);
    }
}

#[test]
fn a_file_that_could_not_be_read_closes_no_ticket_and_jira_names_a_wrong_field() {
    let mut scene = Scene::new(Kind::JiraCloud);
    let outcomes =
        scene.connect(TOKEN, "Chore").unwrap().keep(&scene.ledger, &scene.options).unwrap();
    assert_eq!(
        outcomes[0].failure.as_deref(),
        Some("HTTP 400 issuetype: Specify a valid issue type")
    );
    scene.check(&[Create, Create, Create]);
    scene.merge(&[
        (".ocr/config.yaml", "limits: { file_kib: 1 }"),
        ("a.py", &(planted(&["upload"]) + &"\n".repeat(2000))),
    ]);
    scene.check(&[NotChecked, Keep, Keep]);
}
