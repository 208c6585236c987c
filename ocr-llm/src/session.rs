//! Sends one review's requests within its budget, and records them.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::sync::atomic::Ordering;

use ocr_core::{AdvisorContext, Exchange};
use rayon::prelude::*;

use crate::answers::{self, Answer, Lookup, Tool};
use crate::failure::{Failure, Outage, Sent};
use crate::wire::Request;
use crate::{LlmAdvisor, Settings};

const MAX_LOOKUPS: usize = 3;
const MAX_LOOKUP_CHARS: usize = 3_000;
/// So many outages in a row mean that the server is down.
const MAX_OUTAGES_IN_A_ROW: u32 = 3;

/// The answer and its record, or why there is none.
pub(crate) type Reply<A> = Result<(A, Exchange), Failure>;

pub(crate) struct Session<'s, 'd> {
    pub(crate) advisor: &'s LlmAdvisor,
    pub(crate) context: &'s AdvisorContext<'d>,
    pub(crate) settings: &'s Settings,
    tokens_left: Cell<u64>,
    /// For each model, its outages in a row, and the last one.
    outages: RefCell<BTreeMap<String, (u32, Outage)>>,
}

impl<'s, 'd> Session<'s, 'd> {
    pub(crate) fn new(advisor: &'s LlmAdvisor, context: &'s AdvisorContext<'d>) -> Self {
        let settings = &advisor.settings;
        Session {
            advisor,
            context,
            settings,
            tokens_left: Cell::new(settings.budget),
            outages: RefCell::default(),
        }
    }

    /// Earlier requests get the budget first. An answer that is reused costs what it once did, so
    /// that a second run asks the same questions.
    pub(crate) fn ask<A: Answer>(&self, requests: &[Request]) -> Vec<Reply<A>> {
        let mut replies = Vec::new();
        while let Some(first) = requests.get(replies.len()) {
            let mut left = self.tokens_left.get();
            let fits = |it: &&Request| {
                let rest =
                    left.checked_sub(it.tokens().saturating_add(self.settings.max_output_tokens));
                left = rest.unwrap_or(0);
                rest.is_some() && self.obstacle(it).is_none()
            };
            let wave: Vec<_> = requests[replies.len()..]
                .iter()
                .take(self.settings.concurrency.max(1))
                .take_while(fits)
                .collect();
            if wave.is_empty() {
                replies.push(Err(self.obstacle(first).unwrap_or_else(|| self.spend_all())));
                continue;
            }
            replies.extend(self.send(&wave).into_iter().map(|it| self.receive(it)));
        }
        replies
    }

    /// What is left would otherwise go to small units of less risk.
    fn spend_all(&self) -> Failure {
        self.tokens_left.set(0);
        Failure::BudgetSpent
    }

    fn obstacle(&self, request: &Request) -> Option<Failure> {
        let is_known =
            || self.advisor.store.find(self.url(), &request.exchange(self.settings)).is_some();
        match self.outages.borrow().get(&request.model) {
            Some((MAX_OUTAGES_IN_A_ROW.., cause)) if !is_known() => {
                Some(Failure::Outage(cause.clone()))
            }
            _ => (request.tokens() > self.settings.input_limit()).then_some(Failure::TooLarge),
        }
    }

    fn url(&self) -> &str {
        self.advisor.client.as_ref().map_or("", |it| &it.url)
    }

    fn send(&self, wave: &[&Request]) -> Vec<Sent> {
        let (LlmAdvisor { client, store, spent, .. }, settings) = (self.advisor, self.settings);
        let Some(client) = client else {
            let asked = wave.iter().map(|it| it.exchange(settings));
            if self.advisor.recorded_background.is_none() {
                return asked.map(|exchange| Sent { exchange, outage: None }).collect();
            }
            let absent =
                || Outage::OfThisRequest("the transcript does not contain this request".to_owned());
            let recorded = |asked: Exchange| {
                store
                    .find("", &asked)
                    .map_or_else(|| Sent::unanswered(asked, absent()), Sent::recorded)
            };
            return asked.map(recorded).collect();
        };
        let send = |request: &&Request| {
            let known = store.find(&client.url, &request.exchange(settings));
            known.map(Sent::recorded).unwrap_or_else(|| {
                let sent = client.send(request, settings);
                let tokens = sent.tokens();
                spent.fetch_add(if sent.outage.is_none() { tokens } else { 0 }, Ordering::Relaxed);
                sent
            })
        };
        // The review's own pool may have one thread, and these only wait.
        match rayon::ThreadPoolBuilder::new().num_threads(wave.len()).build() {
            Ok(threads) => threads.install(|| wave.par_iter().with_max_len(1).map(send).collect()),
            Err(_) => wave.iter().map(send).collect(),
        }
    }

    fn receive<A: Answer>(&self, mut sent: Sent) -> Reply<A> {
        let exchange = &mut sent.exchange;
        self.tokens_left.update(|it| {
            it.saturating_sub(exchange.input_tokens).saturating_sub(exchange.output_tokens)
        });
        exchange.answer = self.context.mask(&exchange.answer);
        exchange.failure = exchange.failure.take().map(|it| self.context.mask(&it));
        self.count_outage(&sent);
        let answer = if self.advisor.client.is_some() || self.advisor.recorded_background.is_some()
        {
            answers::parse::<A>(&sent)
        } else {
            Err(Failure::DryRun)
        };
        let Sent { mut exchange, outage } = sent;
        exchange.lookups = answer
            .iter()
            .flat_map(Answer::lookups)
            .take(MAX_LOOKUPS)
            .map(|it| self.look_up(it))
            .collect();
        if let (Some(client), None) = (&self.advisor.client, outage) {
            _ = self.advisor.store.keep(&client.url, &exchange);
        }
        self.context.record(exchange.clone());
        answer.map(|it| (it, exchange))
    }

    fn count_outage(&self, Sent { exchange, outage }: &Sent) {
        let mut outages = self.outages.borrow_mut();
        let count = outages.get(&exchange.model).map_or(0, |it| it.0);
        let model = exchange.model.clone();
        match outage.clone() {
            Some(it @ Outage::OfAllRequests(_)) => {
                outages.insert(model, (MAX_OUTAGES_IN_A_ROW, it))
            }
            Some(it @ Outage::OfThisRequest(_)) => outages.insert(model, (count + 1, it)),
            None if count < MAX_OUTAGES_IN_A_ROW => outages.remove(&model),
            None => None,
        };
    }

    fn look_up(&self, Lookup { tool, argument }: &Lookup) -> (String, String, String) {
        let place =
            argument.rsplit_once(':').and_then(|(path, line)| Some((path, line.parse().ok()?)));
        let result = match (tool, place) {
            (Tool::Callers, _) => self.context.callers(argument),
            (Tool::Definition, _) => self.context.definition(argument),
            (Tool::Search, _) => self.context.search(argument),
            (Tool::History, Some((path, line))) => self.context.history(path, line),
            (Tool::History, None) => "It takes `path:line`.".to_owned(),
        };
        (tool.to_string(), argument.clone(), result.chars().take(MAX_LOOKUP_CHARS).collect())
    }
}
