//! The names by which a language's web frameworks set guards away from the routes that they hold for.

/// Each is a last name. What all frameworks have in common, such as `get` and `use`, is not listed.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct RouteWords {
    /// Calls that select paths for the call after them, which says who may use those.
    pub path_selectors: &'static [&'static str],
    /// Types that mark a file in which a map gives each pattern of paths the names of its filters.
    pub path_maps: &'static [&'static str],
    /// Calls whose arguments run before every handler.
    pub interceptor_calls: &'static [&'static str],
    /// Settings and keys whose value lists what runs before every handler.
    pub interceptor_lists: &'static [&'static str],
    /// Library types whose subtypes run before every handler, and annotations that give such a type its paths.
    pub filter_types: &'static [&'static str],
    /// A name that marks a file, and the call in it that binds a filter to the paths of the call before.
    pub filter_bindings: &'static [(&'static str, &'static str)],
    /// A file whose export `middleware` runs before the paths that its `matcher` lists.
    pub middleware_files: &'static [&'static str],
    /// Calls and annotations that give a prefix to the paths of all annotated classes.
    pub base_paths: &'static [&'static str],
    /// Annotations that hold on a class only for the methods that do not have them too.
    pub overriding_marks: &'static [&'static str],
    /// Annotations that make an entry point of each method of a service, or of a root type of GraphQL.
    pub service_marks: &'static [&'static str],
    /// A setting that gives an attribute of handler classes its default, and that attribute.
    pub class_defaults: &'static [(&'static str, &'static str)],
    /// Methods of a handler's class that run before it.
    pub hooks: &'static [&'static str],
    /// Annotations that give a handler its methods, and leave its path to a table of routes.
    pub method_marks: &'static [&'static str],
    /// An annotation that describes a route, and a name that shows that routes are registered by it too.
    pub descriptions: &'static [(&'static str, &'static str)],
    /// A folder whose files are routes, and the export that handles them.
    pub route_files: &'static [(&'static str, &'static str)],
}
