//! What Prometheus is told.

use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use crate::jobs::STATES;

type Label = [(&'static str, &'static str); 1];

pub(crate) struct Metrics {
    registry: Registry,
    deliveries: Family<Label, Counter>,
    answer_time: Histogram,
    attempts: Family<Label, Counter>,
    job_time: Histogram,
    jobs: Family<Label, Gauge>,
}

impl Metrics {
    pub(crate) fn new() -> Self {
        let mut it = Metrics {
            registry: Registry::with_prefix("ocr"),
            deliveries: Family::default(),
            answer_time: Histogram::new(exponential_buckets(0.001, 2.0, 14)),
            attempts: Family::default(),
            job_time: Histogram::new(exponential_buckets(0.125, 2.0, 14)),
            jobs: Family::default(),
        };
        it.registry.register(
            "deliveries",
            "Webhook deliveries by their answer",
            it.deliveries.clone(),
        );
        it.registry.register(
            "delivery_seconds",
            "The time to answer a webhook delivery",
            it.answer_time.clone(),
        );
        it.registry.register(
            "job_attempts",
            "This process's attempts by their outcome",
            it.attempts.clone(),
        );
        it.registry.register("job_seconds", "The duration of a job attempt", it.job_time.clone());
        it.registry.register("jobs", "The jobs in the database by their state", it.jobs.clone());
        it
    }

    pub(crate) fn count_delivery(&self, answer: &'static str, time: Duration) {
        self.deliveries.get_or_create(&[("answer", answer)]).inc();
        self.answer_time.observe(time.as_secs_f64());
    }

    pub(crate) fn count_job(&self, outcome: &'static str, time: Duration) {
        self.attempts.get_or_create(&[("outcome", outcome)]).inc();
        self.job_time.observe(time.as_secs_f64());
    }

    /// `jobs` has a count for each of the states.
    pub(crate) fn text(&self, jobs: [i64; STATES.len()]) -> Result<String, std::fmt::Error> {
        for (state, count) in STATES.into_iter().zip(jobs) {
            self.jobs.get_or_create(&[("state", state)]).set(count);
        }
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry).map(|()| text)
    }
}
