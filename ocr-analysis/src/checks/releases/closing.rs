//! One way out that skips the close which the others do.

use ocr_uast::fault::Fault;
use ocr_uast::sentence::say;
use ocr_uast::{Form, Kind, Node, Role};
use rustc_hash::FxHashSet;

use super::{is_skipped_by, jump_after};
use crate::checks::file::File;
use crate::checks::paths::Event;
use crate::checks::syntax::{awaited, called, mentions, null_comparison, outwards, value_given};

pub(in crate::checks) fn skipped<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let closed = file.all(Kind::FunctionCall).filter_map(|it| closed_variable(file, it));
    let mut seen = FxHashSet::default();
    let variables = closed
        .filter_map(|it| file.resolver.referent(it).declaration())
        .filter(|it| seen.insert(*it));
    variables.filter_map(|it| Resource::new(file, it)?.skipping_exit()).collect()
}

fn closed_variable<'a>(file: &File<'_, 'a>, call: Node<'a>) -> Option<Node<'a>> {
    let object = call.receiver().filter(|_| {
        called(call).eq_ignore_ascii_case("close") && call.child(Role::Argument).is_none()
    })?;
    let whole = object
        .child(Role::Object)
        .filter(|_| file.profile.resource_members.contains(&object.text()));
    Some(whole.unwrap_or(object)).filter(|it| it.kind() == Kind::VariableRef)
}

