//! What each kind of the Go grammar becomes.

use ocr_uast::lower::{COMMENT, Draft, GrammarTable, Row, SKIP, SPLICE, TOKEN, leaf, node, splice};
use ocr_uast::{Form, Kind as K, Modifiers, Role as R};

use crate::{declarations, expressions, repairs, statements};

pub(crate) const TABLE: GrammarTable = GrammarTable::new(ROWS).repairs(repairs::ROUNDS);

const VALUE: &[(&str, R)] = &[("*", R::Value)];
const TYPE_ARGUMENTS: &[(&str, R)] = &[("*", R::TypeArgument)];
const FUNCTION: Row = node(
    K::Function,
    &[
        ("receiver", R::Receiver),
        ("type_parameters", R::TypeParameter),
        ("parameters", R::Parameter),
        ("result", R::Result),
        ("body", R::Body),
    ],
)
.named("name");
const DECLARED: &[(&str, R)] =
    &[("name", R::Pattern), ("type", R::Type), ("value", R::Value), ("tag", R::Annotation)];
const CASE: &[(&str, R)] = &[("statement_list", R::Item), ("*", R::Alternative)];

#[rustfmt::skip]
const ROWS: &[(&str, Row)] = &[
    ("source_file", node(K::File, &[("*", R::Item)]).named("package_clause")),
    ("comment", COMMENT),
    ("empty_statement", SKIP),
    ("dot label_name escape_sequence interpreted_string_literal_content raw_string_literal_content", TOKEN),
    ("package_clause import_declaration import_spec_list const_declaration var_declaration var_spec_list
      type_declaration field_declaration_list parameter_list type_parameter_list type_arguments argument_list
      expression_list expression_statement statement_list literal_element parenthesized_expression
      parenthesized_type negated_type", SPLICE),

    // Declarations
    ("import_spec", node(K::Import, &[("name", R::Pattern)]).named("path").then(declarations::import)),
    ("function_declaration", FUNCTION),
    ("method_declaration", FUNCTION.form(Form::Method)),
    ("method_elem", FUNCTION.form(Form::Method).with(Modifiers::ABSTRACT)),
    ("func_literal", FUNCTION.form(Form::Lambda)),
    ("parameter_declaration type_parameter_declaration", node(K::Param, DECLARED).then(declarations::one_per_name)),
    ("variadic_parameter_declaration", node(K::Param, DECLARED).form(Form::Rest)),
    ("field_declaration", node(K::VarDecl, DECLARED).then(declarations::field)),
    ("var_spec", node(K::VarDecl, DECLARED).then(declarations::variables)),
    ("const_spec", node(K::VarDecl, DECLARED).with(Modifiers::CONST).then(declarations::variables)),
    ("type_spec type_alias", node(K::TypeDecl, &[("type_parameters", R::TypeParameter), ("type", R::Type)])
        .named("name").then(declarations::type_declaration)),

    // Types
    ("type_identifier", leaf(K::TypeRef)),
    ("qualified_type", leaf(K::TypeRef)),
    ("generic_type type_instantiation_expression", node(K::TypeRef, TYPE_ARGUMENTS).named("type")),
    ("pointer_type", node(K::TypeRef, TYPE_ARGUMENTS).form(Form::Pointer)),
    ("slice_type array_type implicit_length_array_type", node(K::TypeRef, TYPE_ARGUMENTS).without(&["length"]).form(Form::List)),
    ("map_type", node(K::TypeRef, TYPE_ARGUMENTS).form(Form::Map)),
    ("channel_type", node(K::TypeRef, TYPE_ARGUMENTS).form(Form::Computed)),
    ("function_type", node(K::TypeRef, &[("parameters", R::Member), ("result", R::TypeArgument)]).form(Form::Function)),
    ("struct_type", node(K::TypeRef, &[("*", R::Member)]).form(Form::Struct)),
    ("interface_type", node(K::TypeRef, &[("type_elem", R::TypeArgument), ("*", R::Member)]).form(Form::Interface)),
    ("type_elem type_constraint", node(K::TypeRef, TYPE_ARGUMENTS).form(Form::Union).then(declarations::union)),

    // Statements
    ("block", node(K::Block, &[("*", R::Item)])),
    ("short_var_declaration", node(K::VarDecl, &[("left", R::Pattern), ("right", R::Value)]).then(statements::tuples)),
    ("assignment_statement", node(K::Assign, &[("left", R::Target), ("right", R::Value)]).named("operator").then(statements::tuples)),
    ("inc_statement dec_statement", node(K::Assign, &[("*", R::Target)]).then(Draft::increment)),
    ("send_statement", node(K::Binary, &[("channel", R::Left), ("value", R::Right)]).text("<-")),
    ("receive_statement", node(K::Assign, &[("left", R::Target), ("right", R::Value)]).text("=").then(statements::receive)),
    ("return_statement", node(K::Return, VALUE).then(statements::tuples)),
    ("if_statement", node(K::If, &[("initializer", R::Init), ("condition", R::Condition), ("consequence", R::Then), ("alternative", R::Else)])),
    ("for_statement", node(K::Loop, &[("body", R::Body), ("*", R::Condition)]).then(statements::for_statement)),
    ("for_clause", splice(&[("initializer", R::Init), ("condition", R::Condition), ("update", R::Update)])),
    ("range_clause", splice(&[("left", R::Pattern), ("right", R::Iterable)])),
    ("expression_switch_statement", node(K::Match, &[("initializer", R::Init), ("value", R::Subject), ("*", R::Case)])),
    ("type_switch_statement", node(K::Match, &[("initializer", R::Init), ("alias", R::Pattern), ("value", R::Subject), ("*", R::Case)]).form(Form::Type)),
    ("select_statement", node(K::Match, &[("*", R::Case)]).form(Form::Select)),
    ("expression_case type_case communication_case default_case", node(K::Case, CASE).then(statements::case)),
    ("fallthrough_statement", node(K::Goto, &[])),
    ("go_statement", node(K::Spawn, VALUE)),
    ("defer_statement", node(K::Defer, VALUE)),
    ("break_statement", node(K::Break, &[]).named("label_name")),
    ("continue_statement", node(K::Continue, &[]).named("label_name")),
    ("goto_statement", node(K::Goto, &[]).named("label_name")),
    ("labeled_statement", node(K::Labeled, &[("*", R::Body)]).named("label")),

    // Expressions
    ("identifier field_identifier package_identifier blank_identifier iota", leaf(K::VariableRef)),
    ("int_literal float_literal imaginary_literal", leaf(K::NumberLiteral)),
    ("true false", leaf(K::BooleanLiteral)),
    ("nil", leaf(K::NullLiteral)),
    ("interpreted_string_literal rune_literal", leaf(K::StringLiteral).then(Draft::unquote)),
    ("raw_string_literal", leaf(K::StringLiteral).then(expressions::raw_string)),
    ("selector_expression", node(K::Member, &[("operand", R::Object)]).named("field")),
    ("index_expression", node(K::Index, &[("operand", R::Object), ("index", R::Element)])),
    ("slice_expression", node(K::Index, &[("operand", R::Object), ("start", R::Start), ("end", R::End), ("capacity", R::Step)]).then(expressions::slice)),
    ("call_expression", node(K::FunctionCall, &[("function", R::Callee), ("type_arguments", R::TypeArgument), ("arguments", R::Argument)])
        .then(expressions::call)),
    ("variadic_argument", node(K::Spread, VALUE)),
    ("type_assertion_expression", node(K::Cast, &[("operand", R::Value), ("type", R::Type)])),
    ("type_conversion_expression", node(K::Cast, &[("operand", R::Value), ("type", R::Type)]).then(expressions::conversion)),
    ("binary_expression", node(K::Binary, &[("left", R::Left), ("right", R::Right)]).named("operator")),
    ("unary_expression", node(K::Unary, VALUE).named("operator")),
    ("composite_literal", splice(&[("type", R::Type), ("body", R::Body)]).then(expressions::composite_literal)),
    ("literal_value", node(K::Collection, &[("*", R::Element)]).form(Form::List)),
    ("keyed_element", node(K::Pair, &[("key", R::Key), ("value", R::Value)])),
];
