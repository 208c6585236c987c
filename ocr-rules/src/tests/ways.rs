//! Snippets, queries and regexes, and how they combine.

use super::{check_error, found_by};

fn rule(matching: &str) -> String {
    format!("id: t/t\nseverity: low\nmessage: m\nmatch:\n  {}\n", matching.replace('\n', "\n  "))
}

#[track_caller]
fn check(matching: &str, path: &str, source: &str, expected: &[&str]) {
    assert_eq!(found_by(&rule(matching), path, source).unwrap(), expected, "{matching}");
}

#[track_caller]
fn check_code(code: &str, path: &str, source: &str, expected: &[&str]) {
    check(&format!("code: |\n  {}", code.replace('\n', "\n  ")), path, source, expected);
}

#[test]
fn one_snippet_matches_in_every_language() {
    let calls = "pay(a, 1); pay(b); pay(c, 1, 2); bank.pay(d, 1);";
    for (path, before, after) in [
        ("a.py", "", ""),
        ("a.ts", "", ""),
        ("a.go", "package a\nfunc f() {", "}"),
        ("A.java", "class A { void f() {", "} }"),
        ("a.rs", "fn f() {", "}"),
    ] {
        let source = format!("{before}{calls}{after}");
        check_code("pay($X, 1, ...)", path, &source, &["pay(a, 1)", "pay(c, 1, 2)"]);
        check_code("$BANK.$METHOD(...)", path, &source, &["bank.pay(d, 1)"]);
    }
}

#[test]
fn a_snippet_sees_through_imports_constants_and_the_order_of_keywords() {
    let source = "from requests import get as g\nOFF = False\ng(u, verify=OFF, timeout=1)\ng(u, verify=True)\nget(u, verify=False)";
    check_code(
        "requests.get($URL, ..., verify=False)",
        "a.py",
        source,
        &["g(u, verify=OFF, timeout=1)"],
    );
    check_code("f(a=1, b=$B)", "a.py", "f(b=2, a=1)\nf(a=1, b=2, c=3)", &["f(b=2, a=1)"]);
    check_code("f({ a: 1, ... })", "a.js", "f({ b, a: 1 }); f({ b })", &["f({ b, a: 1 })"]);
    check_code("f(\"...\")", "a.js", "f('x'); f(x)", &["f('x')"]);
    check_code("f(...$REST)", "a.js", "f(...x); f(x)", &["f(...x)"]);
    check_code("$X == $X", "a.go", "package a\nvar a, b = x.y == x.y, x == y", &["x.y == x.y"]);
}

#[test]
fn a_lower_case_name_after_a_dollar_is_code_where_it_can_be() {
    let source = "$http.get(a); http.get(b);";
    check("variants:\n  javascript: { code: $http.get($URL) }", "a.js", source, &["$http.get(a)"]);
    check_code("f(\"$x\")", "a.py", "f('$x')\nf('y')", &["f('$x')"]);
}

#[test]
fn a_snippet_may_be_statements_or_a_declaration() {
    let python = "def f():\n    a = open(p)\n    b = open(p)\n    work()\n    b.close()\n";
    check_code("$F = open(...)\n...\n$F.close()", "a.py", python, &["b = open(p)"]);
    check_code("def $F(...):\n    ...\n    $_.close()", "a.py", python, &["f"]);
    let java = "class A { void f() { if (a) { log(); return; } if (b) { log(); } } }";
    check_code("if ($C) { ... return; }", "A.java", java, &["if (a) { log(); return; }"]);
    check_code(
        "new Foo($X)",
        "A.java",
        "class A { Object a = new Foo(1), b = new Bar(1); }",
        &["new Foo(1)"],
    );
    check_code(
        "if $E != nil { ... }",
        "a.go",
        "package a\nfunc f() { if e != nil { g(); h() } }",
        &["if e != nil { g(); h() }"],
    );
    check_code("fn $F(...) { ... }", "a.rs", "fn one(a: u8) -> u8 { g(); a }", &["one"]);
    check_code(
        "std::fs::read($P).unwrap()",
        "a.rs",
        "use std::fs::read;\nfn f() { read(p).unwrap(); read(p)?; }",
        &["read(p).unwrap()"],
    );
    check_code(
        "<a href={$URL} />",
        "a.tsx",
        "const x = [<a href={u} />, <b href={u} />];",
        &["<a href={u} />"],
    );
}

