//! What each kind of the Ruby grammar becomes.

use ocr_uast::lower::{
    COMMENT, Draft, GrammarTable, OPAQUE, Row, SKIP, SPLICE, TOKEN, leaf, node, splice,
};
use ocr_uast::{Form, Kind as K, Modifiers, Role as R};

use crate::{hooks, scopes};

pub(crate) const TABLE: GrammarTable = GrammarTable::new(ROWS)
    .keywords(&[("&.", Modifiers::OPTIONAL)])
    .operators(&[("and", "&&"), ("or", "||"), ("not", "!")])
    // The grammar rejects a nameless block argument at the end of a line.
    .blanks(&[r"[(,]\s*(&)\s*\n\s*\)"]);

const ITEMS: &[(&str, R)] = &[("*", R::Item)];
const ELEMENTS: &[(&str, R)] = &[("*", R::Element)];
const VALUE: &[(&str, R)] = &[("*", R::Value)];
const SIDES: &[(&str, R)] = &[("left", R::Target), ("right", R::Value)];
const FUNCTION: Row = node(K::Function, &[("parameters", R::Parameter), ("body", R::Body)]);
const PARAMETER: Row = node(K::Param, &[("name", R::Pattern), ("value", R::Value)]);
const LOOP: Row = node(K::Loop, &[("condition", R::Condition), ("body", R::Body)]);
const PATTERN: Row = node(K::Destructure, &[("class", R::Type), ("*", R::Element)]);
#[rustfmt::skip]
const IF: Row = node(K::If, &[("condition", R::Condition), ("consequence", R::Then), ("body", R::Then), ("alternative", R::Else)]);

