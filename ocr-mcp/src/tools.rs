//! The table of tools.

use std::sync::Arc;

use ocr_core::Direction;
use ocr_report::Listing;
use rmcp::handler::server::common::schema_for_type;
use rmcp::model::{JsonObject, ToolAnnotations};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::arguments::Paging;
use crate::session::{Refusal, Session};
use crate::{arguments, page};

pub(crate) struct Tool {
    pub(crate) name: &'static str,
    description: &'static str,
    schema: fn() -> Arc<JsonObject>,
    run: fn(&mut Session, Value) -> Result<Listing, Refusal>,
}

pub(crate) const TOOLS: &[Tool] = &[
    Tool {
        name: "review",
        description: "Reports the problems that the current changes introduce, including in files \
            that they did not touch. With no arguments it reviews the uncommitted changes, or the \
            branch if everything is committed. Pre-existing problems are not reported.",
        schema: schema_for_type::<arguments::Review>,
        run: |session, given| session.review(read(given)?),
    },
    Tool {
        name: "check_edit",
        description: "Reports the problems that a proposed edit would introduce, without writing \
            it: undefined names, wrong arguments, broken callers, injection and more. Pass all \
            related edits in one call.",
        schema: schema_for_type::<arguments::CheckEdit>,
        run: |session, given| session.check_edit(read(given)?),
    },
    Tool {
        name: "callers",
        description: "Lists the code that calls or references a function, following imports, \
            aliases and base types. Unresolved calls with the same name are listed last.",
        schema: schema_for_type::<arguments::Function>,
        run: |session, given| session.calls(&read(given)?, Direction::Callers),
    },
    Tool {
        name: "callees",
        description: "Lists what a function calls, each with its declaration or its library name.",
        schema: schema_for_type::<arguments::Function>,
        run: |session, given| session.calls(&read(given)?, Direction::Callees),
    },
    Tool {
        name: "routes",
        description: "Lists the HTTP routes and RPC methods, each with its handler and its guards (login, permission, \
            owner and admin checks).",
        schema: schema_for_type::<arguments::Routes>,
        run: |session, given| session.routes(&read(given)?),
    },
    Tool {
        name: "search",
        description: "Finds code by its syntax, regardless of formatting. Comments and strings do not match by accident.",
        schema: schema_for_type::<arguments::Search>,
        run: |session, given| session.search(&read(given)?),
    },
    Tool {
        name: "explain",
        description: "Shows a finding's evidence, each step of its data flow, and its rule with a bad and a good example.",
        schema: schema_for_type::<arguments::Explain>,
        run: |session, given| session.explain(&read(given)?),
    },
    Tool {
        name: "fix",
        description: "Returns a unified diff that fixes a finding marked \"has a fix\". ocr has \
            verified the fix by reviewing the patched code. No file is changed: apply the diff \
            yourself.",
        schema: schema_for_type::<arguments::Fix>,
        run: |session, given| session.fix(&read(given)?),
    },
];

fn read<T: DeserializeOwned>(given: Value) -> Result<T, Refusal> {
    serde_path_to_error::deserialize(given)
        .map_err(|error| Refusal::Request(format!("wrong arguments: {error}")))
}

/// Some agents send `null` for each argument that they leave out.
fn drop_nulls(given: &mut Value) {
    match given {
        Value::Object(fields) => fields.retain(|_, value| {
            drop_nulls(value);
            !value.is_null()
        }),
        Value::Array(items) => items.iter_mut().for_each(drop_nulls),
        _ => {}
    }
}

impl Tool {
    pub(crate) fn describe(&self) -> rmcp::model::Tool {
        let mut schema = JsonObject::clone(&(self.schema)());
        schema.remove("title");
        schema["properties"]["page"] = json!({ "type": "integer", "minimum": 1, "description": "Which page of a long answer." });
        let annotations = ToolAnnotations::new().read_only(true).open_world(false);
        rmcp::model::Tool::new(self.name, self.description, schema).with_annotations(annotations)
    }

    pub(crate) fn call(&self, session: &mut Session, mut given: Value) -> Result<String, Refusal> {
        drop_nulls(&mut given);
        let page = given.as_object_mut().and_then(|all| all.remove_entry("page"));
        let Paging { page: number } = read(Value::from_iter(page))?;
        page::cut(&(self.run)(session, given)?, number.unwrap_or(1)).map_err(Refusal::Request)
    }
}
