use ocr_uast::conformance::{self, Program};

use crate::{GRAMMAR, Go};

#[track_caller]
fn check(statements: &str, expected: &str) {
    conformance::check_lowering(
        &Go,
        "a.go",
        &format!("package p\nfunc f() {{ {statements} }}\n"),
        expected,
    );
}

#[track_caller]
fn check_file(items: &str, expected: &str) {
    conformance::check_lowering(&Go, "a.go", &format!("package p\n{items}\n"), expected);
}

#[test]
fn conforms() {
    conformance::check_grammar(&GRAMMAR);
    conformance::check_programs(&Go, "a.go", |program| {
        let statement = match program {
            Program::MethodCall => r#"db.query("a\n", id, 1, true)"#,
            Program::Branch => {
                "if ready && !done { start() } else if late { warn() } else { stop() }"
            }
            Program::While => "for count < 3 { count++; break }",
            Program::ForEach => "for _, item := range items { use_item(item); continue }",
            Program::Assignment => "rows[key] = user.name",
            Program::Return => "return (a + b) * c == d",
            Program::Function => {
                return Some("func add(a, b int) int { return a + b }\n".to_owned());
            }
            _ => return None,
        };
        Some(format!("func f() {{ {statement} }}\n"))
    });
}

#[test]
fn a_call_after_a_subscript_is_a_call() {
    for (source, callee, subscript) in [("F[int](x)", "F", "int"), ("a[i](x)", "a", "i")] {
        let expected = format!(
            r#"(FunctionCall function:(Index object:(VariableRef "{callee}") elements:(VariableRef "{subscript}")) arguments:(VariableRef "x")"#
        );
        check(source, &expected);
        check(&source.replace("(x)", "(x, y)"), &expected);
    }
    check(
        "p.a[i](x)",
        r#"function:(Index object:(Member "a" object:(VariableRef "p")) elements:(VariableRef "i"))"#,
    );
    check(
        "_ = []byte(x)",
        r#"(Cast type:(TypeRef/list type_arguments:(TypeRef "byte")) value:(VariableRef "x"))"#,
    );
}

#[test]
fn nested_literals_get_the_type_that_they_leave_out() {
    check(
        "_ = []*tls.Config{{Skip: true}}",
        r#"elements:(New type:(TypeRef "tls.Config") arguments:(Arg "Skip" value:(BooleanLiteral "true")))"#,
    );
    check(
        "_ = map[K]int{k: 1}",
        r#"elements:(Pair key:(VariableRef "k") value:(NumberLiteral "1"))"#,
    );
}

#[test]
fn several_results_are_one_tuple() {
    check(
        "rows, _ := q()",
        r#"(VarDecl pattern:(Destructure/tuple elements:(Bind "rows") elements:(Wildcard)) value:(FunctionCall"#,
    );
}

#[test]
fn imports_bind_the_conventional_name() {
    check_file(r#"import "github.com/jackc/pgx/v5""#, r#"pattern:(Bind "pgx")"#);
    check_file(
        r#"import "gopkg.in/yaml.v3""#,
        r#"(Import "gopkg.in/yaml.v3" pattern:(Bind "yaml"))"#,
    );
    check_file(r#"import . "fmt""#, r#"(Import/global "fmt")"#);
}

#[test]
fn an_embedded_type_is_a_field() {
    check_file(
        "type S struct { *sql.DB }",
        r#"(TypeDecl/struct "S" members:(VarDecl +embedded pattern:(Bind "DB")"#,
    );
}

#[test]
fn new_of_an_expression_is_no_error() {
    check("_ = new(limit(3))", r#"function:(VariableRef "limit")"#);
    for value in ["b + c", "!b", "'b'", "`b`", "<-b", "b[0]", "a.c.b", "[]T{b}", "b.(T)", "new(1)"]
    {
        let types = "_, _, _ = new(struct{}), new([]*T), new(map[K]func()); _ = x.new(1, 2)";
        check(&format!("_ = new({value}); {types}"), r#"(New type:(TypeRef/list"#);
    }
}

#[test]
fn a_method_may_have_type_parameters() {
    let source = "package p\nfunc (l List[E]) Map[F ~[]E](f F) {}";
    conformance::check_lowering(&Go, "a.go", source, r#"(Function/method "Map""#);
}

#[test]
fn the_last_line_needs_no_line_end() {
    conformance::check_lowering(
        &Go,
        "a.go",
        "package p\ntype S struct{}",
        r#"(TypeDecl/struct "S")"#,
    );
}
