//! Checks for ordinary bugs. Each looks at one file, and rules call it by its name.

mod absent;
mod customs;
mod errors;
mod file;
mod formats;
mod null;
mod paths;
mod phrases;
mod place;
mod releases;
mod slips;
pub(crate) mod syntax;
mod unfinished;

use std::cell::RefCell;
use std::rc::Rc;

use ocr_uast::fault::Fault;
use ocr_uast::{BreakageKind, Node, Semantics};
use rustc_hash::FxHashMap;

use self::file::{File, Shared};
pub(crate) use self::syntax::null_comparison;
use crate::Analyzer;
use crate::access::Lapse;

/// A search of a file for one kind of mistake.
pub struct Check {
    /// The constraint that holds for the nodes which it finds.
    pub name: &'static str,

    /// It asks what the change under review did.
    pub is_about_the_change: bool,
    rests_on_absence: bool,
    find: Find,
}

type Find = for<'a> fn(&File<'_, 'a>) -> Vec<Fault<'a>>;

const fn check(name: &'static str, find: Find) -> Check {
    Check { name, is_about_the_change: false, rests_on_absence: false, find }
}

const fn of_change(name: &'static str, find: Find) -> Check {
    Check { is_about_the_change: true, ..check(name, find) }
}

const fn of_absence(name: &'static str, find: Find) -> Check {
    Check { rests_on_absence: true, ..check(name, find) }
}

/// Every check.
pub const CHECKS: &[Check] = &[
    of_absence("is_undefined", absent::names::undefined),
    of_absence("is_missing_member", absent::members::missing),
    check("may_be_unassigned", absent::unassigned::unassigned),
    check("misfits_callee", absent::arguments::misfits),
    check("misfits_placeholders", formats::misfits),
    check("lacks_interpolation", formats::interpolation::missing),
    check("is_used_after_null_test", null::beliefs::used_after_test),
    check("is_used_before_null_test", null::beliefs::used_before_test),
    check("uses_nullable_result", null::results::unchecked),
    check("skips_unlock", releases::unlocking::skipped),
    check("skips_close", releases::closing::skipped),
    check("lacks_usual_lock", releases::guarded_fields::unguarded),
    check("inverts_lock_order", releases::ordering::inverted),
    check("goes_on_after_failure", errors::replies::goes_on),
    check("is_used_despite_error", errors::results::despite_error),
    check("drops_error", errors::dropped::dropped),
    check("hides_variable", errors::hidden::hiding),
    check("loses_result", errors::lost_results::lost),
    check("never_varies", slips::conditions::constant),
    check("is_inverted", slips::conditions::inverted),
    check("keeps_copied_name", slips::copies::stale_names),
    check("swaps_arguments", slips::swaps::swapped),
    check("is_uncalled", slips::symbols::uncalled),
    check("assigns_to_constant", slips::symbols::constant_assigned),
    of_absence("is_never_set", unfinished::fields::never_set),
    of_change("misses_new_member", |file| unfinished::broken(file, BreakageKind::Unhandled)),
    of_change("reads_unwritten_key", |file| unfinished::broken(file, BreakageKind::Unwritten)),
    of_change("lacks_parallel_member", |file| unfinished::broken(file, BreakageKind::Unlisted)),
    of_change("stops_parsing", |file| unfinished::broken(file, BreakageKind::Unparsed)),
    of_change("skips_usual_await", customs::unawaited),
    of_change("skips_usual_return", customs::unreturned),
    of_change("skips_usual_error_check", customs::unchecked_errors),
    of_change("skips_usual_null_test", customs::untested),
    of_absence("lacks_usual_guard", |file| file.lapses(Lapse::Guard)),
    of_absence("lacks_owner_check", |file| file.lapses(Lapse::Owner)),
    of_change("lost_guard", |file| file.lapses(Lapse::FormerGuard)),
    of_change("lost_validation", |file| file.lapses(Lapse::FormerValidation)),
];

/// What the checks have found so far, by a file's root.
#[derive(Default)]
pub(crate) struct Findings<'a>(RefCell<FxHashMap<Node<'a>, Rc<Checked<'a>>>>);

struct Checked<'a> {
    shared: Shared<'a>,
    faults: Vec<std::cell::OnceCell<Rc<[Fault<'a>]>>>,
}

impl<'a> Analyzer<'a> {
    /// The wrong names and arguments in the file of `root`, if it holds code that a model has drafted.
    #[doc(hidden)]
    pub fn faults_in_draft(&self, root: Node<'a>) -> Vec<Fault<'a>> {
        let (profile, shared) = (self.profile(root), &Shared::default());
        absent::drafts::faults(&File {
            analyzer: self,
            resolver: &self.resolver,
            root,
            profile,
            shared,
        })
    }

    pub(crate) fn run_check(&self, root: Node<'a>, check: usize) -> Rc<[Fault<'a>]> {
        let fresh = || {
            Rc::new(Checked {
                shared: Shared::default(),
                faults: vec![Default::default(); CHECKS.len()],
            })
        };
        let checked = Rc::clone(self.findings.0.borrow_mut().entry(root).or_insert_with(fresh));
        let file = File {
            analyzer: self,
            resolver: &self.resolver,
            root,
            profile: self.profile(root),
            shared: &checked.shared,
        };
        let find = || {
            let mut faults =
                if self.is_test(root) { Vec::new() } else { (CHECKS[check].find)(&file) };
            faults.retain(|it| !self.is_test(it.node));
            faults.iter_mut().for_each(|it| it.rests_on_absence = CHECKS[check].rests_on_absence);
            faults.sort_by_key(|it| it.node.id());
            faults.dedup_by_key(|it| it.node.id());
            faults.into()
        };
        Rc::clone(checked.faults[check].get_or_init(find))
    }
}