#[test]
fn a_snippet_tells_apart_what_its_reader_would() {
    check_code("let $A = $B", "a.js", "var a = 1\nlet b = 2\nconst c = 3", &["let b = 2"]);
    check_code(
        "let mut $A = $B;",
        "a.rs",
        "fn f() { let a = 1; let mut b = 2; }",
        &["let mut b = 2;"],
    );
    check_code("k(&$X)", "a.rs", "fn f() { k(&a); k(&mut b); }", &["k(&a)"]);
    check_code("$A?.b", "a.js", "x.b; y?.b", &["y?.b"]);
    check_code("f(f\"...\")", "a.py", "f('a')\nf(f'{a}')", &["f(f'{a}')"]);
    check_code(
        "try: ...\nexcept: pass",
        "a.py",
        "try: a\nexcept E: pass\ntry: b\nexcept: pass",
        &["try: b\nexcept: pass"],
    );
}

#[test]
fn a_snippet_may_be_an_annotation_a_type_an_import_or_one_handler_of_several() {
    let java = "@Entity class A extends B { int a; void f() { try { } catch (X x) { g(); } catch (Y | Z e) { } } }";
    check_code("@Entity", "A.java", java, &["@Entity"]);
    check_code("class $C extends B { ... }", "A.java", java, &["A"]);
    check_code(
        "try { ... } catch (Z $E) { }",
        "A.java",
        java,
        &["try { } catch (X x) { g(); } catch (Y | Z e) { }"],
    );
    check_code("@cached", "a.py", "@cached\ndef f(): pass", &["@cached"]);
    check_code("struct $S { ... }", "a.rs", "struct A { b: u8 }", &["A"]);
    check_code(
        "info!(...)",
        "a.rs",
        "fn f() { tracing::info!(\"a\"); }",
        &["tracing::info!(\"a\")"],
    );
    check_code("import pickle", "a.py", "import pickle as p", &["pickle as p"]);
    check_code(
        "import $X from \"lodash\"",
        "a.js",
        "import l from 'lodash'; import m from 'm';",
        &["l"],
    );
}

#[test]
fn keys_combine() {
    let source = "for x in xs:\n    send(x)\n    send('a')\n    post(x)  # later\nsend(y)\n";
    check(
        "any: [{code: send($X)}, {code: post($X)}]\ninside: ForEach\nnot: {code: $_(\"...\")}",
        "a.py",
        source,
        &["send(x)", "post(x)"],
    );
    check("all: [FunctionCall, {regex: ^p}]", "a.py", source, &["post(x)"]);
    check("code: send($X)\nwhere: $X.is_constant()\nat: $X", "a.py", source, &["'a'"]);
    check("regex: later|y\ninside: ForEach", "a.py", source, &["later"]);
    check("pattern: ForEach where has `post(...)`\nhas: {code: send(y)}", "a.py", source, &[]);
    let variants = "variants: {python: {code: send(y)}, go: {code: Send(y)}}";
    check(variants, "a.py", source, &["send(y)"]);
    check(variants, "a.js", "send(y)", &[]);
}

