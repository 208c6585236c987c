//! The one path that is kept for each piece of data, to show how it got where it is.

use std::sync::Arc;

use ocr_index::Site;

use crate::path::StepKind;

/// Past this, one step says that the rest is left out, so that the path stays readable.
const MAX_STEPS: u32 = 48;

#[derive(Debug, Clone, Default)]
pub(crate) struct Trace(Option<Arc<Link>>);

#[derive(Debug)]
struct Link {
    length: u32,
    is_doubtful: bool,
    parts: Parts,
}

#[derive(Debug)]
enum Parts {
    Step(Site, StepKind),
    Both(Trace, Trace),
}

impl Trace {
    pub(crate) fn step(site: Site, kind: StepKind) -> Self {
        Trace(Some(Arc::new(Link {
            length: 1,
            is_doubtful: kind.is_doubtful(),
            parts: Parts::Step(site, kind),
        })))
    }

    fn length(&self) -> u32 {
        self.0.as_ref().map_or(0, |it| it.length)
    }

    pub(crate) fn is_doubtful(&self) -> bool {
        self.0.as_ref().is_some_and(|it| it.is_doubtful)
    }

    pub(crate) fn then(&self, next: &Trace) -> Self {
        match (self.length(), next.length()) {
            (0, _) => next.clone(),
            (_, 0) => self.clone(),
            (own, more) if own < MAX_STEPS && own + more <= 4 * MAX_STEPS => self.and(next),
            _ => {
                // The step that makes a path doubtful is never left out.
                let doubt = next.doubt().filter(|_| !self.is_doubtful());
                let kept = doubt.map_or_else(|| self.clone(), |it| self.and(it));
                match self.last() {
                    Some((_, StepKind::Omitted)) if doubt.is_none() => kept,
                    _ => next.first().map_or(kept.clone(), |(site, _)| {
                        kept.and(&Trace::step(site, StepKind::Omitted))
                    }),
                }
            }
        }
    }

    fn first(&self) -> Option<(Site, StepKind)> {
        match &self.0.as_ref()?.parts {
            &Parts::Step(site, kind) => Some((site, kind)),
            Parts::Both(first, _) => first.first(),
        }
    }

    fn last(&self) -> Option<(Site, StepKind)> {
        match &self.0.as_ref()?.parts {
            &Parts::Step(site, kind) => Some((site, kind)),
            Parts::Both(_, second) => second.last(),
        }
    }

    fn and(&self, next: &Trace) -> Self {
        Trace(Some(Arc::new(Link {
            length: self.length() + next.length(),
            is_doubtful: self.is_doubtful() || next.is_doubtful(),
            parts: Parts::Both(self.clone(), next.clone()),
        })))
    }

    fn doubt(&self) -> Option<&Trace> {
        match &self.0.as_ref().filter(|it| it.is_doubtful)?.parts {
            Parts::Step(..) => Some(self),
            Parts::Both(first, second) => first.doubt().or_else(|| second.doubt()),
        }
    }

    pub(crate) fn steps(&self) -> Vec<(Site, StepKind)> {
        let (mut steps, mut waiting) = (Vec::new(), vec![self]);
        while let Some(trace) = waiting.pop() {
            match trace.0.as_deref().map(|it| &it.parts) {
                Some(&Parts::Step(site, kind)) => steps.push((site, kind)),
                Some(Parts::Both(first, second)) => waiting.extend([second, first]),
                None => {}
            }
        }
        steps
    }
}
