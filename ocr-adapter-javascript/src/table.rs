//! What each kind of the JavaScript, TypeScript and TSX grammars becomes.

use ocr_uast::lower::{
    COMMENT, Draft, GrammarTable, OPAQUE, Row, SKIP, SPLICE, TOKEN, leaf, node, splice,
};
use ocr_uast::{Form, Kind as K, Modifiers, Role as R};

use crate::{declarations, expressions, generics, imports, repairs, statements};

pub(crate) const TABLE: GrammarTable = GrammarTable::new(ROWS)
    .keywords(&[
        ("async", Modifiers::ASYNC),
        ("static", Modifiers::STATIC),
        ("public", Modifiers::PUBLIC),
        ("private", Modifiers::PRIVATE),
        ("protected", Modifiers::PROTECTED),
        ("abstract", Modifiers::ABSTRACT),
        ("readonly", Modifiers::CONST),
        ("const", Modifiers::CONST),
        ("var", Modifiers::HOISTED),
        ("get", Modifiers::PROPERTY),
        ("set", Modifiers::PROPERTY),
        ("?.", Modifiers::OPTIONAL),
    ])
    .repairs(repairs::ROUNDS);

const VALUE: &[(&str, R)] = &[("*", R::Value)];
const ELEMENTS: &[(&str, R)] = &[("*", R::Element)];
const TYPE_ARGUMENTS: &[(&str, R)] = &[("*", R::TypeArgument)];
const BRANCHES: &[(&str, R)] =
    &[("condition", R::Condition), ("consequence", R::Then), ("alternative", R::Else)];
const DECLARED: &[(&str, R)] = &[
    ("decorator", R::Annotation),
    ("name", R::Pattern),
    ("pattern", R::Pattern),
    ("property", R::Pattern),
    ("type", R::Type),
    ("value", R::Value),
];
const FUNCTION: Row = node(
    K::Function,
    &[
        ("decorator", R::Annotation),
        ("type_parameters", R::TypeParameter),
        ("parameters", R::Parameter),
        ("parameter", R::Parameter),
        ("return_type", R::Result),
        ("type", R::Result),
        ("body", R::Body),
    ],
)
.named("name")
.then(declarations::function);
const TYPE: Row = node(
    K::TypeDecl,
    &[
        ("decorator", R::Annotation),
        ("type_parameters", R::TypeParameter),
        ("value", R::Type),
        ("body", R::Member),
        ("*", R::Base),
    ],
)
.named("name");
const TAG: &[(&str, R)] = &[("name", R::Callee), ("attribute", R::Argument)];