struct Resource<'r, 'a> {
    file: &'r File<'r, 'a>,
    function: Node<'a>,
    /// Where it is stored, and the call that opens it.
    name: Node<'a>,
    opener: Node<'a>,
    mentions: Vec<Node<'a>>,
    closes: Vec<Node<'a>>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct State<'a> {
    is_open: bool,
    /// The error that came with it has not been tested yet.
    may_have_failed: bool,
    exit: Option<Node<'a>>,
}

impl<'r, 'a> Resource<'r, 'a> {
    fn new(file: &'r File<'r, 'a>, variable: Node<'a>) -> Option<Self> {
        let function = variable
            .enclosing(Kind::Function)
            .filter(|it| it.text() != "main" && !file.resolver.is_field(variable))?;
        let mentions = file.resolver.mentions_of(variable).to_vec();
        let opened = |name: &Node<'a>| {
            let first = name
                .parent()
                .filter(|it| it.form() == Form::Tuple && it.children().next() == Some(*name));
            let value = value_given(first.unwrap_or(*name))?;
            let call =
                value.child(Role::Value).filter(|_| value.kind() == Kind::Await).unwrap_or(value);
            (call.kind().is_call() && value.parent()?.role() != Role::Resource)
                .then_some((*name, call))
        };
        let (name, opener) = mentions
            .iter()
            .filter(|it| it.enclosing(Kind::Function) == Some(function))
            .find_map(opened)?;
        let calls = mentions.iter().filter_map(|it| {
            it.ancestors().take(3).find(|call| closed_variable(file, *call) == Some(*it))
        });
        let closes: Vec<_> = calls.collect();
        let is_put_off =
            |it: &Node<'a>| it.id() < name.id() && it.enclosing(Kind::Function) != Some(function);
        // What cannot fail to open is a wrapper or a buffer, whose close only finishes its work.
        let is_opened = !file.profile.multiple_results
            || name.parent().is_some_and(|it| it.form() == Form::Tuple);
        let is_closed_here = |it: &Node<'a>| {
            it.enclosing(Kind::Function) == Some(function) || it.enclosing(Kind::Defer).is_some()
        };
        (is_opened && closes.iter().any(is_closed_here) && !closes.iter().any(is_put_off))
            .then_some(Resource { file, function, name, opener, mentions, closes })
    }

    fn skipping_exit(&self) -> Option<Fault<'a>> {
        let error = self
            .name
            .parent()
            .filter(|it| it.form() == Form::Tuple)
            .and_then(|it| it.children().last())
            .map(Node::text);
        let mut found = None;
        self.file.paths(self.function).walk(State::default(), |state, event| {
            match event {
                Event::Set(it) if it == self.name && state.is_open => {
                    // A `continue` above the opening belongs to the next round.
                    let skips =
                        |exit: &Node<'a>| exit.kind() == Kind::Continue && exit.id() > it.id();
                    found = found.or(state.exit.filter(skips));
                    return false;
                }
                Event::Set(it) if it == self.name => {
                    *state = State { is_open: true, may_have_failed: error.is_some(), exit: None }
                }
                _ if !state.is_open => return true,
                Event::Set(it) if self.mentions.contains(&it) => return false,
                Event::Test(test, truth)
                    if state.may_have_failed && error.is_some_and(|it| mentions(test, it)) =>
                {
                    let compared = null_comparison(test);
                    state.may_have_failed = compared.is_none();
                    return compared
                        .map_or(truth == (test.kind() == Kind::VariableRef), |(_, is_null)| {
                            is_null == truth
                        });
                }
                Event::Test(test, truth) if self.is_presence_test(test) => {
                    return null_comparison(test).map_or(truth, |it| it.1 != truth);
                }
                Event::Test(test, truth) => {
                    state.exit = jump_after(test).filter(|_| truth).or(state.exit)
                }
                Event::Use(it) if self.mentions.contains(&it) => return !self.is_handed_on(it),
                Event::Call(it) | Event::Later(it) => {
                    return !self.closes.contains(&it)
                        && (it.kind().is_call()
                            || !self.mentions.iter().any(|name| it.contains(*name)));
                }
                Event::Leave(it) => state.exit = Some(it).filter(|it| it.kind() == Kind::Return),
                Event::Caught => return false,
                Event::End => found = found.or(state.exit.filter(|it| self.is_an_exception(*it))),
                _ => {}
            }
            found.is_none()
        });
        let exit = found?;
        let fault = Fault::new(
            self.opener,
            say!(
                "one exit path leaves `{name}` open, though the others close it",
                "有一条退出路径没有关闭 `{name}`，而其他路径会关闭它",
                name = self.name.text()
            ),
        );
        Some(
            fault
                .step(self.opener, say!("it is opened", "在此处打开"))
                .step(exit, say!("this exit leaves it open", "从此处退出时未关闭"))
                .citing(
                    self.closes.iter().copied(),
                    say!("another path closes it here", "另一条路径在此处关闭它"),
                ),
        )
    }

    fn is_presence_test(&self, test: Node<'a>) -> bool {
        let tested = null_comparison(test).map_or(test, |it| it.0);
        let is_closed_part = self.file.profile.resource_members.contains(&tested.text());
        self.mentions
            .contains(&tested.child(Role::Object).filter(|_| is_closed_part).unwrap_or(tested))
            || test.child(Role::Left).is_some_and(|it| it.contains(self.name))
    }

    /// An early exit, with a close further on that was meant for it too.
    fn is_an_exception(&self, exit: Node<'a>) -> bool {
        self.closes.iter().any(|close| is_skipped_by(*close, exit))
            && exit.parent().is_some_and(|it| it.parent() != Some(self.function))
    }

    /// Whether other code may take over the duty. A call only borrows what the function closes after it.
    fn is_handed_on(&self, mention: Node<'a>) -> bool {
        match mention.role() {
            Role::Object | Role::Left | Role::Right | Role::Condition | Role::Iterable => false,
            Role::Argument => {
                let Some(call) = mention.parent() else { return true };
                let is_result = outwards(awaited(call))
                    .any(|it| matches!(it.kind(), Kind::Return | Kind::Spawn));
                let is_kept = crate::checks::syntax::stored_in(awaited(call)).is_some()
                    && !self.file.profile.errors_are_values;
                let is_last_in_branch = crate::checks::syntax::next_sibling(call.statement())
                    .is_some_and(|it| it.kind() == Kind::Return)
                    && call.statement() == call;
                !self.file.is_log(call)
                    && (is_result
                        || is_kept
                        || is_last_in_branch
                        || called(call).to_ascii_lowercase().contains("close"))
            }
            _ => mention.parent().is_none_or(|it| it.kind() != Kind::Unary || it.text() != "!"),
        }
    }
}