#[rustfmt::skip]
const ROWS: &[(&str, Row)] = &[
    ("program", node(K::File, ITEMS).then(scopes::file)),
    ("comment", COMMENT),
    ("empty_statement uninterpreted hash_splat_nil", SKIP),
    ("heredoc_end", TOKEN),
    ("argument_list superclass exceptions exception_variable in pattern parenthesized_pattern if_guard", SPLICE),
    ("alias undef", leaf(K::Opaque)),
    ("retry", OPAQUE),

    // Declarations
    ("class module", node(K::TypeDecl, &[("superclass", R::Base), ("body", R::Body)])
        .named("name").form(Form::Class).then(hooks::class)),
    ("singleton_class", splice(&[("body", R::Body)]).without(&["value"]).then(hooks::singleton_class)),
    ("method", FUNCTION.named("name").then(hooks::function)),
    ("singleton_method", FUNCTION.named("name").without(&["object"]).with(Modifiers::STATIC).then(hooks::function)),
    ("block do_block", FUNCTION.form(Form::Lambda).then(hooks::function)),
    ("lambda", FUNCTION.form(Form::Lambda).then(hooks::arrow)),
    ("method_parameters block_parameters lambda_parameters", SPLICE.without(&["locals"]).then(hooks::parameters)),
    ("optional_parameter block_parameter", PARAMETER),
    ("keyword_parameter", PARAMETER.form(Form::KeywordOnly)),
    ("forward_parameter", PARAMETER.form(Form::Rest)),
    ("setter operator file line encoding", leaf(K::Name)),

    // Statements
    ("then else ensure do block_body begin_block end_block", node(K::Block, ITEMS)),
    ("begin body_statement", node(K::Block, &[("rescue", R::Catch), ("ensure", R::Finally), ("*", R::Item)]).then(hooks::handlers)),
    ("rescue", node(K::Catch, &[("exceptions", R::Caught), ("variable", R::Pattern), ("body", R::Body)])),
    ("rescue_modifier", node(K::Try, &[("body", R::Body), ("handler", R::Catch)]).then(hooks::rescue_modifier)),
    ("if elsif if_modifier", IF.then(Draft::block_bodies)),
    ("unless unless_modifier", IF.then(hooks::negated)),
    ("while while_modifier", LOOP.then(Draft::block_bodies)),
    ("until until_modifier", LOOP.then(hooks::negated)),
    ("for", node(K::ForEach, &[("pattern", R::Pattern), ("value", R::Iterable), ("body", R::Body)])),
    ("return", node(K::Return, VALUE).then(hooks::one_value)),
    ("break", node(K::Break, VALUE).then(hooks::one_value)),
    ("next", node(K::Continue, VALUE).then(hooks::one_value)),
    ("redo", node(K::Continue, &[])),
    ("assignment", node(K::Assign, SIDES).text("=").then(hooks::assignment)),
    ("operator_assignment", node(K::Assign, SIDES).named("operator")),

    // Cases and patterns
    ("case case_match", node(K::Match, &[("value", R::Subject), ("*", R::Case)]).then(hooks::default_case)),
    ("when", node(K::Case, &[("pattern", R::Alternative), ("body", R::Body)])),
    ("in_clause", node(K::Case, &[("pattern", R::Alternative), ("guard", R::Condition), ("body", R::Body)]).then(hooks::bind_names)),
    ("unless_guard", node(K::Unary, VALUE).text("!")),
    ("test_pattern match_pattern", node(K::Is, &[("value", R::Value)]).then(hooks::type_or_pattern)),
    ("as_pattern", node(K::Bind, &[]).named("name").then(hooks::type_or_pattern)),
    ("array_pattern find_pattern", PATTERN.form(Form::List).then(hooks::bind_names)),
    ("hash_pattern", PATTERN.form(Form::Map).then(hooks::bind_names)),
    ("alternative_pattern", node(K::OrPattern, ELEMENTS)),
    ("variable_reference_pattern expression_reference_pattern", node(K::Unary, VALUE).text("^")),

    // Expressions
    ("identifier constant global_variable", leaf(K::VariableRef)),
    ("instance_variable class_variable", leaf(K::Member).then(hooks::field)),
    ("self super", leaf(K::SelfRef)),
    ("scope_resolution", node(K::Member, &[("scope", R::Object)]).named("name").then(hooks::scope)),
    ("call", node(K::FunctionCall, &[("receiver", R::Object), ("method", R::Callee), ("arguments", R::Argument), ("block", R::Argument)])
        .then(hooks::call)),
    ("yield", node(K::FunctionCall, &[("*", R::Argument)]).then(hooks::yield_call)),
    ("block_argument", SPLICE.then(hooks::block_argument)),
    ("element_reference", node(K::Index, &[("object", R::Object), ("*", R::Element)])),
    ("binary", node(K::Binary, &[("left", R::Left), ("right", R::Right)]).named("operator").then(hooks::binary)),
    ("unary", node(K::Unary, VALUE).named("operator")),
    ("conditional", IF),
    ("range", node(K::Range, &[("begin", R::Start), ("end", R::End)])),
    ("parenthesized_statements interpolation", node(K::Block, ITEMS).then(hooks::parentheses)),
    ("splat_argument splat_parameter rest_assignment forward_argument", node(K::Spread, VALUE)),
    ("hash_splat_argument hash_splat_parameter", node(K::Spread, VALUE).form(Form::Map)),

    // Literals
    ("integer float rational complex", leaf(K::NumberLiteral)),
    ("true false", leaf(K::BooleanLiteral)),
    ("nil", leaf(K::NullLiteral)),
    ("regex", leaf(K::RegexLiteral)),
    ("string chained_string bare_string bare_symbol delimited_symbol heredoc_body",
        node(K::Template, ELEMENTS).then(Draft::join_template)),
    ("subshell", node(K::Template, ELEMENTS).then(hooks::backticks)),
    ("string_content heredoc_content heredoc_beginning hash_key_symbol", leaf(K::StringLiteral)),
    ("escape_sequence", leaf(K::StringLiteral).then(|draft, id| draft.set_unescaped_text(id, draft.span(id)))),
    ("simple_symbol character", leaf(K::StringLiteral).then(|draft, id| draft.set_text_span(id, draft.inner_span(id, 1, 0)))),
    ("array string_array symbol_array", node(K::Collection, ELEMENTS).form(Form::List)),
    ("left_assignment_list right_assignment_list destructured_left_assignment destructured_parameter",
        node(K::Collection, ELEMENTS).form(Form::Tuple)),
    ("hash", node(K::Collection, ELEMENTS).form(Form::Map)),
    ("pair keyword_pattern", node(K::Pair, &[("key", R::Key), ("value", R::Value)]).then(hooks::pair)),
];
