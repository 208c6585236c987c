//! Times each stage and a whole review, on the workspace's own Rust sources.

use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use ocr_adapter_rust::Rust;
use ocr_analysis::{Analyzer, Languages, MemorySnapshot, Project, Scope};
use ocr_core::{Change, Reviewer};
use ocr_rules::{RuleSet, RuleSource};
use ocr_uast::lower::ParseLimits;
use ocr_uast::{Adapter, Semantics};

fn sources() -> Vec<(String, Arc<str>)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let paths = ignore::Walk::new(&root).flatten().map(|entry| entry.into_path());
    let read = |path: std::path::PathBuf| {
        let name = path.strip_prefix(&root).ok()?.to_str().filter(|it| it.ends_with(".rs"))?;
        Some((name.to_owned(), std::fs::read_to_string(&path).ok()?.into()))
    };
    paths.filter_map(read).collect()
}

fn stages(criterion: &mut Criterion) {
    let files = sources();
    let mut group = criterion.benchmark_group("stages");
    group.sample_size(20);
    group.throughput(Throughput::Bytes(files.iter().map(|(_, text)| text.len() as u64).sum()));
    group.bench_function("parse", |bencher| {
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&tree_sitter_rust::LANGUAGE.into()).expect("the grammar fits");
        bencher.iter(|| files.iter().filter_map(|(_, text)| parser.parse(&**text, None)).count());
    });
    group.bench_function("parse and lower", |bencher| {
        bencher.iter(|| {
            for (path, text) in &files {
                black_box(Rust.lower(path, Arc::clone(text), &ParseLimits::default()).ok());
            }
        });
    });

    let adapters: [Arc<dyn Adapter>; 1] = [Arc::new(Rust)];
    let languages = Languages::new(&adapters, &[]).expect("the built-in models load");
    let rules = RuleSet::load(&RuleSource::built_in(), ocr_rules::Host::new(&languages))
        .expect("the built-in rules load");
    let (snapshot, limits) =
        (files.iter().cloned().collect::<MemorySnapshot>(), ParseLimits::default());
    let project = Project::new(&snapshot, &languages, &limits);
    let units: Vec<_> = files.iter().filter_map(|(path, _)| project.unit(path).ok()).collect();
    let analyzers = || units.iter().map(|&unit| (unit, Analyzer::new(&project, unit)));
    group.bench_function("resolve", |bencher| {
        bencher.iter(|| {
            for (unit, analyzer) in analyzers() {
                let calls = unit.tree().nodes().filter(|it| it.kind().is_call());
                black_box(calls.filter_map(|it| analyzer.target(it)).count());
            }
        });
    });
    group.bench_function("match", |bencher| {
        bencher.iter(|| {
            for (unit, analyzer) in analyzers() {
                black_box(rules.check(unit.tree(), unit.language(), &analyzer, false).ok());
            }
        });
    });
    group.bench_function("flow from every function", |bencher| {
        bencher.iter(|| {
            for (unit, analyzer) in analyzers() {
                black_box(rules.check_flows(
                    unit.tree().root(),
                    unit.language(),
                    &analyzer,
                    Scope::Within(&|_| true),
                ));
            }
        });
    });

    let reviewer = Reviewer::builder().adapter(Rust).jobs(1).build();
    let change = Change::in_memory([], files.clone());
    group.bench_function("review", |bencher| bencher.iter(|| reviewer.review(&change)));
}

criterion_group!(benches, stages);
criterion_main!(benches);
