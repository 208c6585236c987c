//! `ocr me` and `ocr history forget`.

use std::path::Path;

use anyhow::{Context, Result};
use ocr_core::{Builder, Repository, RuleListing};
use ocr_history::{Forgotten, MetRule, PeopleKey};
use ocr_report::count;
use serde_json::json;

use super::key;
use super::store::Store;
use crate::arguments::{Database, ListFormat, Me};
use crate::{Exit, output};

pub(crate) fn me(builder: Builder, arguments: &Me) -> Result<Exit> {
    let user = Repository::open(".")?
        .user()
        .context("git's user.email is not set, and ocr identifies you by it; set it with `git config user.email`")?;
    let database = &arguments.selection.database;
    if arguments.join {
        let (store, key) = (database.open_or_create()?, key::find_or_make()?);
        let names = [std::slice::from_ref(&user), &arguments.also].concat();
        store.runtime.block_on(store.history.join(&key, &names))?;
        warn_of_other_keys(&store, Some(&key))?;
        output::lines([format!(
            "You have joined as {}. `ocr me` shows the rules that you trigger most often, and recorded reviews list their findings first.",
            names.join(", ")
        )])?;
        return Ok(Exit::Clean);
    }
    let (store, key) = (database.open()?, key::find()?);
    let not_joined = || {
        _ = warn_of_other_keys(&store, key.as_ref());
        format!("{user} has no personal view; `ocr me --join` starts it")
    };
    let (Store { history, runtime }, key) = (&store, key.as_ref().with_context(not_joined)?);
    if arguments.leave {
        runtime
            .block_on(history.leave(key, std::slice::from_ref(&user)))?
            .then_some(())
            .with_context(not_joined)?;
        return output::lines(["Your personal view has ended.".to_owned()]).map(|()| Exit::Clean);
    }
    let rules = runtime
        .block_on(history.personal_view(key, &user, &arguments.selection.filter()))?
        .with_context(not_joined)?;
    let known = builder.build().list_rules(Path::new("."))?;
    output::write(None, |out, _| match arguments.format {
        ListFormat::Json => output::json(&json!({ "rules": rules }), out),
        ListFormat::Text => out.write_all(output::harmless(&view(&rules, &known)).as_bytes()),
    })?;
    Ok(Exit::Clean)
}

/// In Markdown, as the rules' own pages are.
fn view(rules: &[MetRule], known: &[RuleListing]) -> String {
    if rules.is_empty() {
        return "None of your recorded changes of the last 180 days has a finding.\n".to_owned();
    }
    let mut text = "The rules that you triggered most often in the last 180 days:\n\n".to_owned();
    for rule in rules {
        text += &format!(
            "- {}: {} in {}\n",
            rule.rule_id,
            count(rule.findings, "finding"),
            count(rule.changes, "change")
        );
    }
    for rule in rules {
        let page =
            known.iter().find(|listing| listing.info.id == rule.rule_id).map(ocr_report::rule_page);
        text += &format!(
            "\n{}\n## How your team has fixed it\n",
            page.unwrap_or_else(|| format!("# {}\n", rule.rule_id))
        );
        text += if rule.fixes.is_empty() { "\nNo fix has been recorded yet.\n" } else { "" };
        for fix in &rule.fixes {
            let block =
                |code: &str| String::from_iter(code.lines().map(|line| format!("    {line}\n")));
            text += &format!(
                "\nIn {}, on {}:\n\n{}\nThat place after the fix, with the lines around it:\n\n{}",
                fix.path,
                fix.date,
                block(&fix.before),
                block(&fix.after)
            );
        }
    }
    text
}

pub(super) fn forget(names: &[String], database: &Database) -> Result<()> {
    let (store, key) = (database.open()?, key::find()?);
    let names = Vec::from_iter(names.iter().map(|name| name.trim().to_owned()));
    let forgotten = store.runtime.block_on(store.history.forget(key.as_ref(), &names))?;
    let Forgotten { reviews, remarks, had_view } = forgotten;
    if !had_view && store.runtime.block_on(store.history.has_other_keys(key.as_ref()))? {
        output::tell(
            "warning: no personal view was removed. If they joined under another key, set OCR_PEOPLE_KEY to it and run this again",
        );
    }
    output::lines([match forgotten == Forgotten::default() {
        true => "That name is not in the history.".to_owned(),
        false => format!(
            "Removed from {} and {}.{}",
            count(reviews as usize, "review"),
            count(remarks as usize, "remark"),
            if had_view { " The personal view has ended." } else { "" }
        ),
    }])
}

fn warn_of_other_keys(store: &Store, key: Option<&PeopleKey>) -> Result<()> {
    if store.runtime.block_on(store.history.has_other_keys(key))? {
        output::tell(
            "note: some people have joined under another key, and only that key finds them; set OCR_PEOPLE_KEY to it",
        );
    }
    Ok(())
}
