use ocr_uast::Adapter;
use ocr_uast::conformance::{self, Program};
use ocr_uast::lower::ParseLimits;

use crate::{GRAMMAR, Ruby};

/// A name that has not been assigned is a call, so each snippet starts with these variables.
const VARIABLES: &str = "a = b = c = d = db = id = ready = done = late = count = items = rows = \
    key = user = nil\n";

#[track_caller]
fn check(source: &str, expected: &str) {
    conformance::check_lowering(&Ruby, "a.rb", &format!("{VARIABLES}{source}"), expected);
}

#[test]
fn conforms() {
    conformance::check_grammar(&GRAMMAR);
    conformance::check_programs(&Ruby, "a.rb", |program| {
        let source = match program {
            Program::MethodCall => r#"db.query("a\n", id, 1, true)"#,
            Program::Branch => "if ready && !done then start elsif late then warn else stop end",
            Program::While => "while count < 3\n count += 1\n break\nend",
            Program::ForEach => "for item in items\n use_item item\n next\nend",
            Program::Assignment => "rows[key] = user.name",
            Program::Return => "return (a + b) * c == d",
            Program::Function => "def add(a, b)\n return a + b\nend",
            _ => return None,
        };
        Some(format!("{VARIABLES}{source}"))
    });
}

#[test]
fn a_name_is_a_call_until_it_is_assigned() {
    check(
        "x; x = 1; x",
        r#"(FunctionCall function:(VariableRef "x")) items:(Assign "=" target:(VariableRef "x") value:(NumberLiteral "1")) items:(VariableRef "x")"#,
    );
    check("def f = a", r#"(Block tail:(FunctionCall function:(VariableRef "a")))"#);
    check("user.name = a", r#"target:(Member "name" object:(VariableRef "user"))"#);
}

#[test]
fn a_block_shares_variables_and_next_leaves_it() {
    check(
        "loop { a = 1; next }",
        r#"(Function/lambda body:(Block items:(Outer elements:(VariableRef "a")) items:(Assign "=" target:(VariableRef "a") value:(NumberLiteral "1")) tail:(Return)))"#,
    );
}

#[test]
fn heredocs_stand_where_they_are_opened() {
    check(
        "f(<<A, <<B)\n#{id}\nA\nb\nB\n",
        r#"arguments:(Template elements:(StringLiteral "\n") elements:(VariableRef "id") elements:(StringLiteral "\n")) arguments:(StringLiteral "\nb\n"))"#,
    );
}

#[test]
fn a_class_lists_its_bases_and_methods() {
    check(
        "class A < B::C\n include D\n def initialize; end\n class << self\n def e; end\n end\nend",
        r#"(TypeDecl/class "A" bases:(TypeRef "B.C") bases:(TypeRef "D") members:(Function/constructor "initialize" body:(Block)) members:(Function/method "e" +static body:(Block)))"#,
    );
}

#[test]
fn patterns_bind_names_but_not_constants() {
    check(
        "case a\nin [Integer, x, *rest] then 1\nend",
        r#"(Destructure/list elements:(VariableRef "Integer") elements:(Bind "x") elements:(Spread value:(Bind "rest")))"#,
    );
    check("a in {x:}", r#"(Pair key:(StringLiteral "x") value:(Bind "x"))"#);
}

#[test]
fn every_cut_of_a_file_still_lowers() {
    let source = include_str!("../tests/syntax.rb");
    conformance::check_lowering(&Ruby, "a.rb", source, r#"(TypeDecl/class "Shop""#);
    for (end, _) in source.char_indices() {
        let tree = Ruby.lower("a.rb", source[..end].into(), &ParseLimits::default()).unwrap();
        conformance::check_spans(&tree);
    }
}
