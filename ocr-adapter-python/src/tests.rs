use ocr_uast::conformance::{self, Program};

use crate::{GRAMMAR, Python};

#[track_caller]
fn check(source: &str, expected: &str) {
    conformance::check_lowering(&Python, "a.py", source, expected);
}

#[test]
fn conforms() {
    conformance::check_grammar(&GRAMMAR);
    conformance::check_programs(&Python, "a.py", |program| {
        let source = match program {
            Program::MethodCall => r#"db.query("a\n", id, 1, True)"#,
            Program::Branch => "if ready and not done: start()\nelif late: warn()\nelse: stop()",
            Program::While => "while count < 3:\n  count += 1\n  break",
            Program::ForEach => "for item in items:\n  use_item(item)\n  continue",
            Program::Assignment => "rows[key] = user.name",
            Program::Return => "def f(): return (a + b) * c == d",
            Program::Function => "def add(a: int, b) -> int: return a + b",
            _ => return None,
        };
        Some(source.to_owned())
    });
}

#[test]
fn assigning_through_type_is_no_alias() {
    check(
        "type(x).y = 1",
        r#"(Assign "=" target:(Member "y" object:(FunctionCall function:(VariableRef "type") arguments:(VariableRef "x"))) value:(NumberLiteral "1"))"#,
    );
    check(
        "type Ids = list[int]",
        r#"(TypeDecl/alias "Ids" type:(TypeRef "list" type_arguments:(TypeRef "int")))"#,
    );
}

#[test]
fn each_imported_name_is_one_import() {
    check("import os.path", r#"(Import/root "os.path" pattern:(Bind "os"))"#);
    check("import numpy as np", r#"(Import "numpy" pattern:(Bind "np"))"#);
    check(
        "from ..a import b, c as d",
        r#"(Import "..a" imported:(Name "b") pattern:(Bind "b")) items:(Import "..a" imported:(Name "c") pattern:(Bind "d"))"#,
    );
    check("from a.b import *", r#"(Import/global "a.b")"#);
}

#[test]
fn strings_are_decoded_and_joined() {
    check(r#"'a' r'\d' "\x41""#, r#"(StringLiteral "a\\dA")"#);
    check(
        r#"f"{{id}} {user!r}" "!""#,
        r#"(Template elements:(StringLiteral "{id} ") elements:(VariableRef "user") elements:(StringLiteral "!"))"#,
    );
}

#[test]
fn parameters_say_how_they_are_passed() {
    check(
        "class A:\n def f(self, a, /, *rest, key=1, **more): pass",
        r#"receiver:(Param/positional-only pattern:(Bind "self")) parameters:(Param/positional-only pattern:(Bind "a")) parameters:(Param/rest pattern:(Bind "rest")) parameters:(Param/keyword-only pattern:(Bind "key") value:(NumberLiteral "1")) parameters:(Param/map pattern:(Bind "more"))"#,
    );
}

#[test]
fn handlers_and_cases_bind_names() {
    check(
        "try: f()\nexcept (a.B, C) as e: pass",
        r#"(Catch caught:(TypeRef "a.B") caught:(TypeRef "C") pattern:(Bind "e") body:(Block))"#,
    );
    check(
        "match p:\n case Point(x=-1, y=y) | {'k': y} if y: pass",
        r#"elements:(Destructure/map elements:(Pair key:(StringLiteral "k") value:(Bind "y")))) condition:(VariableRef "y")"#,
    );
}

#[test]
fn a_type_parameter_default_is_no_error() {
    check("class Box[T = int]: pass", r#"type_parameters:(Param pattern:(Bind "T"))"#);
}

#[test]
fn newer_and_rarer_syntax_is_no_error() {
    check("def f[T: (A, B) = list[A], *U = *tuple[B]](a): pass", r#"(Bind "a")"#);
    check("a = *[b], c\nf(*[d])", r#"(Spread value:(Collection/list elements:(VariableRef "d")))"#);
    check("lazy import a\nlazy from b import c", r#"(Import "b" imported:(Name "c")"#);
}

#[test]
fn indentation_means_nothing_inside_brackets() {
    let sum =
        r#"(Binary "+" left:(VariableRef "b") right:(VariableRef "c"))) items:(VariableRef "d")))"#;
    check("def f():\n    a = (b +\nc)\n    d", sum);
    check("def f():\n\t\"\"\"(\n\"\"\"\n\ta = (b +\r\n\r\n  c)\n\td", sum);
    check("if a:\n    f(')', [b.\n  c], {d:\n e})", r#"(Member "c" object:(VariableRef "b"))"#);
}

#[test]
fn comments_before_a_dedented_line_are_kept() {
    use ocr_uast::Adapter;
    let source = "def f():\n    a = (b +  # one (\n# two\n  c)  # three\n";
    let tree = Python.lower("a.py", source.into(), &Default::default()).unwrap();
    let comments: Vec<&str> = tree.comments().iter().map(|it| &source[it.range()]).collect();
    assert_eq!((tree.syntax_error(), comments), (None, vec!["# one (", "# two", "# three"]));
}
