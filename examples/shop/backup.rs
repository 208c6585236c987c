use std::path::Path;
use std::{fs, io};

pub fn save(folder: &Path, orders: &str) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    fs::write(folder.join("orders.json"), orders)?;
    Ok(())
}
