//! Finds a path from where a variable becomes null to where it is used.

mod origins;
mod uses;

use ocr_flow::{Flow, StepKind};
use ocr_index::is_stored_into;
use ocr_ir::{BlockId, Body, Exit, Literal, Op, Variable, control_flow};
use ocr_uast::{Form, Kind, Node, Role, Semantics};
use rustc_hash::FxHashSet;

use self::origins::{is_declared_null, is_nullable, may_matter, null_comparison};
pub(crate) use self::uses::is_dereferenced;
use self::uses::may_be_checked;

use crate::Analyzer;

pub(super) fn flows<'a>(analyzer: &Analyzer<'a>, function: Node<'a>) -> Vec<Flow<'a>> {
    let may_start = |it: Node<'a>| match it.kind() {
        Kind::NullLiteral => may_matter(analyzer, it),
        Kind::FunctionCall => is_nullable(analyzer, it),
        Kind::VarDecl | Kind::Param => is_declared_null(analyzer, it),
        _ => false,
    };
    if analyzer.profile(function).lacks_null || !function.own_code().any(may_start) {
        return Vec::new();
    }
    let search = Search { analyzer, body: &control_flow(&analyzer.resolver, function), function };
    let mut flows = Vec::new();
    for block in search.body.reachable() {
        flows.extend(
            search.body.blocks[block]
                .instructions
                .clone()
                .filter_map(|at| search.after_instruction(block, at)),
        );
        flows.extend(search.after_test(block));
    }
    flows
}

struct Search<'s, 'a> {
    analyzer: &'s Analyzer<'a>,
    body: &'s Body,
    function: Node<'a>,
}

