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

#[test]
fn an_ampersand_in_markup_is_text() {
    let source = r#"x = a && b & c ? <A href="/m?d=1&s=2">R&D && tea &amp; {d & e}</A> : f"#;
    for path in ["a.jsx", "a.tsx"] {
        let check = |expected| conformance::check_lowering(&JavaScript, path, source, expected);
        check(r#"(Binary "&&" left:(VariableRef "a") right:(Binary "&" left:(VariableRef "b")"#);
        check(r#"(Arg "href" value:(StringLiteral "/m?d=1&s=2"))"#);
        check(r#"(StringLiteral "R&D && tea")"#);
    }
}

#[test]
fn the_type_arguments_of_a_tag_hide_no_other_code() {
    let tag = "const B = styled(A)<\n  P & { /** If a > b. */ on: () => void }\n>`${id}`;";
    let source = format!("const [a] = use<{{ b: C }}>(first);\nif (a) {{ second() }}\n{tag}");
    for name in ["first", "second", "id"] {
        check_typescript(&source, &format!(r#"(VariableRef "{name}")"#));
    }
    check_typescript(&format!("x = `a<b c=${{link}}>`;\n{tag}"), r#"(VariableRef "link")"#);
    check_typescript("sql<A, B[]>`${id}`", r#"(VariableRef "id")"#);
}

#[test]
fn keywords_may_be_names() {
    let markup =
        |source, expected| conformance::check_lowering(&JavaScript, "a.js", source, expected);
    markup(r#"<label class="a" for="b" />"#, r#"(Arg "for" value:(StringLiteral "b"))"#);
    markup("<A.default b={1} />", r#"(Member "default" object:(VariableRef "A"))"#);
    markup("<A b={1}\n  in={c} />", r#"(Arg "in" "#);
    check("export { a as delete }", r#"(Export "delete" "#);
    check("const using = f(); using.g()", r#"(Member "g" object:(VariableRef "using"))"#);
    check("if (i < unique.length) f()", r#"(Member "length" object:(VariableRef "unique"))"#);
    check_typescript("interface A {\n  a: B\n  in_stock: C\n  in?: D\n}", r#"(Bind "in_stock")"#);
    check_typescript("class A { abstract: B; accessor() {} }", r#"(Bind "abstract")"#);
    check_typescript("type A = [symbol: B, c: (any) => D]", r#"(TypeRef "D")"#);
}

#[test]
fn rarer_module_and_class_syntax_is_no_error() {
    check("import a from 'm' assert { type: 'json' }", r#"(Import "m""#);
    check("export { a } from 'm' with { type: 'json' }", r#"(Import "m""#);
    check("import defer * as a from 'm'", r#"(Import "m" pattern:(Bind "a"))"#);
    check("class A { static accessor b = 1 }", r#"(Bind "b")"#);
    check("for (using a of b) {}", r#"pattern:(Bind "a")"#);
    check_typescript("await load<typeof import('m')>()", r#"function:(VariableRef "load")"#);
    check_typescript("declare module 'm' {\n  global { var a: B }\n}", r#"(Bind "a")"#);
    check_typescript("declare global { var a: B }", r#"(Module "global" items:(VarDecl"#);
    check_typescript("export default function (a: B): C;", r#"(Bind "a")"#);
    check_typescript("export import a = require('m')", r#"(Import "m""#);
    check_typescript(
        "abstract class A { abstract override readonly b: C; static declare d; static [e: F]: G }",
        r#"(Bind "d")"#,
    );
}

#[test]
fn repairs_leave_a_real_error_standing() {
    use ocr_uast::Adapter;
    for path in ["a.js", "a.tsx"] {
        let source = "x = <a>R&D</a>;\nf(a && ;\n";
        let tree = JavaScript.lower(path, source.into(), &Default::default()).unwrap();
        assert!(tree.syntax_error().is_some_and(|it| it.start >= 16), "{path}: {:?}", tree.root());
    }
}
