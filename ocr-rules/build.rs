//! Rebuilds the crate when a built-in rule is added or removed.

fn main() {
    println!("cargo::rerun-if-changed=rules");
}
