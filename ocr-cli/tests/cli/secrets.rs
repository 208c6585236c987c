//! Secrets of every known shape, planted in code, comments and reasons, show nowhere.

use std::collections::HashSet;

use fastrand::Rng;

use crate::harness::Repo;

const SEEDS: [u64; 2] = [20, 2030];
/// So much of a secret in a row counts as a leak.
const LEAK_CHARS: usize = 8;
const FORMATS: [&str; 10] = [
    "text",
    "text --language zh",
    "json",
    "sarif",
    "html",
    "html --language zh",
    "markdown",
    "github",
    "gitlab",
    "rdjson",
];

/// What is a secret wherever it stands. `<36>` is so many random characters, and `<^16>` capitals.
const SHAPES: [&str; 18] = [
    "ghp_<36>",
    "ghs_<36>",
    "glpat-<20>",
    "AKIA<^16>",
    "sk-<48>",
    "sk-proj-<64>",
    "sk_live_<24>",
    "sk_test_<24>",
    "AIza<35>",
    "eyJ<33>.eyJ<60>.<43>",
    "https://host/v1?api_key=<20>",
    "https://host/v1?page=2&token=<14>",
    "run --password=<12>",
    "password: <12>",
    "Authorization: Bearer <30>",
    "postgres://shop:<9>/<9>@db/shop",
    "curl -u shop:<12> host",
    "密码：<12>",
];

/// Each has a finding on or beside the secret's line. `NAME` differs from one to the next.
const PLACES: [(&str, &str); 9] = [
    ("text.py", "def NAME():\n    return requests.get('SECRET', verify=False)\n"),
    ("comment.py", "def NAME(u):\n    return requests.get(u, verify=False)  # SECRET\n"),
    ("above.py", "def NAME(u):\n    # SECRET\n    return requests.get(u, verify=False)\n"),
    (
        "reason.py",
        "def NAME(u):\n    return requests.get(u, verify=False)  # ocr-ignore: security/tls-verification-disabled -- SECRET\n",
    ),
    (
        "flow.py",
        "def NAME():\n    line = 'SECRET ' + flask.request.args['a']\n    os.system(line)\n",
    ),
    (
        "web.js",
        "function NAME() { return new https.Agent({ rejectUnauthorized: false, a: `SECRET` }); }\n",
    ),
    ("main.go", "func NAME() any { return &tls.Config{InsecureSkipVerify: true} /* SECRET */ }\n"),
    ("notes.md", "NAME is SECRET\n\n"),
    (DELETED, "def NAME():\n    return 'SECRET'\n"),
];
const DELETED: &str = "deleted.py";

/// What is a secret only by where it stands in its file.
const FILES: [(&str, &str); 10] = [
    ("wrapped.rs", "fn f() { let password = Some(String::from(\"<12>\")); }\n"),
    ("passed.py", "smtplib.SMTP(u).login('shop', '<12>'); requests.get(u, verify=False)\n"),
    ("header.py", "requests.get(u, headers={'Authorization': 'Bearer <30>'}, verify=False)\n"),
    ("pair.py", "requests.get(u, auth=('shop', '<12>'), verify=False)\n"),
    ("named.py", "DB_PASSWORD = '<12>'; requests.get(u, verify=False)\n"),
    ("pod.yaml", "env:\n  - name: DB_PASSWORD\n    value: <12>\n"),
    ("folded.yaml", "db:\n  password: >-\n    <12>\n"),
    (".env", "DB_PASSWORD=!<12>\n"),
    (".env.development", "JWT_SECRET=<20>\n"),
    (
        "key.pem",
        "-----BEGIN KIND-----\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,00\n\n<64>\n<64>\n<64>\n-----END KIND-----\n",
    ),
];

/// Fills shapes in, and knows each secret again by any part of it.
struct Planter {
    random: Rng,
    parts: HashSet<Vec<u8>>,
}

impl Planter {
    fn fill(&mut self, shape: &str) -> String {
        let mut pieces = shape.split('<');
        let start = pieces.next().unwrap().to_owned();
        pieces.fold(start, |text, piece| {
            let (size, rest) = piece.split_once('>').unwrap();
            let mut secret = String::from_iter(
                (0..size.trim_start_matches('^').parse().unwrap()).map(|at: usize| match at % 4 {
                    0 => self.random.char('2'..='7'),
                    1 => self.random.uppercase(),
                    _ => self.random.alphabetic(),
                }),
            );
            if size.starts_with('^') {
                secret.make_ascii_uppercase();
            }
            // The history keeps what it searches in lower case.
            self.parts
                .extend(secret.as_bytes().windows(LEAK_CHARS).map(<[u8]>::to_ascii_lowercase));
            text + &secret + rest
        })
    }

