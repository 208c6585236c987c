//! The answers of earlier runs, by their requests.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use ocr_core::Exchange;

const MAX_BYTES: u64 = 128 << 20;
/// The size is checked before the first answer is kept, and then after so many.
const PRUNED_EVERY: usize = 256;

#[derive(Clone, Default)]
pub(crate) struct Store {
    pub(crate) folder: Option<PathBuf>,
    given: Arc<HashMap<String, Exchange>>,
    kept: Arc<AtomicUsize>,
}

impl Store {
    pub(crate) fn learn<'e>(&mut self, exchanges: impl IntoIterator<Item = &'e Exchange>) {
        Arc::make_mut(&mut self.given)
            .extend(exchanges.into_iter().map(|it| (it.request.clone(), it.clone())));
    }

    /// Two servers may have different models under one name.
    fn file(&self, url: &str, exchange: &Exchange) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(format!(
            "{}-{}.json",
            exchange.hashes().0,
            &blake3::hash(url.as_bytes()).to_hex()[..8]
        )))
    }

    pub(crate) fn find(&self, url: &str, asked: &Exchange) -> Option<Exchange> {
        let saved = || {
            serde_json::from_slice::<Exchange>(&std::fs::read(self.file(url, asked)?).ok()?).ok()
        };
        self.given
            .get(&asked.request)
            .cloned()
            .or_else(saved)
            .filter(|it| it.request == asked.request)
    }

    /// A full or read-only disk only costs tokens.
    pub(crate) fn keep(&self, url: &str, exchange: &Exchange) -> Option<()> {
        let (folder, file) = (self.folder.as_ref()?, self.file(url, exchange)?);
        std::fs::create_dir_all(folder).ok()?;
        if self.kept.fetch_add(1, Ordering::Relaxed).is_multiple_of(PRUNED_EVERY) {
            _ = ocr_core::prune_folder(folder, MAX_BYTES);
        }
        let mut copy = tempfile::NamedTempFile::new_in(folder).ok()?;
        std::io::Write::write_all(&mut copy, &serde_json::to_vec(exchange).ok()?).ok()?;
        copy.persist(file).ok().map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_cache_loses_its_oldest_answers() {
        let folder = tempfile::tempdir().unwrap();
        for (name, size, day) in [("old", MAX_BYTES, 1), ("recent", 10, 2)] {
            let file = std::fs::File::create(folder.path().join(name)).unwrap();
            file.set_len(size).unwrap();
            file.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(day * 86_400))
                .unwrap();
        }
        let store = Store { folder: Some(folder.path().to_owned()), ..Store::default() };
        store.keep("url", &Exchange::default()).unwrap();
        assert_eq!(["old", "recent"].map(|it| folder.path().join(it).exists()), [false, true]);
        assert!(store.find("url", &Exchange::default()).is_some());
    }
}
