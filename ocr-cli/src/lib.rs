//! The `ocr` command line. A program of your own can be the same command with more languages:
//!
//! ```no_run
//! # use ocr_adapter_go::Go as MyLanguage;
//! fn main() -> std::process::ExitCode {
//!     ocr_cli::run(ocr_cli::builder().adapter(MyLanguage))
//! }
//! ```

mod arguments;
mod audit;
mod callers;
mod debt;
mod fix;
mod grep;
#[cfg(feature = "history")]
mod history;
mod input;
#[cfg(feature = "llm")]
mod llm;
mod manual;
mod models;
mod output;
#[cfg(feature = "forge")]
mod post;
mod render;
mod replay;
mod review;
mod routes;
mod rule_docs;
mod rules;
mod scaffold;
#[cfg(feature = "server")]
mod serve;
mod setup;
mod stop_hook;
#[cfg(feature = "forge")]
mod tickets;
mod worker;

use std::process::ExitCode;

use anyhow::Result;
use clap::FromArgMatches;
use ocr_core::{Builder, Reviewer};

use crate::arguments::{Arguments, Command, ListFormat, Schema};

/// How the command ends.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Exit {
    Clean = 0,
    Findings = 1,
    Error = 2,
    Incomplete = 3,
}

/// A builder with the five languages that ship with ocr, and with Starlark if that feature is on.
pub fn builder() -> Builder {
    let builder = Reviewer::builder();
    #[cfg(feature = "starlark")]
    let builder = builder.scripts(ocr_starlark::Starlark);
    builder
        .adapter(ocr_adapter_go::Go)
        .adapter(ocr_adapter_java::Java)
        .adapter(ocr_adapter_javascript::JavaScript)
        .adapter(ocr_adapter_python::Python)
        .adapter(ocr_adapter_rust::Rust)
}

/// Runs the command that the process's arguments name.
///
/// Call it early in `main`, with the same adapters every time: to parse a risky file, it starts
/// the program again as a worker.
pub fn run(builder: Builder) -> ExitCode {
    // A panic's text may quote reviewed code, and so a secret.
    std::panic::set_hook(Box::new(|panic| {
        output::tell(&format!(
            "internal error at {}",
            panic.location().map(ToString::to_string).unwrap_or_default()
        ));
    }));
    let matches = manual::command().try_get_matches();
    let command = match matches.and_then(|matches| Arguments::from_arg_matches(&matches)) {
        Ok(arguments) => arguments.command,
        Err(mistake) if stop_hook::tells_of(&mistake) => return ExitCode::SUCCESS,
        Err(mistake) => mistake.exit(),
    };
    let builder = builder.parse_guard(worker::Worker);
    let exit = match ocr_core::contain(|| execute(command, builder)) {
        Ok(Ok(exit)) => exit,
        Ok(Err(error)) => {
            output::tell(&format!("error: {error:#}"));
            Exit::Error
        }
        Err(panic) => {
            output::tell(&format!("error: {panic}"));
            Exit::Error
        }
    };
    ExitCode::from(exit as u8)
}

fn execute(command: Command, builder: Builder) -> Result<Exit> {
    match command {
        Command::Review(arguments) => review::review(builder, &arguments),
        Command::Scan(arguments) => review::scan(builder, &arguments),
        Command::Impact(arguments) => review::impact(builder, &arguments),
        Command::Callers(arguments) => callers::run(&builder.build(), &arguments),
        Command::Routes { paths, format } => routes::run(&builder.build(), &paths, format),
        Command::Fix(arguments) => fix::run(builder, &arguments),
        Command::Grep(arguments) => grep::run(builder, &arguments),
        #[cfg(feature = "llm")]
        Command::Llm(command) => llm::run(builder, &command),
        #[cfg(feature = "forge")]
        Command::Post(arguments) => post::run(&arguments),
        Command::Render { report, output } => {
            render::Renderer::new(&output)?.write(&input::report(&report)?).map(|()| Exit::Clean)
        }
        Command::Keygen { key } => audit::keygen(&key),
        Command::Verify { file, key } => audit::verify(&file, &key),
        Command::Replay(arguments) => audit::replay(builder, &arguments),
        #[cfg(feature = "lsp")]
        Command::Lsp(arguments) => {
            ocr_lsp::serve(setup::cached(
                setup::choose_rules(builder, &arguments.rules)?,
                arguments.no_cache,
            ))?;
            Ok(Exit::Clean)
        }
        #[cfg(feature = "mcp")]
        Command::Mcp(arguments) => {
            ocr_mcp::serve(setup::choose_rules(builder, &arguments.rules)?, &arguments.folder)?;
            Ok(Exit::Clean)
        }
        Command::StopHook(arguments) => stop_hook::run(builder, &arguments),
        #[cfg(feature = "history")]
        Command::Feedback(arguments) => history::feedback(&arguments),
        #[cfg(feature = "history")]
        Command::History(command) => history::run(&command),
        #[cfg(feature = "history")]
        Command::Stats(arguments) => history::stats(builder, &arguments),
        #[cfg(feature = "history")]
        Command::Me(arguments) => history::personal::me(builder, &arguments),
        Command::Debt(arguments) => debt::run(builder, &arguments),
        #[cfg(feature = "server")]
        Command::Serve(arguments) => serve::run(&arguments),
        Command::Init => scaffold::init(),
        Command::Explain { rule, rules } => {
            rule_docs::explain(setup::choose_rules(builder, &rules)?, &rule)
        }
        Command::Debug(arguments) => {
            #[cfg(feature = "llm")]
            let builder =
                arguments.stage.advisor(false)?.into_iter().fold(builder, Builder::advisor);
            let reviewer = setup::choose_rules(builder, &arguments.rules)?.build();
            let diagnosis = reviewer.debug(&arguments.file, arguments.line)?;
            output::write(None, |out, _| match arguments.format {
                ListFormat::Text => ocr_report::write_diagnosis(&diagnosis, out),
                ListFormat::Json => output::json(&diagnosis, out),
            })?;
            Ok(Exit::Clean)
        }
        Command::Rules(command) => rules::run(builder, &command),
        Command::Models(command) => models::run(&builder.build(), &command),
        Command::Ast { file } => {
            let mut written = Ok(());
            output::write(None, |out, _| {
                builder.build().write_ast(&file, out).unwrap_or_else(|error| {
                    written = Err(error);
                    Ok(())
                })
            })?;
            Ok(written.map(|()| Exit::Clean)?)
        }
        Command::Schema { of } => {
            let schema = match of {
                Schema::Ast => ocr_uast::json_schema(),
                Schema::Report => ocr_report::json_schema(),
            };
            output::write(None, |out, _| writeln!(out, "{:#}", schema.as_value()))?;
            Ok(Exit::Clean)
        }
        Command::Completions { shell } => manual::completions(shell),
        Command::Man { folder } => manual::man_pages(&folder),
        Command::ParseWorker(request) => worker::serve(&builder.build(), &request),
    }
}
