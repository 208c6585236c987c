use ocr_uast::conformance::{self, Program};

use crate::{GRAMMAR, Java};

#[track_caller]
fn check(source: &str, expected: &str) {
    conformance::check_lowering(&Java, "A.java", source, expected);
}

#[test]
fn conforms() {
    conformance::check_grammar(&GRAMMAR);
    conformance::check_programs(&Java, "A.java", |program| {
        let statement = match program {
            Program::MethodCall => r#"db.query("a\n", id, 1, true);"#,
            Program::Branch => {
                "if (ready && !done) start(); else if (late) { warn(); } else stop();"
            }
            Program::While => "while (count < 3) { count++; break; }",
            Program::ForEach => "for (Item item : items) { use_item(item); continue; }",
            Program::Assignment => "rows[key] = user.name;",
            Program::Return => "return (a + b) * c == d;",
            Program::Function => {
                return Some("class A { int add(int a, int b) { return a + b; } }".to_owned());
            }
            _ => return None,
        };
        Some(format!("class A {{ void f() {{ {statement} }} }}"))
    });
}

#[test]
fn imports_name_their_module_and_member() {
    check(
        "package a.b; import c.d.E;",
        r#"(File "a.b" items:(Import "c.d" imported:(Name "E") pattern:(Bind "E")))"#,
    );
    check("import static c.E.*;", r#"(Import/global "c.E" +static)"#);
}

#[test]
fn each_declarator_gets_the_type_and_modifiers() {
    check(
        "class A { private static final int a = 1, b = 2; }",
        r#"members:(VarDecl +private +static +const type:(TypeRef "int") pattern:(Bind "b") value:(NumberLiteral "2"))"#,
    );
}

#[test]
fn resources_close_before_handlers_run() {
    check(
        "try (var in = open()) { } catch (final A | b.B e) { }",
        r#"(Try body:(Block items:(With resources:(VarDecl pattern:(Bind "in") value:(FunctionCall function:(VariableRef "open"))) body:(Block))) catches:(Catch caught:(TypeRef "A") caught:(TypeRef "b.B") pattern:(Bind "e") body:(Block)))"#,
    );
}

#[test]
fn text_blocks_lose_their_indentation() {
    check("f(\"\"\"\n    a\n      b\n    \"\"\");", r#"(StringLiteral "a\n  b\n")"#);
}

#[test]
fn newer_syntax_is_no_error() {
    check(
        "switch (x) { case a.P(int y) when y > 0 -> f(); default -> g(); }",
        r#"(Destructure type:(TypeRef "a.P") elements:(Bind "y" type:(TypeRef "int")))"#,
    );
    check("switch (x) { case A _, B _ -> f(); }", r#"(TypeRef "B")"#);
    check("class A { A() { check(); super(); } }", r#"(FunctionCall function:(SelfRef "super"))"#);
}
