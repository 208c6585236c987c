//! What a change does to CI workflows: outside text in a script, a privileged checkout, wider permissions.

use std::sync::LazyLock;

use ocr_uast::Span;
use ocr_uast::sentence::{clauses, code, names, say};
use regex::Regex;

use crate::change::{Change, File, NEW};
use crate::formats::workflow::{ALL_SCOPES, Job, Workflow, expressions, is_workflow, script_of};
use crate::formats::yaml::Yaml;
use crate::notes::{FactKind, Flaw, FlawKind, Notes, Weight};

/// These run with the repository's secrets, and anyone can set them off.
const PRIVILEGED_EVENTS: [&str; 3] = ["pull_request_target", "workflow_run", "issue_comment"];
const OUTSIDERS_EVENTS: [&str; 4] =
    ["pull_request", "pull_request_target", "issue_comment", "issues"];
/// What a job's condition holds if it lets only trusted people or branches in.
const TRUST_TESTS: [&str; 9] = [
    "author_association",
    "label",
    "actor",
    ".login",
    "full_name",
    ".fork",
    "merged",
    "event == 'push'",
    "needs.",
];
/// Commands that run what the checked-out files say.
const BUILD_TOOLS: &str = "bash bun bundle cargo composer docker dotnet go gradle make mvn node npm npx pip pnpm poetry pre-commit pytest python python3 sh tox uv yarn";

/// The fields of an event that hold free text, which whoever set it off has chosen.
static OUTSIDE_TEXT: LazyLock<Option<Regex>> = LazyLock::new(|| {
    Regex::new(
        r"(?x-u) ^ (?: github\.head_ref | github\.event\. [\w.*\[\]]*? (?:
            (?:issue|pull_request|discussion|comment|review|review_comment|release) \. (?:title|body)
          | (?:commit|commits[\w.*\[\]]*) \. (?:message | (?:author|committer)\.(?:name|email))
          | head \. (?:ref|label|repo\.(?:default_branch|description))
          | head_branch | display_title | page_name )) $",
    )
    .ok()
});

pub(crate) fn survey(change: &Change<'_>, notes: &mut Notes) {
    for file in change.files.iter().filter(|it| is_workflow(it.path())) {
        let Some([old, Some(new)]) = file.read(notes, Workflow::parse) else { continue };
        let before = old.as_ref().map(|it| faults(file, &file.texts[0], it)).unwrap_or_default();
        let mut before = Vec::from_iter(before.into_iter().map(|it| it.explanation));
        for flaw in faults(file, &file.texts[NEW], &new) {
            match before.iter().position(|it| *it == flaw.explanation) {
                Some(at) => _ = before.swap_remove(at),
                None => notes.flaws.push(flaw),
            }
        }
        events(file, old.as_ref(), &new, notes);
        permissions(file, old.as_ref(), &new, notes);
        actions(file, old.as_ref(), &new, notes);
    }
}

fn faults(file: &File<'_>, text: &str, workflow: &Workflow) -> Vec<Flaw> {
    let mut found = Vec::new();
    let privileged =
        workflow.events().into_iter().find(|it| PRIVILEGED_EVENTS.contains(&it.text.as_str()));
    for job in workflow.jobs() {
        for (expression, span) in
            job.steps().filter_map(script_of).flat_map(|it| expressions(text, it.span))
        {
            if let Some(field) = outside_text(expression) {
                let explanation = say!(
                    "`{field}` is pasted into a script, and whoever triggers the workflow controls its text",
                    "`{field}` 被直接拼入脚本，而其内容由触发工作流的人控制"
                );
                found.push(Flaw::new(
                    FlawKind::UntrustedTextInScript,
                    file.path(),
                    span,
                    explanation,
                ));
            }
        }
        if let Some((event, (checkout, runner))) = privileged.zip(untrusted_build(&job)) {
            let explanation = say!(
                "a job for `{event}`, which has the repository's secrets, checks out the pull request's code and runs it",
                "由 `{event}` 触发的作业持有仓库的密钥，却检出并运行了拉取请求的代码",
                event = event.text
            );
            let flaw = Flaw::new(FlawKind::PrivilegedCheckout, file.path(), checkout, explanation);
            let flaw = flaw
                .citing(change_place(file, text, event.span), say!("the event", "触发事件"))
                .citing(
                    change_place(file, text, runner),
                    say!("the step that runs it", "运行该代码的步骤"),
                );
            found.push(flaw);
        }
    }
    found
}

