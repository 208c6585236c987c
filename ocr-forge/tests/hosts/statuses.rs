//! A commit's status beside GitLab's pipelines, and that of a review that failed.

use crate::scene::{Host, Scene};
use crate::stand_in::pull::{MERGE, Pipeline};

on_both_hosts!(a_failure_sets_a_status_unless_a_review_has);

fn in_pipeline(has_merged_results: bool, job: &'static str) -> Scene {
    let scene = Scene::planted(Host::GitLab, &["upload"]);
    scene.server.lock().state.quirks.pipeline = Some(Pipeline { has_merged_results, job });
    scene
}

#[test]
fn gitlabs_status_joins_the_pipeline_that_decides_the_merge() {
    for has_merged_results in [false, true] {
        let scene = in_pipeline(has_merged_results, "test");
        scene.post();
        let pull = scene.pull();
        let commit = if has_merged_results { MERGE } else { &pull.head };
        assert_eq!((&*pull.statuses[0].commit, pull.external_pipelines), (commit, 0));
    }
}

#[test]
fn gitlab_refuses_a_status_with_a_jobs_name() {
    let mut scene = in_pipeline(false, "ocr");
    let warnings = scene.try_post().unwrap().warnings;
    assert!(warnings.concat().contains("has already been taken"), "{warnings:?}");
    scene.options.sets_status = false;
    assert_eq!((scene.post().warnings.len(), scene.passes()), (0, None));
}

fn a_failure_sets_a_status_unless_a_review_has(host: Host) {
    let scene = Scene::planted(host, &[]);
    scene.forge().post_failure().unwrap();
    assert_eq!(scene.passes(), Some(false));
    scene.post();
    scene.forge().post_failure().unwrap();
    assert_eq!(scene.passes(), Some(true));
}
