//! What each kind of the Java grammar becomes.

use ocr_uast::lower::{
    COMMENT, Draft, GrammarTable, OPAQUE, Row, SKIP, SPLICE, TOKEN, leaf, node, splice,
};
use ocr_uast::{Form, Kind as K, Modifiers, Role as R};

use crate::{declarations, expressions, statements};

pub(crate) const TABLE: GrammarTable = GrammarTable::new(ROWS)
    .keywords(&[
        ("public", Modifiers::PUBLIC),
        ("private", Modifiers::PRIVATE),
        ("protected", Modifiers::PROTECTED),
        ("static", Modifiers::STATIC),
        ("final", Modifiers::CONST),
        ("abstract", Modifiers::ABSTRACT),
        ("synchronized", Modifiers::SYNCHRONIZED),
    ])
    // All but the last pattern of `case A _, B _`.
    .blanks(&[r"\bcase\s+((?:[\w.]+\s+_\s*,\s*)+)"]);

const VALUE: &[(&str, R)] = &[("*", R::Value)];
const TYPE_ARGUMENTS: &[(&str, R)] = &[("*", R::TypeArgument)];
const TYPE: Row = node(
    K::TypeDecl,
    &[
        ("type_parameters", R::TypeParameter),
        ("parameters", R::Parameter),
        ("body", R::Member),
        ("modifiers", R::Annotation),
        ("*", R::Base),
    ],
)
.named("name");
const FUNCTION: Row = node(
    K::Function,
    &[
        ("type_parameters", R::TypeParameter),
        ("type", R::Result),
        ("parameters", R::Parameter),
        ("body", R::Body),
        ("*", R::Annotation),
    ],
)
.named("name")
.without(&["value"]);
const DECLARED: &[(&str, R)] = &[
    ("type", R::Type),
    ("name", R::Pattern),
    ("value", R::Value),
    ("declarator", R::Item),
    ("*", R::Annotation),
];
const BRANCHES: &[(&str, R)] =
    &[("condition", R::Condition), ("consequence", R::Then), ("alternative", R::Else)];
const TRY: &[(&str, R)] = &[
    ("resources", R::Resource),
    ("body", R::Body),
    ("catch_clause", R::Catch),
    ("finally_clause", R::Finally),
];

