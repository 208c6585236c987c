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
    /// Library types whose subtypes run before every handler.
    pub filter_types: &'static [&'static str],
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