#[test]
fn a_query_finds_what_the_universal_tree_leaves_out() {
    let in_python =
        |query: &str, more: &str| format!("variants: {{python: {{query: '{query}'}}}}\n{more}");
    let source = "# type: a\n# type: b\ndef f(x):\n    # type: c\n    return (x), (1)\n";
    let comments = "((comment) @c (#match? @c \"type: [ab]\"))";
    check(&in_python(comments, ""), "a.py", source, &["# type: a", "# type: b"]);
    check(
        &in_python("(parenthesized_expression (_) @inner) @match", "where: inner.is_constant()"),
        "a.py",
        source,
        &["(1)"],
    );
    check(
        &in_python("(function_definition name: (identifier) @name) @all", "at: name"),
        "a.py",
        source,
        &["f"],
    );
    let assertion = "variants: {typescript: {query: '(non_null_expression) @match'}}";
    check(assertion, "a.ts", "f(a!)", &["a!"]);
    check(assertion, "a.js", "f(a)", &[]);
}

#[test]
fn mistakes_in_each_way_name_their_place() {
    for (matching, expected) in [
        (
            "code: f(",
            "5:9: this snippet does not parse as go or java or javascript or python or rust",
        ),
        (
            "code: f($$$A)",
            "5:9: write any number of nodes as `...`, or as `$...NAME` to capture them",
        ),
        ("code: f($url)", "5:9: write `$url` in capitals, as `$URL`, to match any code"),
        (
            "variants:\n  javascript: { code: f($x) }",
            "6:25: write `$x` in capitals, as `$X`, to match any code",
        ),
        (
            "code: $X",
            "5:3: this would match any node; start from a kind of node, a `Concept` or some code",
        ),
        (
            "code: f($X)\nwhere: Y.is_constant()",
            "6:10: there is no capture called `Y`; did you mean `X`?",
        ),
        (
            "query: (call) @a",
            "5:10: a query is for one language: list just one in `languages`, or put it under `variants`",
        ),
        ("variants: {go: {query: (cal) @a}}", "5:27: the grammar has no node called `cal`"),
        (
            "variants: {pyton: If}",
            "5:21: there is no language called `pyton`; did you mean `python`?",
        ),
        (
            "not: foo(1)",
            "5:8: `foo` is not a node kind; write a snippet under `code:`, or in backticks",
        ),
        (
            "regex: \"\\bA\"",
            "5:10: in double quotes, YAML reads `\\b` as a backspace; use single quotes",
        ),
        ("regex: (", "5:10: this regex is not valid: unclosed group"),
        ("rule: t/other", "5:9: to use the matches of `t/other`, list it under `requires`"),
        (
            "all: [{code: f(), at: x}]",
            "5:9: `at`, `must_contain`, `taint`, `detector` and `change` must be directly under `match`",
        ),
        (
            "script: x",
            "5:11: this rule has a script, but this build cannot run scripts; install ocr with `--features starlark`, or use a release binary",
        ),
    ] {
        check_error(&rule(matching), &format!("r.yaml:{expected}"));
    }
}

#[test]
fn a_rule_uses_the_matches_of_those_it_requires() {
    let rules = "
- { id: t/use, severity: low, message: m, requires: t/bare, match: 'FunctionCall(function: Member(object: _ as client)) where client from Rule(\"t/bare\")' }
- { id: t/bare, fact: true, requires: [t/client], match: { rule: t/client, where: not has_argument('timeout') } }
- { id: t/client, fact: true, match: { code: Client(...) } }";
    let source = "a = Client()\nb = Client(timeout=1)\na.get()\nb.get()";
    assert_eq!(found_by(rules, "a.py", source).unwrap(), ["a.get()"]);
    let cycle = rules.replace("t/client, fact: true,", "t/client, fact: true, requires: t/use,");
    let error = found_by(&cycle, "a.py", "").unwrap_err();
    assert!(error.ends_with("in a cycle: t/client -> t/use -> t/bare -> t/client"), "{error}");
    check_error(
        &rules.replace("requires: t/bare", "requires: t/bar"),
        "r.yaml:2:53: there is no rule called `t/bar`; did you mean `t/bare`?",
    );
}
