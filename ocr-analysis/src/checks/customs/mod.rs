//! A new call that treats its result unlike the project's other calls of the same function.
//!
//! No type is needed. If the others await it, return it, check its error or test it for null, the
//! project has said what the result is.

mod handling;
mod peers;

use ocr_uast::fault::Fault;
use ocr_uast::sentence::{Sentence, say};
use ocr_uast::{Kind, Node, Role, Semantics};

use rustc_hash::FxHashSet;

use self::handling::Verdict;
use super::file::File;
use super::phrases::it_is_used;
use super::syntax::{called, is_commented};

/// So many calls that keep a custom make it one. One is enough if the function's own code agrees.
const MIN_KEEPING: usize = 3;

struct Custom {
    /// Whether a call keeps the custom, breaks it, or shows nothing.
    judge: for<'a> fn(&File<'_, 'a>, Node<'a>) -> Option<Verdict<'a>>,
    /// What else has to hold for the new call.
    matters: for<'a> fn(&File<'_, 'a>, Node<'a>) -> bool,
    /// Whether the function's declaration shows the same.
    is_declared: for<'a> fn(&File<'_, 'a>, Node<'a>) -> bool,
    /// How many calls keep it for each other one that breaks it.
    majority: usize,
    lapse: fn() -> Sentence,
    kept: fn() -> Sentence,
}

pub(super) fn unawaited<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let custom = Custom {
        judge: handling::awaiting,
        matters: handling::can_await,
        is_declared: peers::are_declared_async,
        majority: 8,
        lapse: || say!("is not awaited", "没有被 await"),
        kept: || say!("await it", "会 await 它"),
    };
    custom.broken_in(file)
}

pub(super) fn unreturned<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let lapse = || say!("reports a failure, and the code goes on", "报告了失败，但代码仍继续执行");
    Custom {
        judge: handling::leaving,
        matters: handling::refuses,
        is_declared: |_, _| false,
        majority: 8,
        lapse,
        kept: || say!("leave the function with it", "会随即退出函数"),
    }
    .broken_in(file)
}

pub(super) fn unchecked_errors<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let lapse = || say!("can fail, and its error is thrown away", "可能失败，但其错误被丢弃");
    Custom {
        judge: handling::checking,
        matters: handling::can_report,
        is_declared: |_, call| call.role() == Role::Item,
        majority: 8,
        lapse,
        kept: || say!("check it", "会检查该错误"),
    }
    .broken_in(file)
}

pub(super) fn untested<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let lapse = || {
        say!(
            "may find nothing, and its result is used with no test",
            "可能找不到结果，但其返回值未经判空就被使用"
        )
    };
    Custom {
        judge: handling::testing,
        matters: handling::may_find_nothing,
        is_declared: |file, call| file.resolver.target(call).is_some(),
        majority: 2,
        lapse,
        kept: || say!("test it first", "会先判空"),
    }
    .broken_in(file)
}

impl Custom {
    fn broken_in<'a>(&self, file: &File<'_, 'a>) -> Vec<Fault<'a>> {
        let (path, lines) = (file.resolver.path(file.root), file.root.tree().lines());
        let Some(own) = file.analyzer.changed_files().iter().find(|it| it.path == path) else {
            return Vec::new();
        };
        let is_added = |call: Node<'a>| {
            let name = call.callee().map_or(call.span(), Node::text_span);
            file.root.contains(call)
                && own.added_lines.binary_search(&lines.line(name.start)).is_ok()
                && !own
                    .deleted_text
                    .contains(&format!("{}(", call.callee().unwrap_or(call).source()))
        };
        let fault = |call: Node<'a>| {
            let Verdict::Breaks(place) = (self.judge)(file, call)? else { return None };
            let is_meant = call.role() == Role::Item && is_commented(call);
            let peers = (!is_meant && (self.matters)(file, call)).then(|| peers::of(file, call))?;
            let judged = peers
                .into_iter()
                .filter(|it| !is_added(*it))
                .filter_map(|it| Some((it, (self.judge)(file, it)?)));
            let (keeping, breaking): (Vec<_>, Vec<_>) =
                judged.partition(|it| it.1 == Verdict::Keeps);
            let least = if (self.is_declared)(file, call) { 1 } else { MIN_KEEPING };
            if keeping.len() < least.max(self.majority * breaking.len()) {
                return None;
            }
            let explanation = say!(
                "`{name}` {lapse}; other calls {kept} ({some} of {all})",
                "`{name}` {lapse:#}；其他调用{kept:#}（{all} 处中有 {some} 处）",
                name = called(call),
                lapse = (self.lapse)(),
                kept = (self.kept)(),
                some = keeping.len(),
                all = keeping.len() + breaking.len()
            );
            let fault = Fault::new(place, explanation)
                .citing(keeping.iter().map(|it| it.0), say!("one of those calls", "其中一处调用"));
            let fault = if place == call {
                fault
            } else {
                fault
                    .step(call, say!("the result comes from here", "返回值来自此处"))
                    .step(place, it_is_used())
            };
            Some(fault.guessed(true))
        };
        // One comment in a file is enough for one function.
        let mut reported = FxHashSet::default();
        let calls =
            file.all(Kind::FunctionCall).chain(file.all(Kind::New)).filter(|it| is_added(*it));
        calls
            .filter_map(|call| {
                (!reported.contains(called(call)))
                    .then(|| fault(call))?
                    .inspect(|_| _ = reported.insert(called(call)))
            })
            .collect()
    }
}