fn change_place(file: &File<'_>, text: &str, span: Span) -> crate::notes::Place {
    file.at_line(NEW, ocr_uast::Lines::new(text).line(span.start))
}

/// The field whose text an expression can give. A comparison gives only true or false.
fn outside_text(expression: &str) -> Option<&str> {
    let results = expression.split("||").filter_map(|it| it.rsplit("&&").next());
    let is_test = |it: &str| {
        ["==", "!=", "contains(", "startsWith(", "endsWith("].iter().any(|test| it.contains(test))
    };
    let mut fields =
        results.filter(|it| !is_test(it)).flat_map(|it| it.split([' ', '(', ')', ',']));
    fields.find(|field| OUTSIDE_TEXT.as_ref().is_some_and(|it| it.is_match(field)))
}

/// The checkout of a pull request's head, and a later step that runs code from it.
fn untrusted_build(job: &Job<'_>) -> Option<(Span, Span)> {
    let is_gated = |holder: &Yaml| TRUST_TESTS.iter().any(|it| holder.text_of("if").contains(it));
    if is_gated(job.body) || job.body.get("environment").is_some() {
        return None;
    }
    let is_head = |text: &str| {
        ["pull_request.head.", "head_ref", "refs/pull/", "merge_commit_sha", "workflow_run.head_"]
            .iter()
            .any(|it| text.contains(it))
    };
    let checkout = |step: &Yaml| {
        let given = step
            .get("with")
            .and_then(|it| it.get("ref"))
            .filter(|it| step.text_of("uses").contains("/checkout") && is_head(&it.text));
        given.or(step.get("run").filter(|it| it.text.contains("gh pr checkout"))).map(|it| it.span)
    };
    let runs_files = |step: &&Yaml| {
        let commands = step
            .text_of("run")
            .split(['\n', ';', '&', '|'])
            .filter_map(|it| it.split_whitespace().find(|it| !it.contains('=')));
        let uses = step.text_of("uses");
        commands
            .into_iter()
            .any(|it| it.starts_with("./") || BUILD_TOOLS.split(' ').any(|tool| tool == it))
            || uses.starts_with("./")
            || uses.contains("build")
    };
    let mut steps = job.steps().filter(|it| !is_gated(it));
    let checkout = steps.find_map(checkout)?;
    Some((checkout, steps.find(runs_files)?.span))
}

fn events(file: &File<'_>, old: Option<&Workflow>, new: &Workflow, notes: &mut Notes) {
    let (before, after) = (old.map(Workflow::events).unwrap_or_default(), new.events());
    let only = |one: &[&Yaml], other: &[&Yaml]| {
        Vec::from_iter(
            one.iter()
                .filter(|it| other.iter().all(|other| other.text != it.text))
                .map(|it| (it.text.clone(), it.span)),
        )
    };
    let (gone, added) = (only(&before, &after), only(&after, &before));
    let changes = clauses([
        names(added.iter().map(|it| &it.0)).map(|it| say!("runs on {it}", "由 {it:#} 触发")),
        names(gone.iter().map(|it| &it.0))
            .map(|it| say!("no longer runs on {it}", "不再由 {it:#} 触发")),
    ]);
    let Some(changes) = changes else { return };
    let text = match old {
        Some(_) if added.is_empty() => say!("The workflow {changes}", "该工作流{changes:#}"),
        Some(_) => say!("The workflow now {changes}", "该工作流现在{changes:#}"),
        None => say!("A new workflow {changes}", "新增的工作流{changes:#}"),
    };
    let is_privileged = added.iter().any(|it| PRIVILEGED_EVENTS.contains(&it.0.as_str()));
    let place =
        added.first().map_or(file.at_line(NEW, file.edits.first()), |it| file.place(NEW, it.1));
    notes.state(
        FactKind::Workflow,
        if is_privileged { Weight::High } else { Weight::Medium },
        place,
        text,
    );
}

