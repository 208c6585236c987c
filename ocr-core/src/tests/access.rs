//! What guards do to findings, and what rules can ask about routes.

use super::{builder, change, places, review};
use crate::{Finding, RuleSource, Severity, Side};

const HEAD: &str = "import os\nfrom flask import Flask, abort, request\n\
    from flask_login import current_user, login_required\napp = Flask(__name__)\n";
const FOR_ADMINS: &str = "    if not current_user.is_admin:\n        abort(403)\n";
const INJECTION: &str = "    os.system(request.args['command'])\n";

fn route(name: &str, decorator: &str, body: &str) -> String {
    format!("@app.post('/{name}')\n{decorator}\ndef {name}():\n{body}")
}

fn injection_in(code: &str) -> Finding {
    let report = review(&[], &[("app.py", &format!("{HEAD}{code}"))]);
    let mut found = report.findings.into_iter().filter(|it| it.rule_id.ends_with("injection"));
    found.next().unwrap()
}

fn guard_behind(finding: &Finding) -> Option<&str> {
    finding
        .evidence
        .iter()
        .find_map(|it| it.detail.strip_prefix("it is behind `")?.split('`').next())
}

#[test]
fn an_injection_names_its_guard_and_is_less_severe_only_behind_an_administrators() {
    let open = injection_in(&route("run", "", INJECTION));
    let signed_in = injection_in(&route("run", "@login_required", INJECTION));
    let for_admins = injection_in(&route("run", "", &format!("{FOR_ADMINS}{INJECTION}")));
    assert_eq!((open.severity, guard_behind(&open)), (Severity::Critical, None));
    assert_eq!(
        (signed_in.severity, guard_behind(&signed_in)),
        (Severity::Critical, Some("login_required"))
    );
    assert_eq!(
        (for_admins.severity, guard_behind(&for_admins)),
        (Severity::High, Some("current_user.is_admin"))
    );
}

#[test]
fn a_guard_after_the_sink_or_on_one_of_two_ways_to_it_changes_nothing() {
    let late = injection_in(&route("run", "", &format!("{INJECTION}{FOR_ADMINS}")));
    let helper = format!("def execute():\n{INJECTION}");
    let guarded = route("one", "", &format!("{FOR_ADMINS}    execute()\n"));
    let only_guarded = injection_in(&format!("{helper}{guarded}"));
    let also_open =
        injection_in(&format!("{helper}{guarded}{}", route("two", "", "    execute()\n")));
    let severities = [late, only_guarded, also_open].map(|it| it.severity);
    assert_eq!(severities, [Severity::Critical, Severity::High, Severity::Critical]);
}

#[test]
fn one_source_that_reaches_two_sinks_through_one_helper_is_one_finding() {
    let helpers = "def both(text):\n    os.system('a ' + text)\n    os.system('b ' + text)\n\
        def other(text):\n    os.system('c ' + text)\n";
    let body = "    text = request.args['text']\n    both(text)\n    other(text)\n";
    let report = review(&[], &[("app.py", &format!("{HEAD}{helpers}{}", route("run", "", body)))]);
    assert_eq!(places(&report), ["app.py:6", "app.py:9"]);
    let also = report.findings[0].evidence.iter().find(|it| it.detail.contains("also reaches"));
    assert_eq!(also.unwrap().line, Some(7));
}

#[test]
fn a_removed_guard_is_caused_by_its_line_on_the_old_side() {
    let with =
        |check: &str| format!("{HEAD}{}", route("wipe", "", &format!("{check}    os.sync()\n")));
    let report = review(&[("app.py", &with(FOR_ADMINS))], &[("app.py", &with(""))]);
    let [finding] = &report.findings[..] else { panic!("{:?}", places(&report)) };
    let cause = finding.introduced_by.as_ref().unwrap();
    assert_eq!(
        finding.message,
        "the guard `current_user.is_admin` no longer protects `POST /wipe`"
    );
    assert_eq!((finding.line, cause.side, cause.line), (8, Side::Old, 8));
}

#[test]
fn a_missing_guard_cites_the_siblings_and_is_no_news_on_an_old_route() {
    let guarded: String =
        ["a", "b", "c"].map(|it| route(it, "@login_required", "    os.sync()\n")).concat();
    let (before, after) = (
        format!("{HEAD}{guarded}"),
        format!("{HEAD}{guarded}{}", route("d", "", "    os.abort()\n")),
    );
    let report = review(&[("app.py", &before)], &[("app.py", &after)]);
    let cited =
        report.findings[0].evidence.iter().filter(|it| it.detail.ends_with("has `login_required`"));
    assert_eq!(Vec::from_iter(cited.map(|it| it.line.unwrap())), [6, 10, 14]);
    let edited = after.replace("os.abort()", "os.fork()");
    assert!(review(&[("app.py", &after)], &[("app.py", &edited)]).findings.is_empty());
}

/// The lines at which a pattern holds after a change to `app.py`.
fn lines_where(pattern: &str, before: &str, after: &str) -> Vec<u32> {
    let rule =
        format!("{{ id: t/a, severity: low, message: m, match: {{ pattern: '{pattern}' }} }}");
    let reviewer =
        builder().without_built_in_rules().rules([RuleSource::new("r.yaml", rule)]).build();
    let (before, after) = (format!("{HEAD}{before}"), format!("{HEAD}{after}"));
    let report = reviewer.review(&change(&[("app.py", &before)], &[("app.py", &after)])).unwrap();
    report.findings.iter().map(|it| it.line).collect()
}

#[test]
fn rules_can_ask_for_routes_their_guards_and_their_siblings() {
    let audited = |name| route(name, "@login_required", "    audit()\n");
    let routes = [audited("a"), audited("b"), route("c", "", "    save()\n")].concat();
    let lines = |pattern| lines_where(pattern, "", &routes);
    assert_eq!(lines("Annotation where is_route() and route_matches(/^POST .[ac]$/)"), [5, 13]);
    assert_eq!(lines("Function where has_guard(/login/)"), [7, 11]);
    assert_eq!(lines("Function where siblings_have_guard(/login/)"), [15]);
    assert_eq!(lines("Function where siblings_call(\"audit\")"), [15]);
}

#[test]
fn rules_can_ask_what_a_function_did_on_the_old_side() {
    let before =
        route("a", "@login_required", "    log.audit()\n") + &route("b", "", "    one()\n");
    let after = route("a", "", "    save()\n") + &route("b", "", "    two()\n");
    assert_eq!(lines_where("Function where called_before(\"audit\")", &before, &after), [7]);
    assert_eq!(lines_where("Function where had_guard(/login/)", &before, &after), [7]);
}