impl<'a> Search<'_, 'a> {
    fn node(&self, offset: u32) -> Node<'a> {
        self.function.descendant(offset).unwrap_or(self.function)
    }

    fn after_instruction(&self, block: BlockId, at: usize) -> Option<Flow<'a>> {
        let (op, node) =
            (&self.body.instructions[at].op, self.node(self.body.instructions[at].offset));
        match *op {
            Op::Call(_) | Op::Unknown
                if node.kind() == Kind::FunctionCall && is_nullable(self.analyzer, node) =>
            {
                let result = node.parent().filter(|it| it.kind() == Kind::Await).unwrap_or(node);
                is_dereferenced(self.analyzer, result).then(|| flow(node, StepKind::Source, result))
            }
            Op::Write(variable, _) if matches!(node.kind(), Kind::Bind | Kind::VariableRef) => {
                let origin = self.null_given_to(node)?;
                let used = self.first_use(variable, node, block, at + 1)?;
                Some(flow(origin, StepKind::Source, used))
            }
            _ => None,
        }
    }

    /// The null, or the call that may give one, that a statement stores in `name`.
    fn null_given_to(&self, name: Node<'a>) -> Option<Node<'a>> {
        let is_first =
            |it: &Node<'a>| it.form() == Form::Tuple && it.children().next() == Some(name);
        let results = name
            .parent()
            .filter(is_first)
            .filter(|_| self.analyzer.profile(name).errors_are_values);
        let statement = results.unwrap_or(name).parent().filter(|it| {
            it.kind() == Kind::VarDecl || it.role() == Role::Result || it.text() == "="
        })?;
        let Some(value) = statement.child(Role::Value) else {
            return is_declared_null(self.analyzer, statement).then_some(statement);
        };
        let value =
            value.child(Role::Value).filter(|_| value.kind() == Kind::Await).unwrap_or(value);
        let choices = [value.child(Role::Then), value.child(Role::Else), Some(value)];
        choices
            .into_iter()
            .flatten()
            .find(|it| it.kind() == Kind::NullLiteral || is_nullable(self.analyzer, *it))
    }

    /// Follows the branch on which a comparison has shown a variable to be null.
    fn after_test(&self, block: BlockId) -> Option<Flow<'a>> {
        let Exit::Branch { offset, targets, .. } = self.body.blocks[block].exit else {
            return None;
        };
        let node = self.node(offset);
        let (name, is_null) = null_comparison(node)?;
        node.children()
            .find(|it| it.kind() == Kind::NullLiteral && may_matter(self.analyzer, *it))?;
        let mut instructions =
            self.body.instructions[self.body.blocks[block].instructions.clone()].iter();
        let variable = instructions.find_map(|it| match it.op {
            Op::Read(variable) if self.node(it.offset) == name => Some(variable),
            _ => None,
        })?;
        let start = targets[usize::from(is_null)];
        let used =
            self.first_use(variable, name, start, self.body.blocks[start].instructions.start)?;
        // Further on, the test may just be needless.
        let mut outward = std::iter::once(node).chain(node.ancestors());
        let decision = outward.find(|it| {
            it.role() == Role::Condition
                || *it != node && !matches!(it.kind(), Kind::Binary | Kind::Unary)
        })?;
        let scope = if decision.role() == Role::Condition { decision.parent()? } else { decision };
        (scope.contains(used) && scope.kind() != Kind::Loop)
            .then(|| flow(node, StepKind::Tested, used))
    }

    /// The first dereference that some path reaches while the variable is still null.
    fn first_use(
        &self,
        variable: Variable,
        name: Node<'a>,
        block: BlockId,
        from: usize,
    ) -> Option<Node<'a>> {
        let related = self.related_names(name);
        let mut seen = FxHashSet::default();
        let mut waiting = vec![(block, from)];
        'paths: while let Some((block, from)) = waiting.pop() {
            let block = &self.body.blocks[block];
            for instruction in &self.body.instructions[from..block.instructions.end] {
                match instruction.op {
                    Op::Write(written, _) if written == variable => continue 'paths,
                    Op::Read(read)
                        if read == variable
                            && is_dereferenced(self.analyzer, self.node(instruction.offset)) =>
                    {
                        return Some(self.node(instruction.offset));
                    }
                    Op::Read(read)
                        if read == variable
                            && may_be_checked(self.analyzer, self.node(instruction.offset)) =>
                    {
                        continue 'paths;
                    }
                    _ => {}
                }
            }
            let next = match block.exit {
                Exit::Branch { offset, ref targets, test } => {
                    match self.body.instructions[test.0].op {
                        Op::Constant(Literal::Boolean(truth)) => {
                            &targets[usize::from(truth)..=usize::from(truth)]
                        }
                        _ => self.sides_for_null(self.node(offset), name, &related, targets),
                    }
                }
                ref exit => exit.successors(),
            };
            let unseen = next.iter().filter(|it| seen.insert(**it));
            waiting.extend(unseen.map(|&it| (it, self.body.blocks[it].instructions.start)));
        }
        None
    }

    /// The ways on from a test that a path with a null in `name` is sure to be able to take.
    fn sides_for_null<'t>(
        &self,
        test: Node<'a>,
        name: Node<'a>,
        related: &[&str],
        targets: &'t [BlockId; 2],
    ) -> &'t [BlockId] {
        let is_it = |it: Node<'a>| it.kind() == Kind::VariableRef && it.text() == name.text();
        let sets_it =
            |statement: Node<'a>| statement.own_code().any(|it| is_it(it) && is_stored_into(it));
        let decided = test
            .ancestors()
            .chain([test])
            .find(|it| matches!(it.kind(), Kind::If | Kind::Loop | Kind::Match | Kind::ForEach));
        let decided = if test.kind() == Kind::ForEach { Some(test) } else { decided };
        let is_searched = |statement: Node<'a>| {
            statement.kind() == Kind::ForEach
                && statement.own_code().any(|it| {
                    it.kind() == Kind::If && sets_it(it) && it.child(Role::Else).is_none()
                })
        };
        let lists_cases = |it: Node<'a>| {
            it.role() == Role::Else
                && (test.kind() != Kind::Binary || test.text().starts_with("=="))
        };
        let is_exhaustive = |it: Node<'a>| {
            sets_it(it) && if it.kind() == Kind::If { lists_cases(it) } else { !is_searched(it) }
        };
        let is_operand = |it: &Node<'a>| matches!(it.kind(), Kind::Binary | Kind::Unary);
        let condition = test
            .child(Role::Iterable)
            .or(test.ancestors().take_while(is_operand).last())
            .unwrap_or(test);
        match (condition.own_code().any(is_it), decided) {
            // Its author has thought of null, and what the branch calls may not return.
            (true, _) => &[],
            // The choice that gave the null has a condition, which other tests may repeat in any form.
            _ if name
                .parent()
                .and_then(|it| it.child(Role::Value))
                .is_some_and(|it| it.kind() == Kind::If) =>
            {
                &[]
            }
            // Such a loop is known to its author to run, and such a match to be complete.
            (_, Some(statement)) if is_exhaustive(statement) => &[],
            // Several variables are filled on first use, and one of them stands for all.
            (_, Some(statement)) if sets_it(statement) && sets_what_it_tests(statement) => &[],
            (_, Some(statement)) if self.holds_all_writes(whole_chain(statement), name) => targets,
            _ if condition
                .own_code()
                .any(|it| it.kind() == Kind::VariableRef && related.contains(&it.text())) =>
            {
                &[]
            }
            _ => targets,
        }
    }

    /// Whether `statement` alone decides if the variable gets a value.
    fn holds_all_writes(&self, statement: Node<'a>, name: Node<'a>) -> bool {
        let mentions = self.analyzer.uses(name);
        let mut writes =
            mentions.iter().filter(|it| **it != name && is_stored_into(**it)).peekable();
        writes.peek().is_some() && writes.all(|it| statement.contains(*it))
    }

    /// The names that are tested or set where `name` is. A test of one may stand in for its own.
    fn related_names(&self, name: Node<'a>) -> Vec<&'a str> {
        let writes = self.analyzer.uses(name).into_iter().filter(|it| is_stored_into(*it));
        let mut related = Vec::new();
        // A result that is null with no error beside it gets past a test of the error.
        for write in writes.filter(|it| *it != name) {
            let around = write
                .ancestors()
                .take_while(|it| *it != self.function)
                .filter(|it| it.kind() == Kind::If)
                .last();
            let names = around.unwrap_or_else(|| write.statement()).own_code();
            related.extend(
                names
                    .filter(|it| matches!(it.kind(), Kind::VariableRef | Kind::Bind))
                    .map(Node::text),
            );
        }
        related
    }
}

/// Whether an `if` stores into a variable of its own condition.
fn sets_what_it_tests(branch: Node<'_>) -> bool {
    let names = |role| {
        let code = branch.child(role).into_iter().flat_map(Node::own_code);
        code.filter(|it| it.kind() == Kind::VariableRef)
    };
    let mut stored = names(Role::Then).filter(|it| is_stored_into(*it));
    branch.kind() == Kind::If
        && stored.any(|set| names(Role::Condition).any(|tested| tested.text() == set.text()))
}

/// The `if` that an `else if` belongs to.
fn whole_chain(branch: Node<'_>) -> Node<'_> {
    let outward =
        std::iter::successors(Some(branch), |it| it.parent().filter(|_| it.role() == Role::Else));
    outward.last().unwrap_or(branch)
}

fn flow<'a>(origin: Node<'a>, kind: StepKind, used: Node<'a>) -> Flow<'a> {
    Flow::between((origin, kind), (used, StepKind::Sink))
}
