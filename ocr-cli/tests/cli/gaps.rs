//! Nothing that a review needs is left out in silence.

use crate::harness::{PLANTED, Repo, check, skip_kind, unsafe_code};

const VIEW: &str = "from lib.tool import run\ndef view(request):\n    run(request.GET['a'])\n";
const QUOTED: &str = "import os, shlex\ndef run(name):\n    os.system('ls ' + shlex.quote(name))\n";
const UNQUOTED: &str = "import os, shlex\ndef run(name):\n    os.system('ls ' + name)\n";

#[test]
fn a_caller_outside_a_sparse_checkout_is_read_from_git() {
    let repo = Repo::new();
    repo.write("app/web.py", VIEW).write("lib/tool.py", QUOTED).commit();
    repo.git("sparse-checkout set lib");
    check(&repo.write("lib/tool.py", UNQUOTED).review(""), &["lib/tool.py:3"]);
}

#[test]
fn a_caller_over_the_size_limit_is_listed_and_another_large_file_is_not() {
    let repo = Repo::new();
    let padding = "value = 1\n".repeat(300);
    repo.write(".ocr/config.yaml", "limits: { file_kib: 2 }").write("app/data.py", &padding);
    repo.write("app/web.py", VIEW.to_owned() + &padding).write("lib/tool.py", QUOTED).commit();
    let report = repo.write("lib/tool.py", UNQUOTED).review("");
    assert_eq!(
        ["app/web.py", "app/data.py"].map(|it| skip_kind(&report, it)),
        [Some("partial"), None]
    );
}

#[test]
fn an_old_side_that_git_lacks_is_listed() {
    let repo = Repo::planted();
    let blob = String::from_utf8(repo.git("rev-parse main:app.py")).unwrap();
    let (folder, name) = blob.trim().split_at(2);
    std::fs::remove_file(repo.root.join(".git/objects").join(folder).join(name)).unwrap();
    assert_eq!(skip_kind(&repo.review("--base main"), "app.py"), Some("partial"));
}

#[test]
fn a_scan_of_one_file_finds_what_other_files_send_into_it() {
    let repo = Repo::new();
    repo.write("app/web.py", VIEW).write("lib/tool.py", UNQUOTED).commit();
    for others in [0, 9] {
        (0..others).for_each(|it| _ = repo.write(&format!("other{it}.py"), "a = 1\n"));
        check(&repo.ocr("scan lib/tool.py --format json").json(), &["lib/tool.py:3"]);
        // A flow that starts in the scanned file is its finding too.
        check(&repo.ocr("scan app/web.py --format json").json(), &["lib/tool.py:3"]);
    }
}

#[test]
fn a_name_of_a_test_takes_no_product_file_out_of_the_review() {
    let repo = Repo::with_branch(unsafe_code());
    repo.git("mv app.py app_test.py");
    check(&repo.commit().review("--base main"), &[&PLANTED.replace("app", "app_test")]);
}

#[test]
fn a_node_modules_that_npm_did_not_fill_is_the_projects_own() {
    let code = "const https = require('https');\nnew https.Agent({ rejectUnauthorized: false });\n";
    let repo = Repo::new();
    repo.write("package.json", "{}").commit();
    repo.write("node_modules/a/index.js", code).write("packages/node_modules/b/index.js", code);
    check(&repo.commit().review("--commit HEAD"), &["packages/node_modules/b/index.js:2"]);
}
