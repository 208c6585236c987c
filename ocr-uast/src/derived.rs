//! Values that are made from one file's text alone, and can be kept for as long as that text.

use std::any::Any;
use std::sync::{Arc, Mutex, PoisonError};

use crate::Files;

/// At most one value of each type.
#[derive(Default)]
pub struct Derived(Mutex<Vec<Arc<dyn Any + Send + Sync>>>);

/// What `make` makes of a file's text. Nothing else may make a `T`, since it is kept by its type.
pub fn derive<T: Any + Send + Sync>(
    files: &dyn Files,
    path: &str,
    make: fn(&str) -> T,
) -> Option<Arc<T>> {
    let made = || files.text(path).map(|text| Arc::new(make(&text)));
    let Some(Derived(kept)) = files.derived(path) else { return made() };
    let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = kept.iter().find(|value| value.is::<T>()) {
        return Arc::clone(known).downcast().ok();
    }
    made().inspect(|value| kept.push(Arc::<T>::clone(value)))
}
