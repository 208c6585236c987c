//! An endpoint that turns texts into vectors, as OpenAI's `/embeddings` does.

use std::time::Duration;

use serde::Deserialize;
use ureq::tls::{RootCerts, TlsConfig};

use crate::Error;

const TIMEOUT: Duration = Duration::from_secs(120);

/// An embeddings endpoint. It has no `Debug`, since it holds a key.
#[derive(Clone)]
pub struct Embeddings {
    url: String,
    pub(crate) model: String,
    key: Option<String>,
}

#[derive(Deserialize)]
struct Reply {
    data: Vec<Item>,
}

#[derive(Deserialize)]
struct Item {
    #[serde(default)]
    index: usize,
    embedding: Vec<f32>,
}

impl Embeddings {
    /// `endpoint` is the API's base URL, such as `http://localhost:11434/v1`.
    pub fn new(endpoint: &str, model: &str, key: Option<&str>) -> Self {
        let endpoint = endpoint.trim();
        let (base, query) = endpoint.split_at(endpoint.find('?').unwrap_or(endpoint.len()));
        let base = base.trim_end_matches('/').trim_end_matches("/embeddings");
        Embeddings {
            url: format!("{base}/embeddings{query}"),
            model: model.to_owned(),
            key: key.map(|it| it.trim().to_owned()),
        }
    }

    pub(crate) async fn embed(&self, texts: Vec<String>) -> Result<Vec<Vec<f32>>, Error> {
        let failed = |why: String| Error::Failed(format!("the embeddings endpoint failed: {why}"));
        let (endpoint, count) = (self.clone(), texts.len());
        let asked = tokio::task::spawn_blocking(move || endpoint.ask(&texts)).await;
        let text =
            asked.map_err(|it| failed(it.to_string()))?.map_err(|it| failed(it.to_string()))?;
        let reply = serde_json::from_str::<Reply>(&text).ok().filter(|it| it.data.len() == count);
        let mut items = reply
            .ok_or_else(|| failed("it did not return one vector for each text".to_owned()))?
            .data;
        items.sort_by_key(|it| it.index);
        Ok(items.into_iter().map(|it| it.embedding).collect())
    }

    fn ask(&self, texts: &[String]) -> Result<String, ureq::Error> {
        let post = ureq::post(&self.url);
        let is_local = post
            .uri_ref()
            .and_then(|it| it.host())
            .is_some_and(|it| matches!(it, "localhost" | "127.0.0.1" | "[::1]"));
        let config = post
            .config()
            .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build());
        let post = config
            .proxy(ureq::Proxy::try_from_env().filter(|_| !is_local))
            .max_redirects(0)
            .timeout_global(Some(TIMEOUT))
            .build();
        // Azure's deployments take a key in a header of their own.
        let post = match &self.key {
            Some(key) if self.url.contains("/openai/deployments/") && !key.starts_with("eyJ") => {
                post.header("api-key", key)
            }
            Some(key) => post.header("authorization", format!("Bearer {key}")),
            None => post,
        };
        let body = serde_json::json!({ "model": self.model, "input": texts }).to_string();
        post.content_type("application/json").send(body)?.body_mut().read_to_string()
    }
}
