//! What each kind of the Python grammar becomes.

use ocr_uast::lower::{
    COMMENT, GrammarTable, OPAQUE, Row, SKIP, SPLICE, TOKEN, leaf, node, splice,
};
use ocr_uast::{Form, Kind as K, Modifiers, Role as R};

use crate::{declarations, expressions, repairs, statements};

pub(crate) const TABLE: GrammarTable = GrammarTable::new(ROWS)
    .keywords(&[("async", Modifiers::ASYNC)])
    .operators(&[("and", "&&"), ("or", "||"), ("not", "!"), ("is", "==="), ("is not", "!==")])
    .repairs(repairs::ROUNDS);

const ELEMENTS: &[(&str, R)] = &[("*", R::Element)];
const VALUE: &[(&str, R)] = &[("*", R::Value)];
const OPERANDS: &[(&str, R)] = &[("left", R::Left), ("right", R::Right)];
const COMPREHENSION: Row = node(K::Comprehension, &[("body", R::Value), ("*", R::Clause)]);

#[rustfmt::skip]
const ROWS: &[(&str, Row)] = &[
    ("module", node(K::File, &[("*", R::Item)])),
    ("comment", COMMENT),
    ("pass_statement line_continuation type_conversion", SKIP),
    ("string_start string_end escape_sequence escape_interpolation import_prefix wildcard_import", TOKEN),
    ("expression_statement parenthesized_expression parenthesized_list_splat argument_list as_pattern_target
      else_clause finally_clause with_clause with_item type type_parameter chevron
      interpolation format_specifier format_expression", SPLICE),
    ("exec_statement complex_pattern", OPAQUE),

    // Declarations
    ("import_statement import_from_statement future_import_statement",
        splice(&[("module_name", R::Object)]).then(declarations::imports)),
    ("aliased_import", node(K::Import, &[("name", R::Imported), ("alias", R::Pattern)])),
    ("relative_import", leaf(K::Name)),
    ("dotted_name", SPLICE.then(expressions::dotted_name)),
    ("decorated_definition", splice(&[("definition", R::Item)]).then(declarations::decorated)),
    ("decorator", node(K::Annotation, &[("*", R::Callee)]).then(declarations::decorator)),
    ("class_definition", node(K::TypeDecl, &[("superclasses", R::Base), ("type_parameters", R::TypeParameter), ("body", R::Body)])
        .named("name").form(Form::Class).then(declarations::class)),
    ("function_definition", node(K::Function, &[("parameters", R::Parameter), ("type_parameters", R::TypeParameter),
        ("return_type", R::Result), ("body", R::Body)]).named("name").then(declarations::function)),
    ("lambda", node(K::Function, &[("parameters", R::Parameter), ("body", R::Body)]).form(Form::Lambda)),
    ("parameters lambda_parameters", SPLICE.then(declarations::parameters)),
    ("default_parameter typed_default_parameter", node(K::Param, &[("name", R::Pattern), ("type", R::Type), ("value", R::Value)])),
    ("typed_parameter", node(K::Param, &[("type", R::Type), ("*", R::Pattern)])),
    ("keyword_separator positional_separator ellipsis", leaf(K::Name)),
    ("type_alias_statement", splice(&[("left", R::Target), ("right", R::Value)]).then(declarations::type_alias)),
    ("generic_type", node(K::TypeRef, &[("*", R::TypeArgument)]).named("identifier")),
    ("member_type", node(K::Member, &[("*", R::Object)]).named("identifier")),
    ("union_type", node(K::TypeRef, &[("*", R::TypeArgument)]).form(Form::Union)),
    ("constrained_type", node(K::Param, &[("0", R::Pattern), ("1", R::Type)])),

    // Statements
    ("block", node(K::Block, &[("*", R::Item)])),
    ("if_statement", node(K::If, &[("condition", R::Condition), ("consequence", R::Then), ("alternative", R::Else)])
        .then(statements::nest_elifs)),
    ("elif_clause", node(K::If, &[("condition", R::Condition), ("consequence", R::Then)])),
    ("while_statement", node(K::Loop, &[("condition", R::Condition), ("body", R::Body), ("alternative", R::Else)])),
    ("for_statement for_in_clause", node(K::ForEach, &[("left", R::Pattern), ("right", R::Iterable), ("body", R::Body), ("alternative", R::Else)])),
    ("try_statement", node(K::Try, &[("body", R::Body), ("except_clause", R::Catch), ("else_clause", R::Else), ("finally_clause", R::Finally)])),
    ("except_clause", node(K::Catch, &[("value", R::Value), ("alias", R::Pattern), ("block", R::Body)]).then(statements::handler)),
    ("with_statement", node(K::With, &[("body", R::Body), ("*", R::Resource)])),
    ("as_pattern", node(K::VarDecl, &[("alias", R::Pattern), ("1", R::Pattern), ("0", R::Value)])),
    ("return_statement", node(K::Return, VALUE)),
    ("raise_statement", node(K::Throw, &[("cause", R::Cause), ("*", R::Value)])),
    ("break_statement", node(K::Break, &[])),
    ("continue_statement", node(K::Continue, &[])),
    ("assert_statement", node(K::Assert, &[("0", R::Condition), ("1", R::Value)])),
    ("delete_statement", node(K::Unary, VALUE).text("delete")),
    ("global_statement", node(K::Outer, ELEMENTS).form(Form::Global)),
    ("nonlocal_statement", node(K::Outer, ELEMENTS)),
    ("print_statement", node(K::FunctionCall, &[("*", R::Argument)]).then(statements::print)),
    ("assignment", node(K::Assign, &[("left", R::Target), ("type", R::Type), ("right", R::Value)]).text("=").then(statements::assignment)),
    ("augmented_assignment", node(K::Assign, &[("left", R::Target), ("right", R::Value)]).named("operator")),
    ("named_expression", node(K::Assign, &[("name", R::Target), ("value", R::Value)]).text("=")),

    // Pattern matching
    ("match_statement", node(K::Match, &[("subject", R::Subject), ("body", R::Body)]).then(statements::match_cases)),
    ("case_clause", node(K::Case, &[("guard", R::Condition), ("consequence", R::Body), ("*", R::Alternative)]).then(statements::case)),
    ("case_pattern", SPLICE.then(statements::case_pattern)),
    ("class_pattern", node(K::Destructure, &[("dotted_name", R::Type), ("*", R::Element)])),
    ("keyword_pattern", node(K::Arg, VALUE).named("identifier")),
    ("dict_pattern", node(K::Collection, &[("key", R::Key), ("*", R::Element)]).form(Form::Map).then(statements::dict_pattern)),
    ("union_pattern", node(K::OrPattern, ELEMENTS).then(statements::or_pattern)),

    // Expressions
    ("identifier", leaf(K::VariableRef)),
    ("integer float", leaf(K::NumberLiteral)),
    ("true", leaf(K::BooleanLiteral).text("true")),
    ("false", leaf(K::BooleanLiteral).text("false")),
    ("none", leaf(K::NullLiteral)),
    ("string", node(K::Template, ELEMENTS).then(expressions::string)),
    ("string_content", leaf(K::StringLiteral)),
    ("concatenated_string", node(K::Template, ELEMENTS).then(expressions::concatenated_string)),
    ("attribute", node(K::Member, &[("object", R::Object)]).named("attribute")),
    ("subscript", node(K::Index, &[("value", R::Object), ("subscript", R::Element)])),
    ("slice", node(K::Range, &[]).then(expressions::slice)),
    ("call", node(K::FunctionCall, &[("function", R::Callee), ("arguments", R::Argument)])),
    ("keyword_argument", node(K::Arg, VALUE).named("name")),
    ("list_splat list_splat_pattern splat_pattern splat_type", node(K::Spread, VALUE)),
    ("dictionary_splat dictionary_splat_pattern", node(K::Spread, VALUE).form(Form::Map)),
    ("binary_operator boolean_operator", node(K::Binary, OPERANDS).named("operator")),
    ("comparison_operator", node(K::Binary, &[]).then(expressions::comparison)),
    ("unary_operator", node(K::Unary, VALUE).named("operator")),
    ("not_operator", node(K::Unary, VALUE).text("!")),
    ("conditional_expression", node(K::If, &[("0", R::Then), ("1", R::Condition), ("2", R::Else)])),
    ("await", node(K::Await, VALUE)),
    ("yield", node(K::Yield, VALUE)),
    ("list list_pattern", node(K::Collection, ELEMENTS).form(Form::List)),
    ("tuple tuple_pattern expression_list pattern_list", node(K::Collection, ELEMENTS).form(Form::Tuple)),
    ("set", node(K::Collection, ELEMENTS).form(Form::Set)),
    ("dictionary", node(K::Collection, ELEMENTS).form(Form::Map)),
    ("pair", node(K::Pair, &[("key", R::Key), ("value", R::Value)])),
    ("generator_expression", COMPREHENSION),
    ("list_comprehension", COMPREHENSION.form(Form::List)),
    ("set_comprehension", COMPREHENSION.form(Form::Set)),
    ("dictionary_comprehension", COMPREHENSION.form(Form::Map)),
    ("if_clause", node(K::If, &[("*", R::Condition)])),
];
