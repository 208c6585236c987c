//! Cuts a long answer into pages, between its entries.

use ocr_report::Listing;

/// About 2,000 tokens.
const PAGE_BYTES: usize = 8000;

/// The page with this number, from 1, or why there is none.
pub(crate) fn cut(listing: &Listing, number: usize) -> Result<String, String> {
    let mut pages = vec![String::new()];
    for entry in &listing.entries {
        match pages
            .last_mut()
            .filter(|page| page.is_empty() || page.len() + entry.len() <= PAGE_BYTES)
        {
            Some(page) => page.push_str(entry),
            None => pages.push(entry.clone()),
        }
    }
    let total = pages.len();
    let page = pages
        .get(number.wrapping_sub(1))
        .ok_or_else(|| format!("there is no page {number}; the last is {total}"))?;
    let footer = match total {
        1 => String::new(),
        _ if number == total => format!("Page {number} of {total}.\n"),
        _ => format!(
            "Page {number} of {total}. For more, call again with \"page\": {}.\n",
            number + 1
        ),
    };
    Ok(format!("{}{page}{footer}", listing.heading))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_is_whole_on_exactly_one_page() {
        let mut listing = Listing::new("Found 400.");
        (0..400).for_each(|number| listing.push([format!("entry {number}"), "x".repeat(number)]));
        let pages = Vec::from_iter((1..).map_while(|number| cut(&listing, number).ok()));
        let body =
            |page: &String| page["Found 400.\n".len()..page.rfind("Page ").unwrap()].to_owned();
        assert_eq!(pages.iter().map(body).collect::<String>(), listing.entries.concat());
        assert!(
            pages
                .iter()
                .all(|page| body(page).len() <= PAGE_BYTES && body(page).starts_with("entry "))
        );
        assert_eq!(
            cut(&listing, 0),
            Err(format!("there is no page 0; the last is {}", pages.len()))
        );
        assert_eq!(cut(&Listing::new("Nothing."), 1).unwrap(), "Nothing.\n");
    }
}