    /// Every shape, each with a secret of its own, in lines like `place`.
    fn everywhere(&mut self, place: &str) -> String {
        let line = |(at, shape): (usize, &&str)| {
            place.replace("NAME", &format!("f{at}")).replace("SECRET", &self.fill(shape))
        };
        SHAPES.iter().enumerate().map(line).collect()
    }

    #[track_caller]
    fn check(&self, what: &str, shown: impl AsRef<[u8]>) {
        let shown = shown.as_ref();
        assert!(shown.len() > 100, "{what} is empty");
        let leak =
            shown.to_ascii_lowercase().windows(LEAK_CHARS).position(|it| self.parts.contains(it));
        let around = |at: usize| &shown[at.saturating_sub(100)..shown.len().min(at + 40)];
        assert_eq!(leak.map(|at| String::from_utf8_lossy(around(at))), None, "in {what}");
    }
}

fn planted(seed: u64) -> (Repo, Planter) {
    let (repo, mut planter) =
        (Repo::new(), Planter { random: Rng::with_seed(seed), parts: HashSet::new() });
    let head = |path: &str| match path.rsplit('.').next().unwrap() {
        "py" => "import flask, os, requests, smtplib; from library import u\n",
        "js" => "const https = require('https');\n",
        "go" => "package main\nimport \"crypto/tls\"\n",
        _ => "",
    };
    for (path, place) in PLACES {
        repo.write(path, head(path).to_owned() + &planter.everywhere(place));
    }
    repo.git(&format!("add {DELETED}"));
    repo.git("commit -q -m start");
    repo.write(DELETED, "x = 1\n");
    for (path, text) in FILES {
        repo.write(
            path,
            head(path).to_owned() + &planter.fill(text).replace("KIND", "RSA PRIVATE KEY"),
        );
    }
    repo.write("../message", planter.everywhere("Use SECRET\n"));
    repo.git("add -A");
    repo.git("commit -q -F ../message");
    (repo, planter)
}

#[test]
fn no_format_shows_one() {
    for seed in SEEDS {
        let (repo, planter) = planted(seed);
        let report = repo.review("--commit HEAD --details");
        let views = report["details"]["files"].as_array().unwrap();
        assert_eq!(views.len(), PLACES.len() + FILES.len());
        assert!(report["findings"].as_array().unwrap().len() > 6 * SHAPES.len());
        assert!(report["suppressed"].as_array().unwrap().len() >= SHAPES.len());
        repo.write("../report.json", report.to_string());
        for format in FORMATS {
            let run = repo.ocr(&format!("render ../report.json --format {format}"));
            planter.check(format, run.stdout + &run.stderr);
        }
        planter.check("the fixes", repo.ocr("fix --unsafe").stdout);
        planter.check("a scan", repo.ocr("scan --format json --details").stdout);
        planter.check("a diff's review", repo.review_diff(&repo.git("diff HEAD~ HEAD")).stdout);
    }
}

#[cfg(feature = "history")]
#[test]
fn the_history_holds_none() {
    let (repo, mut planter) = planted(SEEDS[0] + 1);
    let report = repo.review("--commit HEAD --record --database ../history.db");
    let fingerprint = report["findings"][0]["fingerprint"].as_str().unwrap();
    let mut feedback = crate::harness::ocr_command(
        &repo.root,
        &format!("feedback {fingerprint} reject --by lead --database ../history.db --reason"),
    );
    assert!(feedback.arg(planter.everywhere("SECRET ; ")).output().unwrap().status.success());
    let files = ["history.db", "history.db-wal"].map(|it| std::fs::read(repo.outside().join(it)));
    let stored = Vec::from_iter(files.into_iter().flatten().flatten());
    assert!(String::from_utf8_lossy(&stored).contains("run --password=******** ; "));
    planter.check("the database", stored);
}

#[cfg(feature = "llm")]
#[test]
fn no_model_is_sent_one() {
    let ((repo, planter), (url, log)) = (planted(SEEDS[0] + 2), crate::llm::serve());
    repo.ocr(&format!(
        "review --commit HEAD --no-cache --llm --llm-endpoint {url} --llm-model m --llm-budget 9000000"
    ));
    let sent = log.lock().unwrap().concat();
    assert!(sent.contains("Use ") && sent.contains("api_key=********"), "{sent}");
    planter.check("the requests", sent);
}
