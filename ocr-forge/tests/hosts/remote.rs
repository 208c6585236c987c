//! What a service asks besides posting: a pull request's state, git's login, a push's status.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use ocr_core::Mode;
use ocr_forge::{Credentials, Error, HostKind, Patience, Remote};

use crate::scene::{Host, Scene};
use crate::stand_in::pull::{AUTHOR, TOKEN};

on_both_hosts!(the_state_is_read, git_gets_an_address_and_a_login, a_push_has_a_status_of_its_own);

fn remote(scene: &Scene) -> Remote {
    let (pull, credentials) = (scene.pull_request(), scene.credentials.clone());
    Remote::new(pull.kind(), pull.server(), pull.repository(), credentials, scene.patience).unwrap()
}

pub(crate) fn git_login(scene: &Scene) -> String {
    let header = remote(scene).git_authorization().unwrap();
    String::from_utf8(BASE64_STANDARD.decode(header.strip_prefix("Basic ").unwrap()).unwrap())
        .unwrap()
}

fn the_state_is_read(host: Host) {
    let scene = Scene::planted(host, &[]);
    scene.server.lock().state.quirks.late_versions = usize::MAX;
    let state = scene.forge().state().unwrap();
    let folder = if host == Host::GitHub { "pull" } else { "merge-requests" };
    assert_eq!((state.head, state.head_ref), (scene.pull().head, format!("refs/{folder}/7/head")));
    assert_eq!([state.base_branch, state.author, state.description], ["main", AUTHOR, "Upload"]);
    assert_eq!((state.is_open, state.is_draft), (true, false));

    let mut shared = scene.server.lock();
    (shared.state.is_merged, shared.state.is_draft) = (true, true);
    shared.state.description = Some("For the shop.");
    drop(shared);
    let state = scene.forge().state().unwrap();
    assert_eq!((state.is_open, state.is_draft), (false, true));
    assert_eq!(state.description, "Upload\n\nFor the shop.");
}

fn git_gets_an_address_and_a_login(host: Host) {
    let scene = Scene::planted(host, &[]);
    let (name, user) = match host {
        Host::GitHub => ("acme/shop", "x-access-token"),
        Host::GitLab => ("acme/retail/shop", "oauth2"),
    };
    assert_eq!(remote(&scene).git_url(), format!("{}/{name}.git", scene.server.origin));
    assert_eq!(git_login(&scene), format!("{user}:{TOKEN}"));
    assert!(scene.server.lock().log.is_empty());
}

#[test]
fn a_remote_needs_a_name_and_a_token() {
    let is_refused = |name, token: &str| {
        let token = Credentials::Token(token.to_owned());
        let remote =
            Remote::new(HostKind::Gitea, "https://git.test", name, token, Patience::default());
        matches!(remote, Err(Error::Setup(_)))
    };
    assert!(["a", "a/..", "a/b/c", "a/b?c", "a@b/c", "/a/b"].iter().all(|it| is_refused(it, "t")));
    assert!(is_refused("a/b", " ") && is_refused("a/b", "t\nu") && !is_refused("a/b", "t"));
}

fn a_push_has_a_status_of_its_own(host: Host) {
    let mut scene = Scene::planted(host, &["upload"]);
    let set = |scene: &Scene| {
        remote(scene).set_push_status(&scene.report, &scene.options).unwrap();
        let status = scene.server.lock().state.statuses.pop()?;
        assert_eq!(
            (status.name.as_str(), &status.commit),
            ("ocr/push", &scene.report.manifest.head)
        );
        Some(status.state == "success")
    };
    assert_eq!(set(&scene), Some(false));
    scene.options.fail_on = None;
    assert_eq!(set(&scene), Some(true));
    scene.options.dry_run = true;
    assert_eq!(set(&scene), None);
    (scene.options.dry_run, scene.report.manifest.mode) = (false, Mode::Advisory);
    assert_eq!(set(&scene), None);
    scene.report.manifest.head = "../main".to_owned();
    assert!(remote(&scene).set_push_status(&scene.report, &scene.options).is_err());
}
