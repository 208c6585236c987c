//! What differs between operating systems stays in one crate, and ocr goes on where it fails.

use crate::outputs::workspace;

#[test]
fn only_one_crate_asks_which_system_it_is_on() {
    let marks = [
        "cfg(unix",
        "cfg(windows",
        "cfg!(",
        "cfg(not(unix",
        "cfg(not(windows",
        "target_os",
        "std::os::",
    ];
    let crates = workspace().read_dir().unwrap().map(|it| it.unwrap().path().join("src"));
    let files = crates.flat_map(walkdir::WalkDir::new).flatten();
    let mut asking = Vec::new();
    for file in files.filter(|it| it.path().extension().is_some_and(|it| it == "rs")) {
        let path =
            file.path().strip_prefix(workspace()).unwrap().to_str().unwrap().replace('\\', "/");
        let text = std::fs::read_to_string(file.path()).unwrap();
        let code =
            text.split("#[cfg(test)]\nmod tests {").next().unwrap().replace("cfg!(feature", "");
        asking.extend(
            (!path.contains("/tests") && marks.iter().any(|it| code.contains(it))).then_some(path),
        );
    }
    assert_eq!(asking, ["ocr-platform/src/lib.rs"]);
}

/// macOS answers so. A library that is loaded first takes the call's place.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn a_memory_limit_that_is_refused_stops_nothing() {
    use crate::harness::{PLANTED, Repo, Run, check, isolated, ocr_command, skip_kind};

    const REFUSAL: &str = "#include <errno.h>\n#include <stdio.h>
        int setrlimit(int kind, const void *limit) { fclose(fopen(\"../refused\", \"w\")); errno = EINVAL; return -1; }
        int setrlimit64(int kind, const void *limit) { return setrlimit(kind, limit); }";
    let repo = Repo::planted();
    // So many angle brackets send a file to the worker.
    repo.write("closed.ts", "x = a < b;\n".repeat(3000)).commit().write("../refusal.c", REFUSAL);
    let built = isolated("cc", repo.outside())
        .args(["-shared", "-fPIC", "-o", "refusal.so", "refusal.c"])
        .status();
    assert!(built.unwrap().success());
    // The service gives each review this limit.
    let mut review =
        ocr_command(&repo.root, "review --base main --no-cache --format json --memory-limit 4096");
    let report =
        Run::from(review.env("LD_PRELOAD", repo.outside().join("refusal.so")).output().unwrap())
            .json();
    assert!(repo.outside().join("refused").exists());
    check(&report, &[PLANTED]);
    assert_eq!(skip_kind(&report, "closed.ts"), None);
}
