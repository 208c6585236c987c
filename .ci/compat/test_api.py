"""The check must let an item move to another crate, and still see what breaks it there."""

import os
import subprocess
from pathlib import Path

import pytest

ITEMS = """
#[derive(Clone)]
pub struct Unit { pub size: u32 }
impl Unit {
    pub fn read<T: AsRef<str>>(_: T) -> Result<Self, String> { Ok(Unit { size: 0 }) }
    pub fn close(&self) {}
}
impl From<u32> for Unit { fn from(size: u32) -> Self { Unit { size } } }
pub enum Kind { Old, New }
pub trait Snapshot { fn first(&self) -> Option<Unit>; }
pub struct Engine { _state: u8 }
pub fn nearest() {}
"""
FRONT = """
pub use back::{Engine, Kind, Snapshot, nearest};
pub type Unit = back::File;
"""
# Each is an edit of the moved items, and what the check must then say.
BREAKS = [
    ("pub fn close(&self) {}", "", "inherent_method_missing"),
    ("Old, New", "Old, New, Both", "enum_variant_added"),
    ("Option<File>;", "Option<File>; fn last(&self);", "trait_method_added"),
    ("#[derive(Clone)]", "", "derive_trait_impl_removed"),
    ("_state: u8", "_state: std::rc::Rc<u8>", "auto_trait_impl_removed"),
    ("pub fn nearest", "#[doc(hidden)] pub fn nearest", "function_now_doc_hidden"),
]
CHANGED_TYPES = [
    ("Self, String>", "Self, ()>", "no longer there: fn front::Unit::read("),
    ("From<u32>", "From<u64>", "no longer there: impl core::convert::From<u32> for front::Unit"),
    (": u32", ": u64", "no longer there: front::Unit::size: u32"),
]


def workspace(root: Path, crates: dict[str, str]) -> Path:
    for name, code in crates.items():
        (root / name / "src").mkdir(parents=True)
        (root / name / "src/lib.rs").write_text(code)
        manifest = f"[package]\nname = '{name}'\nversion = '0.1.0'\nedition = '2024'\n"
        needs = "[dependencies]\nback.path = '../back'\n" * ("back::" in code)
        (root / name / "Cargo.toml").write_text(manifest + needs)
    (root / "Cargo.toml").write_text(f"[workspace]\nresolver = '3'\nmembers = {list(crates)}\n")
    subprocess.run(["cargo", "generate-lockfile", "--quiet", "--offline"], cwd=root, check=True)
    return root


@pytest.mark.parametrize("edits", [[], BREAKS, CHANGED_TYPES], ids=["kept", "broken", "retyped"])
def test_moved_and_renamed_items(tmp_path: Path, edits: list[tuple[str, str, str]]) -> None:
    moved = ITEMS.replace("Unit", "File").replace("<T:", "<P:").replace("_: T", "_: P")
    for before, after, _ in edits:
        assert before in moved
        moved = moved.replace(before, after)
    old = workspace(tmp_path / "old", {"front": ITEMS})
    back = f"mod inner {{ {moved} }}\npub use inner::*;"
    new = workspace(tmp_path / "new", {"front": FRONT, "back": back})
    done = subprocess.run(
        [Path(__file__).with_name("api.py"), old, new],
        env=os.environ | {"CARGO_TARGET_DIR": str(tmp_path / "target")},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )
    assert done.returncode == bool(edits), done.stdout
    assert [said for _, _, said in edits if said not in done.stdout] == [], done.stdout
