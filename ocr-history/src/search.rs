//! Finds earlier findings by their words, or by their meaning.

use std::collections::{BTreeMap, HashMap};

use ocr_core::Fate;
use sqlx::Row;

use crate::database::{Condition, digest, words_of};
use crate::{Embeddings, Entry, Error, Filter, History, Review};

/// How many of the newest findings are compared by meaning.
const MAX_COMPARED: usize = 2000;
const BATCH: usize = 32;
const MAX_EMBEDDED_CHARS: usize = 1500;
const ROWS_AT_ONCE: usize = 500;
const HOLDS: &str = "(it.words || ' ' || it.severity || ' ' || LOWER(it.repository || ' ' || it.change) LIKE ? ESCAPE '!' \
    OR it.lineage IN (SELECT own.lineage FROM feedback_log said JOIN findings own ON own.id = said.finding_id \
    WHERE said.words || ' ' || LOWER(said.person) LIKE ? ESCAPE '!'))";
const WORST_FIRST: &str = "is_fixed + is_suppressed, CASE severity WHEN 'critical' THEN 0 WHEN 'high' THEN 1 \
    WHEN 'medium' THEN 2 WHEN 'low' THEN 3 ELSE 4 END, last_seen DESC, line, id";
const FATES: [Fate; 6] =
    [Fate::Open, Fate::Accepted, Fate::Rejected, Fate::Unclear, Fate::Fixed, Fate::Suppressed];

/// Which findings to list. An empty text selects all.
#[derive(Debug, Clone, Default)]
pub struct Search {
    /// As [`History::search`] takes them.
    pub words: String,
    /// A rule's id.
    pub rule_id: String,
    /// A severity.
    pub severity: String,
    /// What became of them.
    pub outcome: String,
    /// Only what a change had by this review of it, with the worst that stand first.
    pub by_review: Option<Review>,
    /// How many of the first to pass over.
    pub skip: usize,
}

/// A word that the database cannot look for, or only in part.
enum Fact<'w> {
    Outcome(Fate),
    Place(&'w str, u32),
}

impl<'w> Fact<'w> {
    fn named_by(word: &'w str) -> Option<Self> {
        let is_named = |it: &Fate| [word, &format!("{word}ed")].contains(&&*it.to_string());
        let place = || {
            word.rsplit_once(':')
                .and_then(|(path, line)| Some(Fact::Place(path, line.parse().ok()?)))
        };
        FATES.into_iter().find(is_named).map(Fact::Outcome).or_else(place)
    }

    fn holds_for(&self, entry: &Entry) -> bool {
        match *self {
            Fact::Outcome(fate) => entry.outcome == fate,
            Fact::Place(path, line) => {
                entry.line == line && entry.path.to_lowercase().ends_with(path)
            }
        }
    }
}

impl History {
    /// The newest findings that hold every word of `query`, in any case, in their rule, path,
    /// message, code, severity, repository or feedback. A word may be part of a longer one, so
    /// Chinese needs no spaces. It may also be an outcome, or a place such as `pay.py:9`.
    pub async fn search(
        &self,
        filter: &Filter,
        query: &str,
        limit: usize,
    ) -> Result<Vec<Entry>, Error> {
        self.find(filter, &Search { words: query.to_owned(), ..Search::default() }, limit).await
    }

