use ocr_uast::conformance::{self, Program};

use crate::{JAVASCRIPT, JavaScript, TSX, TYPESCRIPT};

#[track_caller]
fn check(source: &str, expected: &str) {
    conformance::check_lowering(&JavaScript, "a.js", source, expected);
    check_typescript(source, expected);
}

#[track_caller]
fn check_typescript(source: &str, expected: &str) {
    conformance::check_lowering(&JavaScript, "a.ts", source, expected);
    conformance::check_lowering(&JavaScript, "a.tsx", source, expected);
}

#[test]
fn conforms() {
    for (grammar, path) in [(&JAVASCRIPT, "a.js"), (&TYPESCRIPT, "a.ts"), (&TSX, "a.tsx")] {
        conformance::check_grammar(grammar);
        conformance::check_programs(&JavaScript, path, |program| {
            let source = match program {
                Program::MethodCall => r"db.query('a\n', id, 1, true)",
                Program::Branch => {
                    "if (ready && !done) start(); else if (late) { warn() } else stop()"
                }
                Program::While => "while (count < 3) { count++; break }",
                Program::ForEach => "for (const item of items) { use_item(item); continue }",
                Program::Assignment => "rows[key] = user.name",
                Program::Return => "function f() { return (a + b) * c == d }",
                Program::Function => "function add(a, b) { return a + b }",
                _ => return None,
            };
            Some(source.to_owned())
        });
    }
}

#[test]
fn a_prefix_operator_holds_the_whole_generic_call() {
    let call = r#"(FunctionCall function:(VariableRef "g") type_arguments:(TypeRef "T") arguments:(VariableRef "x"))"#;
    check_typescript("await g<T>(x)", &format!("(Await value:{call})"));
    check_typescript("!g<T>(x)", &format!(r#"(Unary "!" value:{call})"#));
    check_typescript(
        "!await g<T>(x).ok",
        &format!(r#"(Unary "!" value:(Await value:(Member "ok" object:{call})))"#),
    );
    check("(await g)(x)", r#"(FunctionCall function:(Await value:(VariableRef "g"))"#);
}

#[test]
fn a_tag_with_type_arguments_is_no_comparison() {
    let template = r#"(Template function:(VariableRef "sql") elements:(StringLiteral "a ") elements:(VariableRef "x"))"#;
    check("sql`a ${x}`", template);
    check_typescript("sql<Row>`a ${x}`", template);
    check_typescript(
        "await sql<Row>`a ${x}`.run()",
        &format!(r#"(Await value:(FunctionCall function:(Member "run" object:{template})))"#),
    );
}

#[test]
fn both_module_systems_give_imports() {
    check(
        "import a, { b as c } from 'm'",
        r#"(Import "m" imported:(Name "default") pattern:(Bind "a")) items:(Import "m" imported:(Name "b") pattern:(Bind "c"))"#,
    );
    check(
        "const { a = 1 } = require('m')",
        r#"(VarDecl +const pattern:(Destructure/map elements:(Pair key:(StringLiteral "a") value:(Bind "a" value:(NumberLiteral "1")))) value:(Import "m"))"#,
    );
    check("export { a as b } from 'm'", r#"(Export "b" value:(Import "m" imported:(Name "a")))"#);
    check("export * from 'm'", r#"(Import/global "m" +public)"#);
    check("export default function f() {}", r#"(Function "f" +public +default"#);
}

#[test]
fn parameters_are_the_same_in_both_grammars() {
    check(
        "(a = 1, ...rest) => a",
        r#"parameters:(Param pattern:(Bind "a") value:(NumberLiteral "1")) parameters:(Param/rest pattern:(Bind "rest"))"#,
    );
}

#[test]
fn markup_is_elements() {
    conformance::check_lowering(
        &JavaScript,
        "a.jsx",
        "<A b={c}>\n  d {e}</A>",
        r#"(Element function:(VariableRef "A") arguments:(Arg "b" value:(VariableRef "c")) elements:(StringLiteral "d") elements:(VariableRef "e"))"#,
    );
}

#[test]
fn an_attribute_named_like_an_operator_is_no_error() {
    for source in ["<A b={1}\n  in={open} />", "<A b={1} instanceof={open} />"] {
        conformance::check_lowering(&JavaScript, "a.jsx", source, r#"value:(VariableRef "open")"#);
    }
}

#[test]
fn newer_type_syntax_is_no_error() {
    check_typescript("interface A<in out T, /** Read only. */ out U> {}", r#"(Bind "U")"#);
    check_typescript("let a = b as C<D<import('m').E['f'], G>>", r#"(TypeRef "G""#);
    check_typescript(
        "await sql<{\n  a: B | null;\n  c: D;\n}>`${id}`.run(db)",
        r#"(VariableRef "id")"#,
    );
    check_typescript("styled(Link)<{ on?: (a: B) => void }>`${id}`", r#"(VariableRef "id")"#);
    check_typescript("export type * from 'm'", r#"(Import/global "m""#);
    check_typescript("interface A {\n  <T>(a: T): B\n  <T>(a: T, b: T): B\n}", r#"(Bind "b")"#);
}
