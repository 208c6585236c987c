//! Finds earlier findings by their words, or by their meaning.

use std::collections::{BTreeMap, HashMap};

use sqlx::Row;

use crate::database::{Condition, digest};
use crate::{Embeddings, Entry, Error, Filter, History};

const MAX_WORDS: usize = 20;
/// How many of the newest findings are compared by meaning.
const MAX_COMPARED: usize = 2000;
const BATCH: usize = 32;
const MAX_EMBEDDED_CHARS: usize = 1500;
const HOLDS: &str = "(it.words LIKE ? ESCAPE '!' OR it.id IN (SELECT finding_id FROM feedback said WHERE said.words LIKE ? ESCAPE '!'))";

impl History {
    /// The newest findings that hold every word of `query`, in any case, in their rule, path,
    /// message, code or feedback. A word may be part of a longer one, so Chinese needs no spaces.
    pub async fn search(
        &self,
        filter: &Filter,
        query: &str,
        limit: usize,
    ) -> Result<Vec<Entry>, Error> {
        if query.split_whitespace().count() > MAX_WORDS || query.len() > 2000 {
            return Err(Error::Request(format!(
                "a search may have {MAX_WORDS} words and 2,000 bytes"
            )));
        }
        let mut condition = Condition::new(filter, "last_seen");
        for word in query.to_lowercase().split_whitespace() {
            condition.add(
                HOLDS,
                &format!("%{}%", word.replace('!', "!!").replace('%', "!%").replace('_', "!_")),
            );
        }
        self.select(&condition, limit).await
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
        let entries = self.select(&Condition::new(filter, "last_seen"), MAX_COMPARED).await?;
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
