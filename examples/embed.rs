//! Reviews a change that is held in memory, with one adapter.

use ocr_core::{Change, Error, Reviewer};

fn main() -> Result<(), Error> {
    let before = [("app.py", "import requests\nrequests.get(url, timeout=5)\n")];
    let after = [("app.py", "import requests\nrequests.get(url, timeout=5, verify=False)\n")];
    let reviewer = Reviewer::builder().adapter(ocr_adapter_python::Python).build();
    for finding in reviewer.review(&Change::in_memory(before, after))?.findings {
        println!("{}:{}: {}", finding.path, finding.line, finding.message);
    }
    Ok(())
}