fn permissions(file: &File<'_>, old: Option<&Workflow>, new: &Workflow, notes: &mut Notes) {
    let is_for_outsiders =
        new.events().iter().any(|it| OUTSIDERS_EVENTS.contains(&it.text.as_str()));
    let mut stated = Vec::new();
    for job in new.jobs() {
        let earlier =
            old.and_then(|old| Some((old, old.jobs().find(|it| it.name.text == job.name.text)?)));
        let before = earlier.as_ref().and_then(|(old, job)| old.writes(job));
        let name = code(&job.name.text);
        let Some(mut gained) = new.writes(&job) else {
            if before.is_some_and(|it| !it.contains_key(ALL_SCOPES)) {
                let text = say!(
                    "The job {name} no longer limits its token's permissions",
                    "作业 {name} 不再限制其令牌的权限"
                );
                notes.state(FactKind::Workflow, Weight::High, file.place(NEW, job.name.span), text);
            }
            continue;
        };
        gained.retain(|scope, _| {
            before.as_ref().is_none_or(|it| !it.contains_key(scope) && !it.contains_key(ALL_SCOPES))
        });
        let Some((span, scopes)) = gained
            .values()
            .min()
            .copied()
            .zip(names(gained.keys()))
            .filter(|it| !stated.contains(&it.0))
        else {
            continue;
        };
        stated.push(span);
        let is_all = gained.contains_key(ALL_SCOPES);
        let text = match is_all {
            true => say!("The job {name} is granted `write-all`", "作业 {name} 被授予 `write-all`"),
            false => say!(
                "The job {name} is granted write access to {scopes}",
                "作业 {name} 被授予 {scopes:#} 的写权限"
            ),
        };
        // A job whose steps change may need more. With no list before, the repository's default may have been wider.
        let has_same_steps =
            earlier.is_some_and(|(_, old)| old.steps().map(summary).eq(job.steps().map(summary)));
        if is_all || is_for_outsiders && has_same_steps && before.is_some() {
            let explanation = match is_all {
                true => text.clone(),
                false => say!(
                    "{text}, though its steps are the same and outsiders can trigger it",
                    "{text:#}，但其步骤没有变化，且外部人员可以触发它"
                ),
            };
            let flaw = Flaw::new(FlawKind::WiderPermissions, file.path(), span, explanation);
            notes.flaws.push(flaw.guessed(!is_all));
        }
        notes.state(
            FactKind::Workflow,
            if is_all { Weight::High } else { Weight::Medium },
            file.place(NEW, span),
            text,
        );
    }
}

fn summary(step: &Yaml) -> (&str, Option<&str>) {
    (step.text_of("uses"), script_of(step).map(|it| it.text.as_str()))
}

/// Other people's code that the workflow did not run before.
fn actions(file: &File<'_>, old: Option<&Workflow>, new: &Workflow, notes: &mut Notes) {
    fn used(workflow: &Workflow) -> Vec<(&str, Span)> {
        let holders = workflow.jobs().flat_map(|job| job.steps().chain([job.body]));
        holders
            .filter_map(|it| it.get("uses"))
            .filter_map(|it| Some((it.text.split_once('@')?.0, it.span)))
            .collect()
    }
    let before = old.map(used).unwrap_or_default();
    let added =
        Vec::from_iter(used(new).into_iter().filter(|new| before.iter().all(|it| it.0 != new.0)));
    if let Some((first, actions)) = added.first().zip(names(added.iter().map(|it| it.0))) {
        let text = say!("The workflow now uses {actions}", "该工作流新使用了 {actions:#}");
        notes.state(FactKind::Workflow, Weight::Low, file.place(NEW, first.1), text);
    }
}