#[rustfmt::skip]
const ROWS: &[(&str, Row)] = &[
    ("program", node(K::File, &[("*", R::Item)])),
    ("comment html_comment hash_bang_line", COMMENT),
    ("accessibility_modifier override_modifier optional_chain regex_pattern regex_flags statement_identifier", TOKEN),
    ("empty_statement import_attribute jsx_closing_element html_character_reference", SKIP),
    ("with_statement", OPAQUE),
    ("expression_statement else_clause finally_clause arguments formal_parameters switch_body template_substitution
      non_null_expression jsx_expression import_clause named_imports export_clause
      class_heritage implements_clause extends_type_clause interface_body type_parameters type_arguments type_annotation
      adding_type_annotation omitting_type_annotation opting_type_annotation asserts_annotation type_predicate_annotation
      constraint default_type parenthesized_type template_type optional_type rest_type flow_maybe_type", SPLICE),
    ("parenthesized_expression", SPLICE.without(&["type"])),
    ("extends_clause instantiation_expression", SPLICE.without(&["type_arguments"])),
    ("readonly_type class_static_block", SPLICE.without(&["readonly", "static"])),
    ("ambient_declaration", node(K::Module, &[("*", R::Child)]).then(declarations::ambient)),

    // Modules
    ("import_statement", splice(&[("source", R::Object)]).then(imports::import_statement)),
    ("import_specifier", node(K::Import, &[("name", R::Imported), ("alias", R::Pattern)])),
    ("namespace_import", node(K::Import, &[("*", R::Pattern)])),
    ("import_require_clause", node(K::Import, &[("*", R::Pattern)]).named("source")),
    ("import_alias", node(K::VarDecl, &[("0", R::Pattern), ("1", R::Value)])),
    ("export_statement", splice(&[("source", R::Object), ("declaration", R::Item), ("decorator", R::Annotation)]).then(imports::export_statement)),
    ("export_specifier", node(K::Export, &[("name", R::Value), ("alias", R::Key)])),
    ("namespace_export", node(K::Export, &[("*", R::Key)])),
    ("module internal_module", node(K::Module, &[("body", R::Body)]).named("name").then(declarations::namespace)),

    // Declarations
    ("lexical_declaration variable_declaration using_declaration", SPLICE.then(declarations::variables)),
    ("variable_declarator", node(K::VarDecl, DECLARED).then(imports::required)),
    ("field_definition public_field_definition property_signature", node(K::VarDecl, DECLARED).then(declarations::field)),
    ("function_declaration generator_function_declaration", FUNCTION),
    ("function_signature", FUNCTION.with(Modifiers::ABSTRACT)),
    ("function_expression generator_function", FUNCTION.form(Form::Lambda).with(Modifiers::OWN_RECEIVER)),
    ("arrow_function", FUNCTION.form(Form::Lambda)),
    ("method_definition", FUNCTION.form(Form::Method)),
    ("method_signature abstract_method_signature call_signature construct_signature", FUNCTION.form(Form::Method).with(Modifiers::ABSTRACT)),
    ("required_parameter", node(K::Param, DECLARED)),
    ("optional_parameter", node(K::Param, DECLARED).with(Modifiers::OPTIONAL)),
    ("type_parameter", node(K::Param, &[("name", R::Pattern), ("constraint", R::Type), ("value", R::Value)]).then(declarations::type_parameter)),
    ("class class_declaration abstract_class_declaration", TYPE.form(Form::Class)),
    ("class_body", SPLICE.then(declarations::class_body)),
    ("decorator", node(K::Annotation, &[("*", R::Callee)]).then(declarations::decorator)),
    ("interface_declaration", TYPE.form(Form::Interface)),
    ("type_alias_declaration", TYPE.form(Form::Alias)),
    ("enum_declaration", TYPE.form(Form::Enum)),
    ("enum_body", SPLICE.then(declarations::enum_body)),
    ("enum_assignment", node(K::Variant, &[("value", R::Value)]).named("name")),

    // Patterns
    ("object_pattern", node(K::Destructure, ELEMENTS).form(Form::Map).then(declarations::destructure)),
    ("array_pattern", node(K::Destructure, ELEMENTS).form(Form::List).then(declarations::destructure)),
    ("assignment_pattern object_assignment_pattern", splice(&[("left", R::Pattern), ("right", R::Value)]).then(declarations::default_value)),

    // Types
    ("type_identifier predefined_type nested_type_identifier this_type existential_type", leaf(K::TypeRef)),
    ("generic_type", node(K::TypeRef, TYPE_ARGUMENTS).named("name")),
    ("literal_type", SPLICE),
    ("array_type", node(K::TypeRef, TYPE_ARGUMENTS).form(Form::List)),
    ("tuple_type", node(K::TypeRef, TYPE_ARGUMENTS).form(Form::Tuple)),
    ("union_type", node(K::TypeRef, TYPE_ARGUMENTS).form(Form::Union)),
    ("object_type", node(K::TypeRef, &[("*", R::Member)]).form(Form::Map)),
    ("function_type constructor_type", node(K::TypeRef, &[("parameters", R::Member), ("type_parameters", R::Member), ("*", R::TypeArgument)]).form(Form::Function)),
    ("intersection_type conditional_type lookup_type index_type_query type_query infer_type template_literal_type
      type_predicate asserts mapped_type_clause index_signature", node(K::TypeRef, TYPE_ARGUMENTS).without(&["name"]).form(Form::Computed)),

    // Statements
    ("statement_block", node(K::Block, &[("*", R::Item)])),
    ("if_statement", node(K::If, BRANCHES).then(Draft::block_bodies)),
    ("while_statement for_statement", node(K::Loop, &[("initializer", R::Init), ("condition", R::Condition), ("increment", R::Update), ("body", R::Body)])
        .then(Draft::block_bodies)),
    ("do_statement", node(K::Loop, &[("condition", R::Condition), ("body", R::Body)]).form(Form::TestAfter).then(Draft::block_bodies)),
    ("for_in_statement", node(K::ForEach, &[("left", R::Pattern), ("right", R::Iterable), ("body", R::Body)]).without(&["value"]).then(statements::for_each)),
    ("switch_statement", node(K::Match, &[("value", R::Subject), ("body", R::Case)])),
    ("switch_case switch_default", node(K::Case, &[("value", R::Alternative), ("*", R::Item)]).with(Modifiers::FALLS_THROUGH).then(Draft::case_body)),
    ("try_statement", node(K::Try, &[("body", R::Body), ("handler", R::Catch), ("finalizer", R::Finally)])),
    ("catch_clause", node(K::Catch, &[("parameter", R::Pattern), ("body", R::Body)]).without(&["type"])),
    ("return_statement", node(K::Return, VALUE)),
    ("throw_statement", node(K::Throw, VALUE)),
    ("break_statement", node(K::Break, &[]).named("label")),
    ("continue_statement", node(K::Continue, &[]).named("label")),
    ("labeled_statement", node(K::Labeled, &[("*", R::Body)]).named("label")),
    ("debugger_statement", node(K::FunctionCall, &[]).then(statements::debugger)),

    // Expressions
    ("identifier property_identifier private_property_identifier shorthand_property_identifier
      shorthand_property_identifier_pattern import meta_property", leaf(K::VariableRef)),
    ("this super", leaf(K::SelfRef)),
    ("number", leaf(K::NumberLiteral)),
    ("true false", leaf(K::BooleanLiteral)),
    ("null undefined", leaf(K::NullLiteral)),
    ("regex", leaf(K::RegexLiteral)),
    ("string", leaf(K::StringLiteral).then(Draft::unquote)),
    ("string_fragment escape_sequence", leaf(K::StringLiteral).then(expressions::template_piece)),
    ("template_string", node(K::Template, ELEMENTS).then(Draft::join_template)),
    ("member_expression nested_identifier", node(K::Member, &[("object", R::Object)]).named("property").then(generics::lift_prefix)),
    ("subscript_expression", node(K::Index, &[("object", R::Object), ("index", R::Element)]).then(generics::lift_prefix)),
    ("call_expression", node(K::FunctionCall, &[("function", R::Callee), ("type_arguments", R::TypeArgument), ("arguments", R::Argument)])
        .then(expressions::call)),
    ("new_expression", node(K::New, &[("constructor", R::Type), ("arguments", R::Argument)]).without(&["type_arguments"])),
    ("computed_property_name", node(K::Cast, VALUE).then(expressions::computed_key)),
    ("spread_element rest_pattern", node(K::Spread, VALUE)),
    ("array", node(K::Collection, ELEMENTS).form(Form::List)),
    ("object", node(K::Collection, ELEMENTS).form(Form::Map).then(expressions::object)),
    ("pair pair_pattern", node(K::Pair, &[("key", R::Key), ("value", R::Value)]).then(expressions::pair)),
    ("assignment_expression", node(K::Assign, &[("left", R::Target), ("right", R::Value)]).text("=").then(declarations::using)),
    ("augmented_assignment_expression", node(K::Assign, &[("left", R::Target), ("right", R::Value)]).named("operator")),
    ("update_expression", node(K::Assign, &[("*", R::Target)]).then(Draft::increment)),
    ("binary_expression", node(K::Binary, &[("left", R::Left), ("right", R::Right)]).named("operator").then(expressions::binary)),
    ("unary_expression", node(K::Unary, VALUE).named("operator")),
    ("ternary_expression", node(K::If, BRANCHES)),
    ("sequence_expression", node(K::Block, &[("*", R::Item)]).then(expressions::sequence)),
    ("await_expression", node(K::Await, VALUE)),
    ("yield_expression", node(K::Yield, VALUE)),
    ("as_expression satisfies_expression", node(K::Cast, &[("0", R::Value), ("1", R::Type)])),
    ("type_assertion", node(K::Cast, &[("0", R::Type), ("1", R::Value)])),

    // JSX
    ("jsx_element", node(K::Element, ELEMENTS)),
    ("jsx_opening_element", splice(TAG).without(&["type_arguments"])),
    ("jsx_self_closing_element", node(K::Element, TAG).without(&["type_arguments"])),
    ("jsx_attribute", node(K::Arg, VALUE).named("0")),
    ("jsx_namespace_name", leaf(K::Name)),
    ("jsx_text", leaf(K::StringLiteral).then(expressions::markup_text)),
];
