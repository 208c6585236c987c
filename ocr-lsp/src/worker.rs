//! Runs reviews on a thread of their own, so that the editor is never kept waiting.

use std::collections::BTreeSet;
use std::io;
use std::sync::Arc;

use crossbeam_channel::{Receiver, Sender, unbounded};
use lsp_server::RequestId;
use lsp_types::{CodeAction, Range, Uri};
use ocr_core::Reviewer;

use crate::actions;
use crate::client::Client;
use crate::diagnostics::View;
use crate::project::{Document, Project};

pub(crate) enum Job {
    Review { revision: u64, documents: Vec<Document>, folders: Vec<Uri> },
    Actions { id: RequestId, view: Arc<View>, range: Range },
}

pub(crate) enum Done {
    Review { revision: u64, outcome: Outcome },
    Actions { id: RequestId, actions: Vec<CodeAction> },
}

#[derive(Default)]
pub(crate) struct Outcome {
    pub(crate) views: Vec<View>,
    /// Why projects could not be reviewed.
    pub(crate) errors: BTreeSet<String>,
    /// About settings and rules, where their files are not open.
    pub(crate) warnings: BTreeSet<String>,
}

/// The thread is never waited for. It writes nothing but the cache, and a review can be long.
pub(crate) fn start(
    reviewer: Reviewer,
    client: Client,
) -> io::Result<(Sender<Job>, Receiver<Done>)> {
    let ((jobs, waiting), (finished, done)) = (unbounded(), unbounded());
    std::thread::Builder::new().name("reviews".to_owned()).stack_size(16 << 20).spawn(
        move || waiting.iter().try_for_each(|job| finished.send(work(&reviewer, client, job)).ok()),
    )?;
    Ok((jobs, done))
}

fn work(reviewer: &Reviewer, client: Client, job: Job) -> Done {
    match job {
        Job::Review { revision, documents, folders } => {
            let mut outcome = Outcome::default();
            for project in Project::all(documents, &folders, client.only_new) {
                review(reviewer, &Arc::new(project), &mut outcome);
            }
            Done::Review { revision, outcome }
        }
        Job::Actions { id, view, range } => {
            let actions = actions::marks(&view, range).flat_map(|mark| {
                mark.actions.get_or_init(|| actions::of(reviewer, client, &view, mark))
            });
            Done::Actions { id, actions: actions.cloned().collect() }
        }
    }
}

fn review(reviewer: &Reviewer, project: &Arc<Project>, outcome: &mut Outcome) {
    let root = project.root.display();
    match project.change().and_then(|change| reviewer.review(&change)) {
        Ok(report) => {
            let (open, report) = (&project.documents, report.in_language(report.manifest.language));
            outcome.views.extend(open.keys().map(|path| View::new(project, path, &report)));
            let unseen = report.warnings.iter().filter(|it| !open.contains_key(&it.path));
            outcome.warnings.extend(
                unseen
                    .filter(|it| it.path.starts_with(".ocr/"))
                    .map(|it| format!("ocr, in {root}: {}:{}: {}", it.path, it.line, it.message)),
            );
        }
        Err(error) => _ = outcome.errors.insert(format!("ocr cannot review {root}: {error}")),
    }
}
