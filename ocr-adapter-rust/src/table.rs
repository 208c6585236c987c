//! What each kind of the Rust grammar becomes.

use ocr_uast::lower::{
    COMMENT, GrammarTable, OPAQUE, Row, SKIP, SPLICE, TOKEN, leaf, node, splice,
};
use ocr_uast::{Form, Kind as K, Modifiers, Role as R};

use crate::{declarations, expressions, imports, macros, patterns, repairs};

pub(crate) const TABLE: GrammarTable = GrammarTable::new(ROWS)
    .keywords(&[
        ("pub", Modifiers::PUBLIC),
        ("async", Modifiers::ASYNC),
        ("unsafe", Modifiers::UNSAFE),
    ])
    .repairs(repairs::ROUNDS);

const VALUE: &[(&str, R)] = &[("*", R::Value)];
const ELEMENTS: &[(&str, R)] = &[("*", R::Element)];
const TYPE_ARGUMENTS: &[(&str, R)] = &[("*", R::TypeArgument)];
const DECLARED: &[(&str, R)] = &[
    ("name", R::Pattern),
    ("pattern", R::Pattern),
    ("type", R::Type),
    ("value", R::Value),
    ("alternative", R::Else),
];
const TYPE: Row = node(
    K::TypeDecl,
    &[
        ("type_parameters", R::TypeParameter),
        ("bounds", R::Base),
        ("type", R::Type),
        ("body", R::Member),
    ],
)
.named("name");
const FUNCTION: Row = node(
    K::Function,
    &[
        ("type_parameters", R::TypeParameter),
        ("parameters", R::Parameter),
        ("return_type", R::Result),
        ("body", R::Body),
    ],
)
.named("name")
.then(declarations::function);
const LOOP: &[(&str, R)] = &[
    ("pattern", R::Pattern),
    ("value", R::Iterable),
    ("condition", R::Condition),
    ("body", R::Body),
];

