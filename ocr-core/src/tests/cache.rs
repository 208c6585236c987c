//! The cache never changes a result.

use std::fs;
use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{builder, change};
use crate::{Change, Limits, Report};

/// The versions that each of three files can be in. Together they make and break one flow.
const VERSIONS: [(&str, [&str; 3]); 3] = [
    (
        "views.py",
        [
            "from service import probe\ndef view(request): probe(request.GET['host'])\n",
            "from service import probe\ndef view(request): probe('localhost')\n",
            "from service import probe\ndef view(request): probe(request.GET['host'], 1)\n",
        ],
    ),
    (
        "service.py",
        [
            "from shell import ping\ndef probe(host): ping(host)\n",
            "from shell import ping\ndef probe(host):\n    if host.isalnum(): ping(host)\n",
            "def probe(host, tries): return None\n",
        ],
    ),
    (
        "shell.py",
        [
            "import os\ndef ping(host): os.system('ping ' + host)\n",
            "import os, shlex\ndef ping(host): os.system('ping ' + shlex.quote(host))\n",
            "def broken(:\n",
        ],
    ),
];

/// Long enough to be cached.
fn padded(code: &str) -> String {
    format!("{code}{}", "# padding\n".repeat(60))
}

pub(super) fn project(state: [usize; 3]) -> Vec<(&'static str, String)> {
    VERSIONS.iter().zip(state).map(|((path, versions), at)| (*path, padded(versions[at]))).collect()
}

fn cached(folder: &Path, change: &Change) -> Report {
    builder().cache(folder).build().review(change).unwrap()
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let files = folder.join("trees").read_dir().unwrap().flatten();
    files.filter(|it| it.file_name() != ".gitignore").map(|it| it.path()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_sequence_of_edits_gives_the_same_reports(states in prop::collection::vec([0..3usize, 0..3, 0..3], 5)) {
        let folder = tempfile::tempdir().unwrap();
        for [old, new] in states.array_windows() {
            let change = Change::in_memory(project(*old), project(*new));
            prop_assert_eq!(cached(folder.path(), &change), builder().build().review(&change).unwrap());
        }
    }
}

#[test]
fn entries_are_read_back_and_damaged_ones_are_made_again() {
    let (folder, change) = (tempfile::tempdir().unwrap(), Change::in_memory([], project([0; 3])));
    let first = cached(folder.path(), &change);
    let entries = entries(folder.path());
    let read_all = || {
        entries
            .iter()
            .map(|it| (fs::read(it).unwrap(), it.metadata().unwrap().modified().unwrap()))
            .collect::<Vec<_>>()
    };
    let stored = read_all();
    assert_eq!((first.findings.len(), stored.len()), (1, 3));
    assert_eq!((cached(folder.path(), &change), read_all()), (first.clone(), stored.clone()));

    let mut flipped = stored[0].0.clone();
    flipped[40] ^= 1;
    fs::write(&entries[0], flipped).unwrap();
    fs::write(&entries[1], &stored[1].0[..10]).unwrap();
    fs::write(&entries[2], &stored[1].0).unwrap();
    assert_eq!(cached(folder.path(), &change), first);
    assert!(read_all().iter().zip(&stored).all(|(now, then)| now.0 == then.0));
}

#[test]
fn runs_at_the_same_time_agree() {
    let (folder, change) = (tempfile::tempdir().unwrap(), Change::in_memory([], project([0; 3])));
    let reports = std::thread::scope(|scope| {
        [(); 3]
            .map(|()| scope.spawn(|| cached(folder.path(), &change)))
            .map(|it| it.join().unwrap())
    });
    assert!(reports.iter().all(|it| *it == reports[0] && it.findings.len() == 1));
}

#[test]
fn no_text_of_a_file_can_be_read_in_its_entry() {
    let folder = tempfile::tempdir().unwrap();
    cached(folder.path(), &change(&[], &[("a.py", &padded("key = 'correct\\thorse-battery'\n"))]));
    let entry = fs::read(&entries(folder.path())[0]).unwrap();
    assert!(memchr::memmem::find(&entry, b"horse").is_none());
}

#[test]
fn entries_past_the_limit_are_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let reviewer =
        builder().cache(folder.path()).limits(Limits { cache_mib: 0, ..Limits::default() }).build();
    assert_eq!(reviewer.review(&Change::in_memory([], project([0; 3]))).unwrap().findings.len(), 1);
    assert!(entries(folder.path()).is_empty());
}
