use ocr_uast::conformance::{self, Program};

use crate::{GRAMMAR, Rust};

#[track_caller]
fn check(statements: &str, expected: &str) {
    conformance::check_lowering(&Rust, "a.rs", &format!("fn f() {{ {statements} }}"), expected);
}

#[test]
fn conforms() {
    conformance::check_grammar(&GRAMMAR);
    conformance::check_programs(&Rust, "a.rs", |program| {
        let statement = match program {
            Program::MethodCall => r#"db.query("a\n", id, 1, true);"#,
            Program::Branch => {
                "if ready && !done { start(); } else if late { warn(); } else { stop(); }"
            }
            Program::While => "while count < 3 { count += 1; break; }",
            Program::ForEach => "for item in items { use_item(item); continue; }",
            Program::Assignment => "rows[key] = user.name;",
            Program::Return => "return (a + b) * c == d;",
            Program::Function => "fn add(a: u8, b: u8) -> u8 { return a + b; }",
            _ => return None,
        };
        Some(format!("fn f() {{ {statement} }}"))
    });
}

#[test]
fn macro_arguments_are_code() {
    check(
        "assert!(g(x),);",
        r#"arguments:(FunctionCall function:(VariableRef "g") arguments:(VariableRef "x"))"#,
    );
    check(
        "vec![g(); n];",
        r#"arguments:(FunctionCall function:(VariableRef "g")) arguments:(VariableRef "n")"#,
    );
    check("m! { let a = g(); }", r#"arguments:(Block items:(VarDecl pattern:(Bind "a")"#);
    check(
        "matches!(g(a, b), Some(n) if n > 1);",
        r#"cases:(Case alternatives:(Destructure type:(TypeRef "Some") elements:(Bind "n")) condition:"#,
    );
    check(
        r#"json!({ "k": [v] });"#,
        r#"arguments:(Opaque children:(StringLiteral "k") children:(VariableRef "v"))"#,
    );
}

#[test]
fn format_strings_are_templates() {
    check(
        r#"format!("{{a}} {name:>4} {} {n}", g(), n = 1);"#,
        r#"arguments:(Template elements:(StringLiteral "{a} ") elements:(VariableRef "name") elements:(StringLiteral " ") elements:(FunctionCall function:(VariableRef "g")) elements:(StringLiteral " ") elements:(NumberLiteral "1")))"#,
    );
    check(
        r#"write!(out, "{x}");"#,
        r#"arguments:(VariableRef "out") arguments:(Template elements:(VariableRef "x"))"#,
    );
}

#[test]
fn use_trees_are_flattened() {
    check(
        "pub use a::{self, b::{C as D, *}};",
        r#"(Import "a" +public pattern:(Bind "a")) items:(Import "a.b" +public imported:(Name "C") pattern:(Bind "D")) items:(Import/global "a.b" +public)"#,
    );
}

#[test]
fn patterns_tell_names_from_variants() {
    check("let _ = g();", "(VarDecl pattern:(Wildcard) value:");
    check("g(|a| _ = h(a));", r#"body:(Assign "=" target:(Wildcard"#);
    check(
        "match x { None => {} Err(_) | Ok((_, n)) => {} _ => {} }",
        r#"alternatives:(VariableRef "None")"#,
    );
    check("let (_, n) = x;", r#"(Destructure/tuple elements:(Wildcard) elements:(Bind "n"))"#);
}

#[test]
fn a_block_ends_in_its_value() {
    check(
        "g(); h::<u8>(1)",
        r#"tail:(FunctionCall function:(VariableRef "h") type_arguments:(TypeRef "u8")"#,
    );
}

#[test]
fn attributes_belong_to_their_item() {
    check(
        "#[cfg(test)] mod t {}",
        r#"(Module "t" annotations:(Annotation function:(VariableRef "cfg") arguments:(VariableRef "test")))"#,
    );
}

#[test]
fn a_parameter_may_have_several_attributes() {
    check("fn f(#[a] #[b(1)] #[c] x: u8,\n #[a]\n #[b] (mut y, z): (u8, u8)) {}", r#"(Bind "z")"#);
}

#[test]
fn safe_foreign_functions_are_no_error() {
    check(r#"unsafe extern "C" { pub safe fn abs(n: i32) -> i32; }"#, r#"(Function "abs""#);
}

#[test]
fn items_that_a_macro_only_wraps_stand_in_its_place() {
    check("impl S { cfg_a! { cfg_b! { fn g(&self) {} } } }", r#"members:(Function/method "g""#);
}

#[test]
fn all_items_of_an_extern_block_are_read() {
    let block = r#"unsafe extern "C" {
        pub type T; pub(crate) type U; pub unsafe static A: T; safe static mut B: U; unsafe fn g();
    }"#;
    for item in [r#"(TypeDecl/alias "T""#, r#"(Bind "A")"#, r#"(Bind "B")"#, r#"(Function "g""#] {
        check(block, item);
    }
}

#[test]
fn rarer_syntax_is_no_error() {
    check("try!(g(a));", r#"(MacroCall function:(VariableRef "try") arguments:(FunctionCall"#);
    check("let A { #[cfg(unix)] b, .. } = c;", r#"(Bind "b")"#);
    check("#[cfg(test)] mod m {} let a = #[inline] || b;", r#"(VariableRef "cfg")"#);
    check("let A::<_> { b: d, .. } = c;", r#"(Bind "d")"#);
    check("A { b, .. } = c; m!(~d);", r#"(VariableRef "d")"#);
    check("let a: Box<dyn 'static + B +> = g::<-1>();", r#"(TypeRef "B")"#);
}