    #[doc(hidden)]
    pub async fn find(
        &self,
        filter: &Filter,
        search: &Search,
        limit: usize,
    ) -> Result<Vec<Entry>, Error> {
        let (mut condition, query) = (filter.findings(), search.words.to_lowercase());
        let mut facts = Vec::new();
        for word in words_of(&query)? {
            match Fact::named_by(word) {
                Some(fact) => facts.push((word, fact)),
                None => condition.add_word(HOLDS, word),
            }
        }
        for (clause, value) in
            [("it.rule_id = ?", &search.rule_id), ("it.severity = ?", &search.severity)]
        {
            Some(value)
                .filter(|it| !it.is_empty())
                .into_iter()
                .for_each(|it| condition.add(clause, it));
        }
        search
            .by_review
            .iter()
            .for_each(|it| condition.add_at_most("it.first_seen", it.recorded_at));
        let order =
            if search.by_review.is_some() { WORST_FIRST } else { "last_seen DESC, line, id" };
        if facts.is_empty() && search.outcome.is_empty() {
            condition.skip = search.skip;
            return self.select_in_order(&condition, order, limit).await;
        }
        let is_wanted = |entry: &Entry| {
            let holds = |word: &str| {
                entry.stored.words.contains(word)
                    || entry.feedback.iter().any(|it| it.reason.to_lowercase().contains(word))
            };
            (search.outcome.is_empty() || entry.outcome.to_string() == search.outcome)
                && facts.iter().all(|(word, fact)| fact.holds_for(entry) || holds(word))
        };
        let mut found = Vec::new();
        while found.len() < search.skip.saturating_add(limit) {
            let rows = self.select_in_order(&condition, order, ROWS_AT_ONCE).await?;
            if rows.is_empty() {
                break;
            }
            condition.skip += rows.len();
            found.extend(rows.into_iter().filter(is_wanted));
        }
        Ok(found.into_iter().skip(search.skip).take(limit).collect())
    }

    /// The findings nearest in meaning to `query`. It sends the query to the endpoint, and each
    /// finding's text once.
    pub async fn search_similar(
        &self,
        filter: &Filter,
        query: &str,
        embeddings: &Embeddings,
        limit: usize,
    ) -> Result<Vec<Entry>, Error> {
        let entries = self.select(&filter.findings(), MAX_COMPARED).await?;
        let text = |it: &Entry| {
            format!("{}\n{}\n{}", it.rule_id, it.reason(), it.text())
                .chars()
                .take(MAX_EMBEDDED_CHARS)
                .collect()
        };
        let texts: Vec<String> = entries.iter().map(text).collect();
        let vectors = self.vectors(&texts, embeddings).await?;
        let wanted = embeddings.embed(vec![query.to_owned()]).await?.concat();
        let nearness = texts.iter().map(|it| cosine(&vectors[&digest(&[it])], &wanted));
        let mut scored: Vec<_> = nearness.zip(entries).collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        Ok(scored.into_iter().take(limit).map(|(_, it)| it).collect())
    }

    /// By the digest of each text.
    async fn vectors(
        &self,
        texts: &[String],
        embeddings: &Embeddings,
    ) -> Result<HashMap<String, Vec<f32>>, Error> {
        let texts = BTreeMap::from_iter(texts.iter().map(|it| (digest(&[it]), it)));
        let mut condition = Condition::default();
        condition.add("model = ?", &embeddings.model);
        condition.add_one_of("text_digest", texts.keys());
        let mut vectors = HashMap::new();
        for row in condition
            .fetch(&self.pool, "SELECT * FROM embeddings", "text_digest", usize::MAX)
            .await?
        {
            vectors.insert(
                row.try_get("text_digest")?,
                serde_json::from_str(&row.try_get::<String, _>("vector")?)?,
            );
        }
        let missing: Vec<_> =
            texts.into_iter().filter(|(key, _)| !vectors.contains_key(key)).collect();
        for batch in missing.chunks(BATCH) {
            let answers = embeddings.embed(batch.iter().map(|it| it.1.clone()).collect()).await?;
            for ((key, _), vector) in batch.iter().zip(answers) {
                let put = sqlx::query(
                    "INSERT INTO embeddings VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
                );
                put.bind(&embeddings.model)
                    .bind(key)
                    .bind(serde_json::to_string(&vector)?)
                    .execute(&self.pool)
                    .await?;
                vectors.insert(key.clone(), vector);
            }
        }
        Ok(vectors)
    }
}

fn cosine(a: &[f32], b: &[f32]) -> f32 {
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt().max(f32::MIN_POSITIVE)
}
