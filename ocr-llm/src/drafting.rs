//! Asks for a test for each changed branch that no test ran. Core decides which drafts stand.

use std::sync::atomic::Ordering;

use ocr_core::{Exchange, Fact, TestDraft, TestDrafts, TestMaterial};

use crate::LlmAdvisor;
use crate::answers::{self, Drafted};
use crate::failure::{Failure, Outage, Sent};
use crate::prompts::{TEST, blocks};
use crate::wire::Request;

/// A refused draft is sent back once, with the reason.
const TRIES: usize = 2;

/// What came of one untested branch.
#[derive(Debug, Clone)]
pub enum Drafting {
    /// The file, and the names of the tests that it gains.
    Taken(String, Vec<String>),
    /// Why there is no test, though the model may have answered.
    Refused(String),
    /// Why the model was not asked, or gave no answer.
    Unanswered(String),
    /// In a dry run, what would be sent.
    Planned(Box<Exchange>),
}

struct Run<'r> {
    advisor: &'r LlmAdvisor,
    drafts: &'r mut TestDrafts,
    tokens_left: u64,
    /// It would meet every further request too.
    outage: Option<Outage>,
}

impl LlmAdvisor {
    /// Offers `drafts` a test for each of its first `most` branches. Each draft is shown those before it.
    #[doc(hidden)]
    pub fn draft_tests(
        &self,
        drafts: &mut TestDrafts,
        most: usize,
    ) -> Result<Vec<(Fact, Drafting)>, ocr_core::Error> {
        let untested = Vec::from_iter(drafts.untested.iter().take(most).cloned());
        let mut run =
            Run { advisor: self, drafts, tokens_left: self.settings.budget, outage: None };
        untested
            .into_iter()
            .map(|branch| run.draft(&branch).map(|outcome| (branch, outcome)))
            .collect()
    }
}

impl Run<'_> {
    fn draft(&mut self, branch: &Fact) -> Result<Drafting, ocr_core::Error> {
        let Some(material) = self.drafts.material(branch)? else {
            return Ok(Drafting::Refused(
                "the project has no test in this language to use as an example".to_owned(),
            ));
        };
        let (mut last, mut reason) = (String::new(), String::new());
        for _ in 0..TRIES {
            let request = self.request(branch, &material, (&last, &reason));
            if self.advisor.client.is_none() {
                return Ok(Drafting::Planned(Box::new(request.exchange(&self.advisor.settings))));
            }
            let Drafted { imports, new_file, test } = match self.ask(&request) {
                Ok(drafted) => drafted,
                Err(failure) => {
                    return Ok(Drafting::Unanswered(self.drafts.mask(&failure.to_string())));
                }
            };
            last = format!("{imports}\n{test}");
            match self.drafts.offer(&material, &TestDraft { new_file, imports, test })? {
                Ok((path, names)) => return Ok(Drafting::Taken(path, names)),
                Err(objection) => reason = objection,
            }
        }
        Ok(Drafting::Refused(format!("its draft was refused: {reason}")))
    }

    fn request(
        &self,
        branch: &Fact,
        material: &TestMaterial,
        (last, reason): (&str, &str),
    ) -> Request {
        let data = blocks(&[
            ("code", &material.code),
            ("branch", &format!("{}:{}: {}", branch.path, branch.line, branch.text)),
            ("example-tests", &material.examples),
            ("place", &format!("After line {} of {}", material.line, material.path)),
            ("last-draft", last),
            ("refused", reason),
        ]);
        Request::new::<Drafted>(
            &TEST.step("test"),
            self.advisor.settings.model_for(None).unwrap_or_default(),
            &TEST.text(),
            data,
        )
    }

    fn ask(&mut self, request: &Request) -> Result<Drafted, Failure> {
        let LlmAdvisor { settings, client, store, spent, .. } = self.advisor;
        let client = client.as_ref().ok_or(Failure::DryRun)?;
        if request.tokens() > settings.input_limit() {
            return Err(Failure::TooLarge);
        } else if request.tokens().saturating_add(settings.max_output_tokens) > self.tokens_left {
            return Err(Failure::BudgetSpent);
        }
        let sent = match (store.find(&client.url, &request.exchange(settings)), &self.outage) {
            (Some(known), _) => Sent::recorded(known),
            (None, Some(outage)) => return Err(Failure::Outage(outage.clone())),
            (None, None) => {
                let mut sent = client.send(request, settings);
                sent.exchange.answer = self.drafts.mask(&sent.exchange.answer);
                if sent.outage.is_none() {
                    spent.fetch_add(sent.tokens(), Ordering::Relaxed);
                    _ = store.keep(&client.url, &sent.exchange);
                }
                sent
            }
        };
        self.tokens_left = self.tokens_left.saturating_sub(sent.tokens());
        self.outage = self
            .outage
            .take()
            .or(sent.outage.clone().filter(|outage| matches!(outage, Outage::OfAllRequests(_))));
        answers::parse(&sent)
    }
}
