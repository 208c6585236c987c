//! A YAML document in which each value knows its place.

use ocr_uast::Span;
use serde_saphyr::granit_parser::{Event, Parser};

const MAX_DEPTH: usize = 64;

#[derive(Default)]
pub(crate) struct Yaml {
    pub(crate) span: Span,
    /// Empty for a list or a map. So is an alias, whose value is read where its anchor stands.
    pub(crate) text: String,
    /// A map's keys and values alternate.
    children: Vec<Yaml>,
    is_map: bool,
}

impl Yaml {
    /// The first document of a file.
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        let mut open = vec![Yaml::default()];
        for event in Parser::new_from_str(text) {
            let (event, place) = event.map_err(|it| it.to_string())?;
            let span = Span::from(place.byte_range().unwrap_or_default());
            let done = match event {
                Event::MappingStart { .. } | Event::SequenceStart { .. } => {
                    if open.len() > MAX_DEPTH {
                        return Err(format!("it nests more than {MAX_DEPTH} deep"));
                    }
                    let is_map = matches!(event, Event::MappingStart { .. });
                    open.push(Yaml { span, is_map, ..Yaml::default() });
                    None
                }
                Event::MappingEnd { .. } | Event::SequenceEnd { .. } => open.pop(),
                Event::Scalar { value, .. } => {
                    Some(Yaml { span, text: value.into_owned(), ..Yaml::default() })
                }
                Event::Alias { .. } => Some(Yaml { span, ..Yaml::default() }),
                _ => None,
            };
            if let Some((holder, done)) = open.last_mut().zip(done) {
                holder.span = holder.span.cover(done.span);
                holder.children.push(done);
            }
        }
        Ok(open.into_iter().flat_map(|it| it.children).next().unwrap_or_default())
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = (&Yaml, &Yaml)> {
        self.children.chunks_exact(2).filter(|_| self.is_map).map(|it| (&it[0], &it[1]))
    }

    pub(crate) fn items(&self) -> impl Iterator<Item = &Yaml> {
        self.children.iter().filter(|_| !self.is_map)
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Yaml> {
        self.entries().find(|it| it.0.text == key).map(|it| it.1)
    }

    pub(crate) fn text_of(&self, key: &str) -> &str {
        self.get(key).map_or("", |it| &it.text)
    }
}