#[rustfmt::skip]
const ROWS: &[(&str, Row)] = &[
    ("source_file", node(K::File, &[("*", R::Item)]).then(declarations::items)),
    ("line_comment block_comment shebang", COMMENT),
    ("mutable_specifier escape_sequence string_content doc_comment inner_doc_comment_marker outer_doc_comment_marker", TOKEN),
    ("empty_statement inner_attribute_item where_clause where_predicate lifetime lifetime_parameter for_lifetimes
      use_bounds removed_trait_bound extern_modifier", SKIP),
    ("macro_definition", node(K::Opaque, &[]).without(&["*"])),
    ("macro_rule token_tree_pattern token_repetition_pattern token_binding_pattern fragment_specifier", SKIP),
    ("token_tree", OPAQUE),
    ("token_repetition function_modifiers attribute_item else_clause parenthesized_expression type_arguments
      trait_bounds match_block bracketed_type mut_pattern ref_pattern reference_pattern use_list", SPLICE),
    ("visibility_modifier", SPLICE.without(&["crate", "self", "super", "identifier", "scoped_identifier"])),
    ("declaration_list", SPLICE.then(declarations::items)),
    ("field_declaration_list enum_variant_list type_parameters parameters
      arguments field_initializer_list", SPLICE.then(declarations::attach_attributes)),

    // Declarations
    ("use_declaration", SPLICE.then(imports::use_declaration)),
    ("scoped_use_list", node(K::Import, &[("path", R::Object), ("list", R::Element)]).form(Form::List)),
    ("use_as_clause", node(K::Import, &[("path", R::Object), ("alias", R::Pattern)])),
    ("use_wildcard", node(K::Import, &[("*", R::Object)]).form(Form::Global)),
    ("extern_crate_declaration", node(K::Import, &[("alias", R::Pattern)]).named("name").without(&["crate"])),
    ("attribute", node(K::Annotation, &[("arguments", R::Body), ("value", R::Argument), ("*", R::Callee)]).then(macros::attribute)),
    ("mod_item", node(K::Module, &[("body", R::Item)]).named("name").then(declarations::module)),
    ("foreign_mod_item", SPLICE.without(&["unsafe"])),
    ("struct_item union_item", TYPE.form(Form::Struct)),
    ("enum_item", TYPE.form(Form::Enum)),
    ("trait_item", TYPE.form(Form::Interface).then(declarations::methods)),
    ("type_item associated_type", TYPE.form(Form::Alias)),
    ("impl_item", node(K::Impl, &[("type_parameters", R::TypeParameter), ("trait", R::Base), ("type", R::Type), ("body", R::Member)])
        .then(declarations::methods)),
    ("enum_variant", node(K::Variant, &[("body", R::Member), ("value", R::Value)]).named("name")),
    ("field_declaration", node(K::VarDecl, DECLARED)),
    ("let_declaration", node(K::VarDecl, DECLARED).then(patterns::settle)),
    ("ordered_field_declaration_list", splice(&[("type", R::Type)]).without(&["attribute_item"]).then(declarations::tuple_fields)),
    ("const_item static_item", node(K::VarDecl, DECLARED).with(Modifiers::STATIC).then(declarations::constant)),
    ("function_item", FUNCTION),
    ("function_signature_item", FUNCTION.with(Modifiers::ABSTRACT)),
    ("closure_parameters", SPLICE.then(declarations::closure_parameters)),
    ("closure_expression", FUNCTION.form(Form::Lambda)),
    ("parameter const_parameter", node(K::Param, DECLARED)),
    ("self_parameter", node(K::Param, &[("*", R::Pattern)])),
    ("variadic_parameter", node(K::Param, DECLARED).form(Form::Rest)),
    ("type_parameter", node(K::Param, &[("name", R::Pattern), ("bounds", R::Type)]).without(&["default_type"]).then(declarations::type_parameter)),

    // Types
    ("type_identifier primitive_type never_type", leaf(K::TypeRef)),
    ("scoped_type_identifier", node(K::TypeRef, &[]).then(declarations::scoped_type)),
    ("generic_type generic_type_with_turbofish", node(K::TypeRef, &[("type", R::Type), ("*", R::TypeArgument)]).then(declarations::generic_type)),
    ("reference_type pointer_type abstract_type dynamic_type", node(K::TypeRef, TYPE_ARGUMENTS).without(&["type_parameters"]).form(Form::Pointer)),
    ("array_type", node(K::TypeRef, TYPE_ARGUMENTS).without(&["length"]).form(Form::List)),
    ("tuple_type unit_type", node(K::TypeRef, TYPE_ARGUMENTS).form(Form::Tuple)),
    ("function_type", node(K::TypeRef, &[("parameters", R::Member), ("return_type", R::TypeArgument)]).without(&["trait"]).form(Form::Function)),
    ("bounded_type higher_ranked_trait_bound", node(K::TypeRef, TYPE_ARGUMENTS).without(&["type_parameters"]).form(Form::Computed)),
    ("type_binding", SPLICE.without(&["name", "type_arguments"])),
    ("qualified_type", SPLICE.without(&["alias"])),

    // Patterns
    ("tuple_pattern", node(K::Destructure, ELEMENTS).form(Form::Tuple).then(patterns::elements)),
    ("slice_pattern", node(K::Destructure, ELEMENTS).form(Form::List).then(patterns::elements)),
    ("tuple_struct_pattern struct_pattern", node(K::Destructure, &[("type", R::Type), ("*", R::Element)]).then(patterns::elements)),
    ("or_pattern", node(K::OrPattern, ELEMENTS).then(patterns::elements)),
    ("field_pattern", node(K::Arg, &[("name", R::Key), ("pattern", R::Value)]).then(patterns::field)),
    ("captured_pattern", node(K::Bind, &[("*", R::Pattern)]).named("0")),
    ("remaining_field_pattern", node(K::Spread, &[])),
    ("range_pattern", node(K::Range, &[("left", R::Start), ("right", R::End)])),
    ("generic_pattern", SPLICE.without(&["type_arguments"])),
    ("match_pattern", splice(&[("condition", R::Condition), ("*", R::Alternative)]).then(patterns::elements)),

    // Control flow
    ("block", node(K::Block, &[("*", R::Item)]).then(expressions::block)),
    ("expression_statement", splice(&[("*", R::Item)])),
    ("unsafe_block async_block const_block gen_block try_block", SPLICE.then(expressions::marked_block)),
    ("if_expression", node(K::If, &[("condition", R::Condition), ("consequence", R::Then), ("alternative", R::Else)])),
    ("let_condition", node(K::Is, &[("pattern", R::Pattern), ("value", R::Value)]).then(patterns::settle)),
    ("let_chain", SPLICE.then(expressions::let_chain)),
    ("match_expression", node(K::Match, &[("value", R::Subject), ("body", R::Case)])),
    ("match_arm", node(K::Case, &[("value", R::Body), ("*", R::Annotation)])),
    ("while_expression loop_expression", node(K::Loop, LOOP).then(expressions::labeled)),
    ("for_expression", node(K::ForEach, LOOP).then(expressions::for_each)),
    ("label", leaf(K::Name)),
    ("break_expression", node(K::Break, VALUE).named("label")),
    ("continue_expression", node(K::Continue, &[]).named("label")),
    ("return_expression", node(K::Return, VALUE)),
    ("yield_expression", node(K::Yield, VALUE)),
    ("await_expression", node(K::Await, VALUE).then(expressions::postfix)),
    ("try_expression", node(K::Propagate, VALUE).then(expressions::postfix)),

    // Expressions
    ("identifier field_identifier shorthand_field_identifier metavariable crate super", leaf(K::VariableRef)),
    ("self", leaf(K::SelfRef)),
    ("integer_literal float_literal negative_literal", leaf(K::NumberLiteral)),
    ("boolean_literal", leaf(K::BooleanLiteral)),
    ("string_literal char_literal raw_string_literal", leaf(K::StringLiteral).then(expressions::string)),
    ("scoped_identifier", node(K::Member, &[("path", R::Object)]).named("name").with(Modifiers::STATIC).then(expressions::path)),
    ("field_expression", node(K::Member, &[("value", R::Object)]).named("field").then(expressions::postfix)),
    ("generic_function", splice(&[("type_arguments", R::TypeArgument)]).then(expressions::generic_function)),
    ("index_expression", node(K::Index, &[("0", R::Object), ("1", R::Element)]).then(expressions::postfix)),
    ("call_expression", node(K::FunctionCall, &[("arguments", R::Argument), ("*", R::Callee)]).then(expressions::postfix)),
    ("macro_invocation", node(K::MacroCall, &[("macro", R::Callee), ("*", R::Body)]).then(macros::invocation)),
    ("struct_expression", node(K::New, &[("name", R::Type), ("body", R::Argument)])),
    ("field_initializer", node(K::Arg, VALUE).named("field").without(&["attribute_item"])),
    ("shorthand_field_initializer", node(K::Arg, VALUE).without(&["attribute_item"]).then(expressions::shorthand_field)),
    ("base_field_initializer", node(K::Spread, VALUE).form(Form::Map)),
    ("array_expression", node(K::Collection, ELEMENTS).without(&["attribute_item"]).form(Form::List)),
    ("tuple_expression unit_expression", node(K::Collection, ELEMENTS).without(&["attribute_item"]).form(Form::Tuple)),
    ("assignment_expression", node(K::Assign, &[("left", R::Target), ("right", R::Value)]).text("=").then(expressions::assignment)),
    ("compound_assignment_expr", node(K::Assign, &[("left", R::Target), ("right", R::Value)]).named("operator")),
    ("binary_expression", node(K::Binary, &[("left", R::Left), ("right", R::Right)]).named("operator").then(expressions::postfix)),
    ("unary_expression", node(K::Unary, VALUE).named("*")),
    ("reference_expression", node(K::Unary, VALUE).text("&")),
    ("range_expression", node(K::Range, &[]).then(expressions::range)),
    ("type_cast_expression", node(K::Cast, &[("value", R::Value), ("type", R::Type)]).then(expressions::postfix)),
];
