//! Code that goes on after it has reported a failure to its caller.

use ocr_uast::fault::Fault;
use ocr_uast::sentence::say;
use ocr_uast::{Kind, Node, Role, Semantics};

use crate::checks::file::File;
use crate::checks::paths::Event;
use crate::checks::syntax::{
    awaited, branch_ended_by, called, is_jump, mentions, next_sibling, outwards, statements,
};

/// A call that answers a request with an error.
const ERROR_REPLY: &str = "reply.error";
/// The argument that gives an answer its status.
const STATUS: &str = "reply.status";
/// A function that is given the means to fulfil a future and to fail it.
const EXECUTOR: &str = "future.executor";
/// This many show a habit. Reading all would take a translated program's calls times themselves.
const MAX_OTHER_CALLS: usize = 200;

/// A failure that has been reported, and the names through which it must not be answered again.
struct Reply<'a> {
    channels: Vec<&'a str>,
    /// Anything that the code goes on to do is in vain.
    ends_the_work: bool,
    cited: Vec<Node<'a>>,
}

pub(in crate::checks) fn goes_on<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let fault = |call: Node<'a>| {
        let branch = branch_of(file, awaited(call))?;
        let reply = rejection(file, call)
            .or_else(|| callback(file, call, branch))
            .or_else(|| error_reply(file, call))?;
        let next = next_work(file, call, branch, &reply)?;
        let fault = going_on(call, &call.callee()?.spelling(), next);
        Some(fault.citing(
            reply.cited,
            say!("the function returns after it here", "此处函数在该调用之后返回"),
        ))
    };
    let assigned = file.all(Kind::Assign).filter_map(|it| overwritten_refusal(file, it));
    file.all(Kind::FunctionCall).filter_map(fault).chain(assigned).collect()
}

/// `ctx.status = 400; ctx.body = …` in a branch, after which the code sets the body again.
fn overwritten_refusal<'a>(file: &File<'_, 'a>, status: Node<'a>) -> Option<Fault<'a>> {
    let field = |it: Node<'a>| {
        let target = it.child(Role::Target).filter(|it| it.kind() == Kind::Member)?;
        Some((target.child(Role::Object)?.source(), target.text()))
    };
    let (reply, _) = field(status).filter(|it| it.1 == "status")?;
    let is_failure = file.resolver.evaluate(status.child(Role::Value)?)?.as_number()? >= 400.0;
    let branch = status.parent().filter(|it| is_failure && it.role() == Role::Then)?;
    let sets_body =
        |it: &Node<'a>| it.kind() == Kind::Assign && field(*it) == Some((reply, "body"));
    let test =
        branch.parent().filter(|_| statements(branch).last().is_some_and(|it| sets_body(&it)))?;
    let next = std::iter::successors(next_sibling(test), |it| next_sibling(*it)).find(sets_body)?;
    Some(going_on(status, &format!("{reply}.status"), next))
}

/// `next` runs after `report`, which goes by `name`.
fn going_on<'a>(report: Node<'a>, name: &str, next: Node<'a>) -> Fault<'a> {
    let explanation = say!(
        "the code goes on after `{name}` has reported a failure",
        "`{name}` 报告失败后，代码仍继续执行"
    );
    Fault::new(report, explanation)
        .step(report, say!("the failure is reported", "在此处报告失败"))
        .step(next, say!("this still runs", "此处仍会执行"))
}

/// The branch that a statement ends, but for logging.
fn branch_of<'a>(file: &File<'_, 'a>, statement: Node<'a>) -> Option<Node<'a>> {
    let is_item = statement.role() == Role::Item;
    let rest = std::iter::successors(Some(statement), |it| {
        next_sibling(*it)
            .filter(|it| is_item && it.kind() == Kind::FunctionCall && file.is_log(*it))
    });
    branch_ended_by(rest.take(3).last()?).filter(|it| {
        it.kind() == Kind::Block || it.parent().is_some_and(|it| it.role() == Role::Item)
    })
}

fn parameter<'a>(file: &File<'_, 'a>, call: Node<'a>) -> Option<Node<'a>> {
    let name = call.callee().filter(|it| it.kind() == Kind::VariableRef)?;
    file.parameter(name).filter(|it| it.role() == Role::Parameter)
}

fn rejection<'a>(file: &File<'_, 'a>, call: Node<'a>) -> Option<Reply<'a>> {
    let own = parameter(file, call)?;
    let executor = own.parent().filter(|it| {
        it.children_in(Role::Parameter).nth(1) == Some(own)
            && file.resolver.is_concept(*it, EXECUTOR)
    })?;
    let names = executor.children_in(Role::Parameter).filter_map(|it| it.child(Role::Pattern));
    Some(Reply {
        channels: names.map(Node::text).collect(),
        ends_the_work: true,
        cited: Vec::new(),
    })
}

/// `if (error) done(error)`, where errors come first in a callback.
fn callback<'a>(file: &File<'_, 'a>, call: Node<'a>, branch: Node<'a>) -> Option<Reply<'a>> {
    let error = parameter(file, call)
        .filter(|_| file.profile.host_globals)
        .and(call.child(Role::Argument))?;
    let is_tested = branch
        .parent()?
        .child(Role::Condition)
        .is_some_and(|it| it.kind() == Kind::VariableRef && it.text() == error.text());
    let is_made = error.kind() == Kind::New && called(error).ends_with("Error");
    (is_tested || is_made).then(|| Reply {
        channels: vec![called(call)],
        ends_the_work: false,
        cited: Vec::new(),
    })
}

