//! What a change does to an image: who it runs as, secrets in its layers, downloads that it runs.

use std::sync::LazyLock;

use ocr_analysis::syntax::{has_word, words};
use ocr_uast::paths;
use ocr_uast::sentence::{code, say};
use regex::Regex;

use crate::change::{Change, File, NEW, OLD};
use crate::formats::dockerfile::{self, Step, StepKind, is_dockerfile};
use crate::notes::{FactKind, Flaw, FlawKind, Notes, Weight};

/// Programs by which an entry point gives up root itself.
const USER_SWITCHES: [&str; 6] = ["gosu", "su-exec", "setpriv", "runuser", "s6-", "chroot"];
const SECRET_ENDINGS: [&str; 7] =
    ["password", "passwd", "pass", "secret", "token", "passphrase", "credentials"];
const KEY_KINDS: [&str; 8] =
    ["api", "secret", "private", "access", "signing", "encryption", "license", "ssh"];
/// A value with one of these words stands in for the real one.
const STAND_INS: [&str; 12] = [
    "build",
    "change",
    "changeme",
    "dummy",
    "example",
    "fake",
    "false",
    "none",
    "placeholder",
    "test",
    "true",
    "unused",
];
const SECRET_FILES: [&str; 8] =
    [".env", ".netrc", ".pypirc", ".ssh", ".aws", "id_rsa", "id_ed25519", "credentials.json"];

static PIPED_DOWNLOAD: LazyLock<Option<Regex>> = LazyLock::new(|| {
    Regex::new(
        r"(?x) \b(?:curl|wget)\b (?:[^|;&\n]|\\\r?\n)* \| [\s\\]* (?:(?:sudo|env)\s+(?:-\w+\s+)*|\w+=\S+\s+)* (?:/[a-z/]*/)? (?:ba|z|a|da)?sh\b
             | \b(?:ba|z)?sh \s+ (?:-c\s+.?\$|<) \( \s* (?:curl|wget)\b [^)]*",
    )
    .ok()
});

pub(crate) fn survey(change: &Change<'_>, notes: &mut Notes) {
    for file in change
        .product()
        .filter(|it| is_dockerfile(it.path()) && change.language(it.path()).is_none())
    {
        let Some([old, Some(new)]) = file.read(notes, dockerfile::read) else { continue };
        let old = old.unwrap_or_default();
        let before = faults(change, file, &old);
        let fresh = faults(change, file, &new)
            .into_iter()
            .filter(|new| before.iter().all(|it| it.explanation != new.explanation));
        notes.flaws.extend(fresh);
        user(change, file, &old, &new, notes);
        let bases = [&old, &new].map(|steps| last(steps, StepKind::From));
        if let Some((was, now)) =
            bases[OLD].zip(bases[NEW]).filter(|(was, now)| tagged(was) != tagged(now))
        {
            let (place, was, now) =
                (file.place(NEW, now.span), code(tagged(was)), code(tagged(now)));
            notes.state(
                FactKind::Image,
                Weight::Medium,
                place,
                say!("The image builds on {now} instead of {was}", "基础镜像从 {was} 改为 {now}"),
            );
        }
    }
}

fn last(steps: &[Step], kind: StepKind) -> Option<&Step> {
    steps.iter().rfind(|it| it.kind == kind && it.is_shipped)
}

/// An image's name without its digest.
fn tagged(base: &Step) -> &str {
    base.text.split('@').next().unwrap_or_default()
}

