//! Times lowering and a whole review, on the workspace's own Rust sources.

use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use ocr_adapter_rust::Rust;
use ocr_core::{Change, Reviewer};
use ocr_uast::Adapter;
use ocr_uast::lower::ParseLimits;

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
    group.bench_function("lower", |bencher| {
        bencher.iter(|| {
            for (path, text) in &files {
                black_box(Rust.lower(path, Arc::clone(text), &ParseLimits::default()).ok());
            }
        });
    });
    let reviewer = Reviewer::builder().adapter(Rust).jobs(1).build();
    let change = Change::in_memory([], files.clone());
    group.bench_function("review", |bencher| bencher.iter(|| reviewer.review(&change)));
}

criterion_group!(benches, stages);
criterion_main!(benches);