fn error_reply<'a>(file: &File<'_, 'a>, call: Node<'a>) -> Option<Reply<'a>> {
    let start =
        std::iter::successors(call.receiver(), |it| it.receiver().or(it.child(Role::Object)))
            .last();
    let names = start
        .into_iter()
        .chain(call.children_in(Role::Argument).take(if file.profile.host_globals { 2 } else { 1 }))
        .filter(|it| it.kind() == Kind::VariableRef);
    let is_parameter =
        |it: &Node<'a>| file.parameter(*it).is_some_and(|it| it.role() == Role::Parameter);
    let channels: Vec<_> = names.filter(is_parameter).map(Node::text).collect();
    if channels.is_empty() {
        return None;
    }
    if is_error_reply(file, call) {
        return Some(Reply { channels, ends_the_work: false, cited: Vec::new() });
    }
    // A helper that the file's other callers return after. The fewer they are, the plainer it has to answer.
    let others = file
        .spelled(file.root, called(call))
        .take(MAX_OTHER_CALLS)
        .filter_map(Node::parent)
        .filter(|it| *it != call && it.kind().is_call());
    let is_followed = |it: &Node<'a>| next_sibling(it.statement()).is_some_and(|it| !is_jump(it));
    let returns = |it: &Node<'a>| {
        next_sibling(it.statement()).is_some_and(is_jump) || it.statement().kind() == Kind::Return
    };
    let (returning, going_on): (Vec<_>, Vec<_>) =
        others.filter(|it| returns(it) || is_followed(it)).partition(returns);
    let answers = || {
        let body = file.resolver.target(call).and_then(|it| it.child(Role::Body));
        let mut own = body
            .into_iter()
            .flat_map(statements)
            .filter(|it| it.kind() != Kind::If)
            .flat_map(Node::own_code);
        own.any(|it| {
            file.resolver.is_concept(it, ERROR_REPLY) || file.resolver.is_concept(it, STATUS)
        })
    };
    let is_response =
        |it: Node<'a>| file.resolver.types(it).iter().any(|it| it.contains("Response"));
    let is_habit = returning.len() >= 3
        && going_on.is_empty()
        && call.children_in(Role::Argument).any(is_response)
        && !file.is_log(call);
    (is_habit || returning.len() >= 2 && answers()).then_some(Reply {
        channels,
        ends_the_work: false,
        cited: returning,
    })
}

/// A modelled error reply, or a whole answer whose status is 400 or more.
fn is_error_reply<'a>(file: &File<'_, 'a>, call: Node<'a>) -> bool {
    let is_failure = |status: Node<'a>| {
        file.resolver.is_concept(status, STATUS)
            && file
                .resolver
                .evaluate(status)
                .and_then(|it| it.as_number())
                .is_some_and(|it| it >= 400.0)
    };
    let is_sent = call
        .receiver()
        .is_some_and(|it| it.kind().is_call() && it.children_in(Role::Argument).any(is_failure));
    // With the status alone, the body is still to come.
    let has_body = call.children_in(Role::Argument).count() > 1
        && call.children_in(Role::Argument).any(is_failure);
    is_sent || has_body || file.resolver.is_concept(call, ERROR_REPLY)
}

/// The first call after the branch that should not run.
fn next_work<'a>(
    file: &File<'_, 'a>,
    call: Node<'a>,
    branch: Node<'a>,
    reply: &Reply<'a>,
) -> Option<Node<'a>> {
    let mut found = None;
    let is_clean_up = |it: Node<'a>| outwards(it).any(|it| it.role() == Role::Finally);
    let is_wrong = |next: Node<'a>| match reply.ends_the_work {
        // Settling a future again does nothing, and what is left may only tidy up.
        true => {
            !reply.channels.contains(&called(next))
                && !file.is_log(next)
                && (next.child(Role::Argument).is_some() || next.role() != Role::Item)
                && !next.ancestors().any(|it| reply.channels.contains(&called(it)))
        }
        false => {
            let parts = next.callee().into_iter().chain(next.children_in(Role::Argument));
            !file.is_log(next)
                && parts.into_iter().any(|it| reply.channels.iter().any(|name| mentions(it, name)))
        }
    };
    file.paths(call.enclosing(Kind::Function)?).walk(false, |has_replied, event| {
        match event {
            Event::Call(it) if it == call => *has_replied = true,
            Event::Call(it) | Event::Later(it)
                if *has_replied
                    && it.id() > call.id()
                    && !branch.contains(it)
                    && !is_clean_up(it)
                    && it.kind() != Kind::Defer =>
            {
                found = found.or(Some(it).filter(|it| {
                    if it.kind().is_call() {
                        is_wrong(*it)
                    } else {
                        reply.channels.iter().any(|name| mentions(*it, name))
                    }
                }));
            }
            Event::Caught => return !*has_replied,
            _ => {}
        }
        found.is_none()
    });
    found
}
