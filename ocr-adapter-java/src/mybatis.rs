//! MyBatis pastes `${name}` into a statement as it is, where `#{name}` would bind it.

use ocr_uast::{ConstraintFn, Kind, Node, Query, Role, paths};

pub(crate) const IS_PASTED: ConstraintFn =
    ConstraintFn::new("is_pasted_into_sql", &[], |query| is_pasted(query).unwrap_or(false));

fn is_pasted<'a>(query: &Query<'_, 'a>) -> Option<bool> {
    let call = query.node.parent()?;
    let method = query
        .semantics
        .target(call)
        .filter(|it| it.kind() == Kind::Function && it.child(Role::Body).is_none())?;
    let position = call.positional_arguments().position(|it| it == query.node)?;
    let parameter = method.children_in(Role::Parameter).nth(position)?;
    let alias = parameter.children_in(Role::Annotation).find_map(|it| it.child(Role::Argument));
    let name = alias.or(parameter.child(Role::Pattern))?.text();
    // The fields of an only parameter go by their own names.
    let is_only = alias.is_none() && method.children_in(Role::Parameter).count() == 1;
    let pastes_it = |statement: &str| {
        let mut pasted = statement.split("${").skip(1).filter_map(|it| it.split('}').next());
        // What lies deeper than a field is mostly put there by the framework, not by the request.
        pasted.any(|it| match it.trim().split_once('.') {
            Some((object, field)) => object == name && !field.contains('.'),
            None => is_only || it.trim() == name,
        })
    };
    let is_statement = |it: &Node<'a>| query.semantics.is_concept(*it, "sql.statement-annotation");
    if let Some(annotation) = method.children_in(Role::Annotation).find(is_statement) {
        return Some(pastes_it(annotation.source()));
    }
    let owner = method.parent()?;
    let is_mapper = ["Mapper", "Dao", "DAO"].iter().any(|it| owner.text().ends_with(it));
    if !is_mapper && owner.child(Role::Annotation).is_none_or(|it| !it.source().contains("Mapper"))
    {
        return None;
    }
    let files = query.semantics.files();
    let file_name = format!("{}.xml", owner.text());
    let mapper = files.text(files.paths().iter().find(|it| paths::file_name(it) == file_name)?)?;
    let (_, statement) = mapper.split_once(&format!("id=\"{}\"", method.text()))?;
    let ends = ["</select>", "</insert>", "</update>", "</delete>"];
    let statement = &statement[..ends.iter().filter_map(|it| statement.find(it)).min()?];
    let mut outside_comments =
        statement.split("<!--").map(|it| it.split_once("-->").map_or(it, |(_, after)| after));
    Some(outside_comments.any(pastes_it))
}
