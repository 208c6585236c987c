//! Library models: data that says which of a library's names mean which concept.

use std::borrow::Cow;
use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::Behaviour;

/// The YAML text of a [`LibraryModel`], and where it is from.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ModelSource {
    /// The file's name, for messages.
    pub path: Cow<'static, str>,
    /// Its content.
    pub text: Cow<'static, str>,
}

impl ModelSource {
    /// A model file.
    pub fn new(path: impl Into<Cow<'static, str>>, text: impl Into<Cow<'static, str>>) -> Self {
        ModelSource { path: path.into(), text: text.into() }
    }
}

/// Embeds the named files of the calling crate's `models` folder, for [`Adapter::models`].
///
/// [`Adapter::models`]: crate::Adapter::models
#[macro_export]
macro_rules! embed_models {
    ($($name:literal),* $(,)?) => {
        vec![$($crate::ModelSource::new(
            concat!(env!("CARGO_PKG_NAME"), "/models/", $name, ".yaml"),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/models/", $name, ".yaml")),
        )),*]
    };
}

/// What is known about one library.
///
/// Names are public names joined with dots. A method is named after its type, and `{a,b}` stands
/// for each of the names inside: `requests.Session.{get,post}`. `*.name` stands for a member of
/// any object whose type the project does not declare.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct LibraryModel {
    /// The version of this format.
    #[serde(default = "first_version")]
    pub version: u32,
    /// The language that the library is for.
    pub language: String,
    /// The packages that hold the library, as a manifest names them.
    #[serde(default, deserialize_with = "one_or_more")]
    #[schemars(with = "OneOrMore")]
    pub package: Vec<String>,
    /// What the library's names start with. An adapter's model that gives this is loaded only when
    /// it is needed.
    #[serde(default)]
    pub imports: Vec<String>,
    /// Names, and starts of names, that the library's source does not spell out.
    #[serde(default)]
    pub unchecked: Vec<String>,
    /// The type that a call returns or a field holds.
    #[serde(default)]
    pub returns: BTreeMap<String, String>,
    /// The type of the items that a subscript or a loop gives, for a type, a field or a call.
    #[serde(default)]
    pub items: BTreeMap<String, String>,
    /// The text that a constant stands for, where a check of data may compare with it.
    #[serde(default)]
    pub constants: BTreeMap<String, String>,
    /// The type or module whose members a name also has.
    #[serde(default)]
    pub extends: BTreeMap<String, String>,
    /// Types whose methods return the same type, unless `returns` says otherwise.
    #[serde(default)]
    pub builders: Vec<String>,
    /// The types of parameters that the code leaves untyped.
    #[serde(default)]
    pub parameters: Vec<ParameterRow>,
    /// What calls do with the data that they are given.
    #[serde(default)]
    pub behaviours: BTreeMap<Behaviour, Vec<String>>,
    /// The places that stand for concepts.
    #[serde(default)]
    pub concepts: Vec<ConceptRow>,
    /// The project's routes that are open on purpose: a path, perhaps after a method. `*` stands for
    /// one step of the path, and `**` for the rest.
    #[serde(default)]
    pub public_routes: Vec<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a name or a list of names")]
enum OneOrMore {
    One(String),
    More(Vec<String>),
}

fn one_or_more<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    Ok(match OneOrMore::deserialize(from)? {
        OneOrMore::One(name) => vec![name],
        OneOrMore::More(names) => names,
    })
}

fn first_version() -> u32 {
    1
}

/// Says that some calls, arguments, fields or values are a concept.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ConceptRow {
    /// The concept, such as `http.request`.
    pub concept: String,
    /// Calls of these functions, constructors or annotations. A last part of `prefix*` takes
    /// every member that starts so.
    #[serde(default)]
    pub call: Vec<String>,
    /// Values that are stored in these fields, by assignment or in a literal.
    #[serde(default)]
    pub field: Vec<String>,
    /// Uses of these constants, variables or types.
    #[serde(default)]
    pub value: Vec<String>,
    /// Parameters that have one of these annotations or types.
    #[serde(default)]
    pub parameter: Vec<String>,
    /// The parameters of functions that have one of these annotations, if they hold text or
    /// a type of the project, and no annotation or default says that they come from elsewhere.
    #[serde(default)]
    pub parameter_of: Vec<String>,
    /// The same for methods that override one of these. `*.Name*Base.*` stands for the public
    /// methods of any type that has a base whose own name fits `Name*Base`.
    #[serde(default)]
    pub parameter_of_method: Vec<String>,
    /// The same for functions that are handed to one of these calls, and for the methods of
    /// types that are.
    #[serde(default)]
    pub parameter_of_callback: Vec<String>,
    /// Only parameters that the annotation or the call spells in one of these ways, with `{}` for
    /// the name.
    #[serde(default)]
    pub placeholders: Vec<String>,
    /// The values that functions with one of these annotations return.
    #[serde(default)]
    pub result_of: Vec<String>,
    /// With `call`: the object that the method is called on, and not the call.
    #[serde(default)]
    pub receiver: bool,
    /// With `position`: every later argument too.
    #[serde(default)]
    pub onward: bool,
    /// With `call`: the argument at this position, from 0, and not the call. With the
    /// parameters of a function: the one at this position, whatever its type.
    pub position: Option<usize>,
    /// With `call`: the argument with this name, and not the call.
    pub keyword: Option<String>,
    /// With `call`: this entry of an options object. Dots go into nested objects.
    /// Without `position` or `keyword`, any argument may be the object.
    pub option: Option<String>,
}

/// Gives types to a function's first parameters.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ParameterRow {
    /// For functions whose first parameters are called so. Each name may have braces.
    #[serde(default)]
    pub named: Vec<String>,
    /// For functions that are handed to these calls.
    #[serde(default)]
    pub callback_of: Vec<String>,
    /// One type for each parameter.
    pub types: Vec<String>,
}
