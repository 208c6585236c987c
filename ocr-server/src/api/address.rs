//! From a page's address to the pull request as the service knows it.

use ocr_core::Provenance;
use ocr_forge::PullRequest;
use ocr_history::Filter;

use super::Refusal;
use crate::Service;

/// The service's account may see more than it is meant to review. So the host is asked only about
/// a repository that has had a pull request here.
pub(super) async fn locate(service: &Service, address: &str) -> Result<PullRequest, Refusal> {
    let settings = &service.settings;
    let bad = |error: ocr_forge::Error| Refusal::BadRequest(error.to_string());
    let named = PullRequest::from_url(address).map_err(bad)?;
    let here = named.on_server(&settings.server).map_err(bad)?;
    if named.kind() != settings.kind || here.to_string() != named.to_string() {
        return Err(Refusal::OtherHost(settings.server.clone()));
    }
    let sibling = known_sibling(service, &here).await?.ok_or(Refusal::UnknownRepository)?;
    // Hosts take a name in any case, and a change goes by the one that their webhooks send.
    let sibling = PullRequest::from_url(&sibling)?.on_server(&settings.server)?;
    Ok(PullRequest::new(settings.kind, &settings.server, sibling.repository(), here.number())?)
}

/// Its place in the history.
pub(super) fn filter_of(pull: &PullRequest) -> Filter {
    Filter::of(&provenance_of(pull))
}

fn provenance_of(pull: &PullRequest) -> Provenance {
    let repository = format!("{}/{}.git", pull.server(), pull.repository());
    Provenance::new(&repository, &pull.to_string(), Vec::new())
}

/// The address of any pull request of the same repository that has a job or a review.
async fn known_sibling(service: &Service, pull: &PullRequest) -> anyhow::Result<Option<String>> {
    let Provenance { repository, change, .. } = provenance_of(pull);
    let start = change.trim_end_matches(|character: char| character.is_ascii_digit());
    if let Some(change) = service.jobs.change_starting_with(start).await? {
        return Ok(Some(change));
    }
    let filter = Filter::in_repository(&repository);
    Ok(service.history.find_reviews(&filter, start, 0, 1).await?.pop().map(|review| review.change))
}