#[rustfmt::skip]
const ROWS: &[(&str, Row)] = &[
    ("program", node(K::File, &[("*", R::Item)]).named("package_declaration")),
    ("line_comment block_comment", COMMENT),
    ("modifier visibility asterisk escape_sequence string_fragment multiline_string_fragment", TOKEN),
    ("dimensions throws permits receiver_parameter", SKIP),
    ("module_declaration", leaf(K::Opaque)),
    ("module_body exports_module_directive opens_module_directive provides_module_directive
      requires_module_directive requires_modifier uses_module_directive template_expression string_interpolation", OPAQUE),
    ("class_body interface_body enum_body enum_body_declarations annotation_type_body superclass super_interfaces
      extends_interfaces type_list type_parameters type_arguments type_bound formal_parameters argument_list
      annotation_argument_list expression_statement parenthesized_expression finally_clause resource_specification
      switch_block catch_type pattern record_pattern_body dimensions_expr", SPLICE),

    // Declarations
    ("package_declaration", SPLICE.without(&["annotation", "marker_annotation"]).then(declarations::package)),
    ("import_declaration", node(K::Import, &[]).then(declarations::import)),
    ("modifiers", splice(&[("*", R::Annotation)])),
    ("annotation marker_annotation", node(K::Annotation, &[("name", R::Callee), ("*", R::Argument)])),
    ("element_value_pair", node(K::Arg, VALUE).named("key")),
    ("class_declaration", TYPE.form(Form::Class)),
    ("interface_declaration annotation_type_declaration", TYPE.form(Form::Interface)),
    ("enum_declaration", TYPE.form(Form::Enum)),
    ("record_declaration", TYPE.form(Form::Struct)),
    ("enum_constant", node(K::Variant, &[("arguments", R::Argument), ("body", R::Member)]).named("name")),
    ("method_declaration annotation_type_element_declaration", FUNCTION.form(Form::Method)),
    ("constructor_declaration compact_constructor_declaration", FUNCTION.form(Form::Constructor)),
    ("lambda_expression", node(K::Function, &[("parameters", R::Parameter), ("body", R::Body)]).form(Form::Lambda).then(declarations::lambda)),
    ("inferred_parameters", SPLICE),
    ("formal_parameter", node(K::Param, DECLARED)),
    ("spread_parameter", node(K::Param, &[("type", R::Type), ("variable_declarator", R::Item), ("*", R::Annotation)])
        .form(Form::Rest).then(declarations::declarators)),
    ("type_parameter", node(K::Param, &[("type_bound", R::Type), ("type_identifier", R::Pattern), ("*", R::Annotation)]).then(declarations::type_parameter)),
    ("field_declaration local_variable_declaration", node(K::VarDecl, DECLARED).then(declarations::declarators)),
    ("constant_declaration", node(K::VarDecl, DECLARED).with(Modifiers::STATIC.union(Modifiers::CONST)).then(declarations::declarators)),
    ("variable_declarator", node(K::VarDecl, DECLARED)),
    ("static_initializer", SPLICE.without(&["static"])),

    // Types
    ("type_identifier integral_type floating_point_type boolean_type void_type", leaf(K::TypeRef)),
    ("scoped_type_identifier", node(K::TypeRef, &[]).then(declarations::scoped_type)),
    ("generic_type", node(K::TypeRef, TYPE_ARGUMENTS).named("0")),
    ("array_type", node(K::TypeRef, TYPE_ARGUMENTS).form(Form::List)),
    ("wildcard", node(K::TypeRef, TYPE_ARGUMENTS).without(&["super", "annotation", "marker_annotation"]).form(Form::Computed)),
    ("annotated_type", SPLICE.without(&["annotation", "marker_annotation"])),

    // Statements
    ("block constructor_body", node(K::Block, &[("*", R::Item)])),
    ("if_statement", node(K::If, BRANCHES).then(statements::conditional)),
    ("while_statement for_statement", node(K::Loop, &[("init", R::Init), ("condition", R::Condition), ("update", R::Update), ("body", R::Body)])
        .then(statements::conditional)),
    ("do_statement", node(K::Loop, &[("condition", R::Condition), ("body", R::Body)]).form(Form::TestAfter).then(Draft::block_bodies)),
    ("enhanced_for_statement", node(K::ForEach, &[("type", R::Type), ("name", R::Pattern), ("value", R::Iterable), ("body", R::Body)])
        .then(statements::for_each)),
    ("try_statement try_with_resources_statement", node(K::Try, TRY).then(statements::resources)),
    ("resource", node(K::VarDecl, DECLARED).then(statements::resource)),
    ("catch_clause", node(K::Catch, &[("body", R::Body)])),
    ("catch_formal_parameter", splice(&[("name", R::Pattern), ("catch_type", R::Caught)]).then(statements::drop_annotations)),
    ("synchronized_statement", node(K::With, &[("body", R::Body), ("*", R::Resource)]).form(Form::Lock)),
    ("switch_expression", node(K::Match, &[("condition", R::Subject), ("body", R::Case)])),
    ("switch_block_statement_group", node(K::Case, &[("*", R::Item)]).with(Modifiers::FALLS_THROUGH).then(Draft::case_body)),
    ("switch_rule", node(K::Case, &[("*", R::Body)])),
    ("switch_label", splice(&[("*", R::Alternative)])),
    ("guard", splice(&[("*", R::Condition)])),
    ("type_pattern record_pattern_component", SPLICE.then(statements::type_pattern)),
    ("record_pattern", node(K::Destructure, &[("0", R::Type), ("*", R::Element)])),
    ("underscore_pattern", leaf(K::Wildcard)),
    ("return_statement", node(K::Return, VALUE)),
    ("throw_statement", node(K::Throw, VALUE)),
    ("yield_statement", node(K::Break, VALUE)),
    ("break_statement", node(K::Break, &[]).named("identifier")),
    ("continue_statement", node(K::Continue, &[]).named("identifier")),
    ("labeled_statement", node(K::Labeled, &[("*", R::Body)]).named("identifier")),
    ("assert_statement", node(K::Assert, &[("0", R::Condition), ("1", R::Value)])),

    // Expressions
    ("identifier", leaf(K::VariableRef)),
    ("this super", leaf(K::SelfRef)),
    ("decimal_integer_literal hex_integer_literal octal_integer_literal binary_integer_literal
      decimal_floating_point_literal hex_floating_point_literal", leaf(K::NumberLiteral)),
    ("true false", leaf(K::BooleanLiteral)),
    ("null_literal", leaf(K::NullLiteral)),
    ("string_literal character_literal", leaf(K::StringLiteral).then(expressions::string)),
    ("class_literal", node(K::Member, &[("*", R::Object)]).text("class")),
    ("scoped_identifier", node(K::Member, &[("scope", R::Object)]).named("name")),
    ("field_access", node(K::Member, &[("object", R::Object)]).named("field").without(&["0"])),
    ("method_reference", node(K::Member, &[("0", R::Object)]).without(&["type_arguments"]).then(expressions::method_reference)),
    ("array_access", node(K::Index, &[("array", R::Object), ("index", R::Element)])),
    ("method_invocation", node(K::FunctionCall, &[("object", R::Object), ("name", R::Callee), ("type_arguments", R::TypeArgument), ("arguments", R::Argument)])
        .without(&["0"]).then(expressions::method_call)),
    ("explicit_constructor_invocation", node(K::FunctionCall, &[("constructor", R::Callee), ("arguments", R::Argument)]).without(&["object", "type_arguments"])),
    ("object_creation_expression", node(K::New, &[("type", R::Type), ("arguments", R::Argument), ("class_body", R::Member), ("*", R::Object)])
        .without(&["type_arguments", "annotation", "marker_annotation"]).then(expressions::anonymous_class)),
    ("array_creation_expression", node(K::New, &[("type", R::Type), ("value", R::Value), ("dimensions", R::Argument)])
        .without(&["annotation", "marker_annotation"]).then(expressions::array)),
    ("array_initializer element_value_array_initializer", node(K::Collection, &[("*", R::Element)]).form(Form::List)),
    ("assignment_expression", node(K::Assign, &[("left", R::Target), ("right", R::Value)]).named("operator")),
    ("update_expression", node(K::Assign, &[("*", R::Target)]).then(Draft::increment)),
    ("binary_expression", node(K::Binary, &[("left", R::Left), ("right", R::Right)]).named("operator")),
    ("unary_expression", node(K::Unary, VALUE).named("operator")),
    ("ternary_expression", node(K::If, BRANCHES)),
    ("cast_expression", node(K::Cast, &[("type", R::Type), ("value", R::Value)]).then(declarations::cast)),
    ("instanceof_expression", node(K::Is, &[("left", R::Value), ("right", R::Type), ("name", R::Pattern), ("pattern", R::Pattern)])
        .then(statements::drop_annotations)),
];
