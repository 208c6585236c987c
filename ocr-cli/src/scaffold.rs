//! `ocr init` and `ocr rules new`.

use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use ocr_core::{Builder, is_rule_id, project_root};

use crate::{Exit, output};

pub(crate) fn init() -> Result<Exit> {
    let root = project_root(Path::new("."))?;
    ensure!(!root.join(".ocr/config.yml").exists(), ".ocr/config.yml exists already");
    create(&root, ".ocr/config.yaml", include_str!("../templates/config.yaml"), |_| {
        "Add a rule of your own with `ocr rules new team/NAME`.".to_owned()
    })
}

pub(crate) fn new_rule(builder: Builder, id: &str) -> Result<Exit> {
    ensure!(
        is_rule_id(id),
        "an id is made of letters, digits and `-_.`, with `/` between its parts, like `team/no-sleep`"
    );
    let here = Path::new(".");
    ensure!(
        builder.build().list_rules(here)?.iter().all(|it| it.info.id != id),
        "there is a rule called `{id}` already"
    );
    let rule = include_str!("../templates/rule.yaml").replace("RULE_ID", &format!("\"{id}\""));
    create(&project_root(here)?, &format!(".ocr/rules/{id}.yaml"), &rule, |file| {
        format!("Edit it, and check it with `ocr rules lint {}`.", file.display())
    })
}

fn create(root: &Path, path: &str, text: &str, next_step: fn(&Path) -> String) -> Result<Exit> {
    let file = root.join(path);
    // A checkout's link could lead anywhere.
    let mut folders = file.ancestors().take_while(|it| *it != root);
    ensure!(!folders.any(Path::is_symlink), "{path} leads through a symbolic link");
    let folder = std::fs::create_dir_all(file.parent().unwrap_or(root));
    match folder.and_then(|()| std::fs::File::create_new(&file)?.write_all(text.as_bytes())) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => bail!("{path} exists already"),
        written => written.with_context(|| format!("cannot write {path}"))?,
    }
    let is_at_root = root.canonicalize()? == Path::new(".").canonicalize()?;
    let shown = if is_at_root { Path::new(path) } else { &file };
    output::lines([format!("Wrote {}. {}", shown.display(), next_step(shown))])?;
    Ok(Exit::Clean)
}