fn user(change: &Change<'_>, file: &File<'_>, old: &[Step], new: &[Step], notes: &mut Notes) {
    let is_root = |step: &Step| matches!(step.text.split(':').next(), Some("root" | "0"));
    let (was, now) = (last(old, StepKind::User), last(new, StepKind::User));
    let (place, span) = match (was, now) {
        (_, Some(now)) if was.is_none_or(|it| it.text != now.text) => {
            (file.place(NEW, now.span), now.span)
        }
        (Some(was), None) => (file.place(OLD, was.span), file.in_place_of(was.span)),
        _ => return,
    };
    let lost = was.filter(|it| !is_root(it) && now.is_none_or(is_root));
    let text = match now.map(|it| code(&it.text)) {
        Some(user) => say!("The image sets its user to {user}", "镜像的运行用户设为 {user}"),
        None => say!("The image no longer sets a user", "镜像不再设置运行用户"),
    };
    notes.state(
        FactKind::Image,
        if lost.is_some() { Weight::High } else { Weight::Low },
        place.clone(),
        text,
    );
    let base = |steps| last(steps, StepKind::From).and_then(|it| tagged(it).split(':').next());
    let has_own_user = now.is_none()
        && (base(old) != base(new)
            || last(new, StepKind::From).is_some_and(|it| it.text.contains("nonroot")));
    let switches = change
        .files
        .iter()
        .any(|it| USER_SWITCHES.iter().any(|name| it.edited_text(NEW).contains(name)));
    if let Some(lost) = lost.filter(|_| !has_own_user && !switches) {
        let explanation = say!(
            "the image ran as {user}, and now runs as root",
            "镜像原先以用户 {user} 运行，现在以 root 运行",
            user = code(&lost.text)
        );
        notes
            .flaws
            .push(Flaw::new(FlawKind::RunsAsRoot, file.path(), span, explanation).caused_by(place));
    }
}

/// The explanations name what is at fault and no version, so that an update brings no news.
fn faults(change: &Change<'_>, file: &File<'_>, steps: &[Step]) -> Vec<Flaw> {
    let mut found = Vec::new();
    for step in steps {
        let mut add = |kind, span, explanation, is_guess| {
            found.push(Flaw::new(kind, file.path(), span, explanation).guessed(is_guess))
        };
        match step.kind {
            StepKind::Run => {
                for download in PIPED_DOWNLOAD.iter().flat_map(|it| it.find_iter(&step.text)) {
                    let address = download.as_str().split_once("://").map_or("", |it| it.1);
                    let host = address
                        .split(['/', ' ', '"', '\''])
                        .next()
                        .and_then(|it| it.rsplit('@').next())
                        .filter(|it| !it.is_empty());
                    let source =
                        host.map(code).map(|it| say!(" from {it}", "从 {it} ")).unwrap_or_default();
                    let start = step.span.start as usize;
                    let span = (start + download.start()..start + download.end()).into();
                    add(
                        FlawKind::PipedDownload,
                        span,
                        say!(
                            "a download{source} is run by a shell, with no check of its contents",
                            "{source:#}下载的内容未经校验就交给 shell 执行"
                        ),
                        false,
                    );
                }
            }
            StepKind::Env | StepKind::Arg if step.is_shipped => {
                for (name, value) in step.variables().into_iter().filter(|it| names_secret(&it.0)) {
                    let is_given =
                        value.starts_with('$') || step.kind == StepKind::Arg && value.is_empty();
                    let is_real = value.len() >= 8
                        && !value.trim_start_matches("file:").starts_with('/')
                        && !has_word(&value, &STAND_INS);
                    // The name alone, since the finding's code is shown.
                    let start = step.span.start as usize + step.text.find(&name).unwrap_or(0);
                    let (span, name) = ((start..start + name.len()).into(), code(&name));
                    if is_given || is_real {
                        add(
                            FlawKind::SecretInLayer,
                            span,
                            say!(
                                "the value of {name} stays in the image, where anyone who pulls it can read it",
                                "{name} 的值会留在镜像中，任何拉取镜像的人都能读到"
                            ),
                            true,
                        );
                    }
                }
            }
            StepKind::Copy if step.is_shipped => {
                let name = paths::file_name(step.text.trim_end_matches('/'));
                // A file that is in the repository is no secret to those who can read that.
                let is_private =
                    || !change.project.paths().iter().any(|it| paths::file_name(it) == name);
                if SECRET_FILES.contains(&name) && is_private() {
                    let explanation = say!(
                        "{name} is copied into the image, where it stays even if a later step deletes it",
                        "{name} 被复制进镜像，即使后续步骤将其删除，它仍会留在镜像中",
                        name = code(name)
                    );
                    add(FlawKind::SecretInLayer, step.span, explanation, true);
                }
            }
            _ => {}
        }
    }
    found
}

fn names_secret(name: &str) -> bool {
    let is_last = |wanted: &[&str]| words(name).last().is_some_and(|it| has_word(it, wanted));
    (is_last(&SECRET_ENDINGS) || is_last(&["key"]) && has_word(name, &KEY_KINDS))
        && !has_word(name, &["public", "vite"])
}
