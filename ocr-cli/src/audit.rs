//! `ocr keygen`, `ocr verify` and `ocr replay`.

use std::cmp::Reverse;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ocr_core::{
    Builder, Change, Fact, FactKind, Report, Repository, ReviewScope, project_root, read_rules,
};
use ocr_report::{Signed, SigningKey, VerifyingKey};

use crate::arguments::Rerun;
use crate::input::{self, KeyFile};
use crate::{Exit, output, setup};

pub(crate) fn keygen(private: &Path) -> Result<Exit> {
    let (key, public) = (SigningKey::generate()?, private.with_added_extension("pub"));
    for path in [private, &public] {
        ensure!(path.symlink_metadata().is_err(), "{} exists already", path.display());
    }
    for (path, text) in [(private, key.to_pem()), (&public, key.verifying_key().to_pem())] {
        let mut options = std::fs::File::options();
        if path == private {
            ocr_platform::private(&mut options);
        }
        let written = options
            .write(true)
            .create_new(true)
            .open(path)
            .and_then(|mut it| it.write_all(text.as_bytes()));
        written.with_context(|| format!("cannot write {}", path.display()))?;
    }
    let id = key.verifying_key().id();
    output::lines([format!(
        "Wrote the key {id}: keep {} secret, and publish {}.",
        private.display(),
        public.display()
    )])?;
    Ok(Exit::Clean)
}

pub(crate) fn verify(file: &Path, key: &KeyFile) -> Result<Exit> {
    let key = VerifyingKey::from_pem(&key.read("--key")?)
        .context("cannot use the file that --key names")?;
    let (line, exit) = match key.verify(&input::text(file, "the file")?) {
        Ok(signed) => {
            let what = if signed == Signed::Report { "report" } else { "comment" };
            (
                format!("valid: this {what} is unchanged since key {} signed it", key.id()),
                Exit::Clean,
            )
        }
        Err(why) => (format!("not valid: {why}"), Exit::Findings),
    };
    output::lines([line]).map(|()| exit)
}

pub(crate) fn replay(builder: Builder, arguments: &Rerun) -> Result<Exit> {
    let (mut stored, here) = (input::report(&arguments.report)?, Path::new("."));
    stored.forget_history();
    let inputs = &stored.manifest.inputs;
    let mut builder = setup::cached(builder.as_for(&stored), arguments.no_cache);
    if arguments.allow_scripts {
        builder = builder.allow_project_scripts();
    }
    let is_trusted = arguments.allow_scripts || !arguments.rules.is_empty();
    for path in chosen(&arguments.rules, &inputs.rules, "--rules")? {
        builder = builder.rules(
            read_rules(&path)?
                .into_iter()
                .map(|it| if is_trusted { it } else { it.without_scripts() }),
        );
    }
    builder = setup::import(
        builder,
        &chosen(&arguments.import_sarif, &inputs.imports, "--import-sarif")?,
    )?;
    builder =
        setup::coverage(builder, &chosen(&arguments.coverage, &inputs.coverage, "--coverage")?)?;
    if let Some(advice) = &stored.advice {
        let files = chosen(
            arguments.llm_transcript.as_slice(),
            inputs.transcript.as_slice(),
            "--llm-transcript",
        )?;
        let file = files.first().context(
            "the review used a language model; pass its transcript with --llm-transcript",
        )?;
        builder = with_transcript(builder, file, &advice.transcript_hash)?;
    }
    let diff = match chosen(arguments.diff.as_slice(), inputs.diff.as_slice(), "--diff")?.first() {
        Some(file) => input::bytes(file, "the diff")?,
        None if inputs.scope == ReviewScope::Diff => {
            anyhow::bail!("a diff was reviewed, so give it with --diff")
        }
        None => Vec::new(),
    };
    let (reviewer, change) = (builder.build(), Change::again(here, &stored.manifest, &diff)?);
    let mut new = reviewer.review(&change)?;
    let policy = |it: &Report| (it.manifest.config_hash.clone(), it.manifest.ruleset_hash.clone());
    // The working tree's settings were read, and those were most likely the head's.
    if policy(&new) != policy(&stored)
        && inputs.policy.is_none()
        && !stored.manifest.head.is_empty()
    {
        let mut manifest = stored.manifest.clone();
        manifest.inputs.policy = Some(Repository::open(here).map(|_| manifest.head.clone())?);
        let other = reviewer.review(&Change::again(here, &manifest, &diff)?)?;
        new = if policy(&other) == policy(&stored) { other } else { new };
    }
    new.manifest.inputs = inputs.clone();
    leave_out_own_file(&mut new, &stored, &arguments.report)?;
    let mut lines = ocr_report::differences(&stored, &new)?;
    if lines.is_empty() {
        return output::lines(["identical".to_owned()]).map(|()| Exit::Clean);
    }
    lines.insert(0, "different".to_owned());
    lines.extend(stored.manifest.head.is_empty().then(|| {
        "The report covers files on disk rather than a commit, so the files were read as they are now.".to_owned()
    }));
    output::lines(lines).map(|()| Exit::Findings)
}

/// A report that was saved in the project is a file that its own review never saw.
fn leave_out_own_file(new: &mut Report, stored: &Report, file: &Path) -> Result<()> {
    let (root, file) = (project_root(Path::new("."))?, file.canonicalize().ok());
    let own = new.skipped.iter().position(|it| {
        !stored.skipped.contains(it)
            && file.is_some()
            && root.join(&it.path).canonicalize().ok() == file
    });
    if let Some(own) = own {
        let path = new.skipped.remove(own).path;
        new.manifest.files -= 1;
        if let (Some(brief), Some(stored)) = (&mut new.brief, &stored.brief) {
            // These lines only sum up `skipped`, which is compared by itself.
            let sums_up = |it: &Fact| it.kind == FactKind::Skipped;
            brief.facts.retain(|it| !sums_up(it));
            brief.facts.extend(stored.facts.iter().filter(|it| sums_up(it)).cloned());
            brief.facts.sort_by_key(|it| Reverse(it.attention));
            brief.reading_order.retain(|it| *it != path);
        }
    }
    Ok(())
}

/// The files that the user gives, or else those that the report names. Anyone may have written
/// the report, so it can name only files in the project.
fn chosen(given: &[PathBuf], named: &[String], flag: &str) -> Result<Vec<PathBuf>> {
    if !given.is_empty() {
        return Ok(given.to_vec());
    }
    let root = project_root(Path::new("."))?.canonicalize()?;
    let find = |name: &String| {
        let is_inside = |path: &PathBuf| path.canonicalize().is_ok_and(|it| it.starts_with(&root));
        let found = [PathBuf::from(name), root.join(name)].into_iter().find(is_inside);
        found.with_context(|| {
            format!("the review read {name}, which is not in this project; give it with {flag}")
        })
    };
    named.iter().map(find).collect()
}

#[cfg(feature = "llm")]
fn with_transcript(builder: Builder, file: &Path, hash: &str) -> Result<Builder> {
    ensure!(file.exists(), "there is no file {}", file.display());
    let transcript = crate::llm::read_transcript(file)?;
    ensure!(transcript.hash() == hash, "{} is not the transcript of this report", file.display());
    Ok(builder.advisor(ocr_llm::LlmAdvisor::replaying(&transcript)?))
}

#[cfg(not(feature = "llm"))]
fn with_transcript(_: Builder, _: &Path, _: &str) -> Result<Builder> {
    anyhow::bail!(
        "the review used a language model, but this ocr was built without the feature `llm`"
    )
}
