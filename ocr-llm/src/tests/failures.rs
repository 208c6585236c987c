use std::time::Duration;

use super::*;

#[test]
fn no_answer_is_taken_for_no_finding() {
    let half = found(&[claim("size - 1", "One is lost.")]).to_string();
    type Script = Box<dyn Fn() -> Reply + Send + Sync>;
    let scripts: [(Script, &str, usize); 10] = [
        (Box::new(|| completion("Looks fine to me!", "stop")), "is not JSON", 2),
        (Box::new(|| completion("", "stop")), "is not JSON", 2),
        (Box::new(move || completion(&half, "length")), "was cut off", 2),
        (
            Box::new(|| says(&json!({ "findings": [{ "line": "4" }], "lookups": [] }))),
            "does not fit its schema",
            2,
        ),
        (Box::new(|| completion("", "content_filter")), "the model refused", 2),
        (
            Box::new(|| Reply { body: json!("<html>"), ..error(200, "") }),
            "not a chat completion",
            2,
        ),
        (Box::new(|| error(529, "Overloaded")), "HTTP 529: Overloaded", 6),
        (Box::new(|| error(401, "Wrong key sk-of-the-user")), "HTTP 401: Wrong key ********", 1),
        (
            Box::new(|| Reply {
                body: json!({ "error": { "type": "insufficient_quota" } }),
                ..error(429, "")
            }),
            "HTTP 429",
            1,
        ),
        (
            Box::new(|| Reply { header: Some("retry-after: 3600"), ..error(429, "Slow down") }),
            "HTTP 429: Slow down",
            2,
        ),
    ];
    for (script, cause, requests) in scripts {
        let model = Model::new(move |_| script());
        let report = review(&model.advisor("key: sk-of-the-user"));
        let [unseen] = &advice(&report).unseen[..] else { panic!("{cause}") };
        assert!(unseen.name == "page" && unseen.reason.contains(cause), "{cause}: {unseen:?}");
        assert_eq!(
            (claims(&report).len(), report.is_complete(), model.asked().len()),
            (0, false, requests),
            "{cause}"
        );
    }
}

#[test]
fn a_passing_failure_is_tried_again() {
    for header in [
        "retry-after: 0.01",
        "retry-after-ms: 10",
        "retry-after: Wed, 21 Oct 2015 07:28:00 GMT",
        "x-other: 1",
    ] {
        let model = Model::new(move |it| match it.number {
            0 => Reply { header: Some(header), ..error(429, "Slow down") },
            1 => error(529, "Overloaded"),
            _ => completion(&format!("```json\n{}\n```", honest(it)), "stop"),
        });
        let report = review(&model.advisor(""));
        assert!(report.is_complete() && claims(&report).len() == 1, "{header}");
    }
}

#[test]
fn a_server_that_hangs_is_given_up_on() {
    let model = Model::new(|it| {
        std::thread::sleep(Duration::from_secs(30));
        says(&honest(it))
    });
    let report =
        review(&model.advisor("{ timeout_seconds: 1, retries: 0, rounds: { across: off } }"));
    assert!(advice(&report).unseen[0].reason.contains("no answer in 1 s"));
}

#[test]
fn a_server_that_is_down_is_not_asked_about_every_unit_and_its_failure_is_not_kept() {
    let (model, folder) = (
        Model::new(|it| if it.number < 3 { error(500, "Down") } else { says(&found(&[])) }),
        tempfile::tempdir().unwrap(),
    );
    let code =
        (0..9).fold(OLD.to_owned(), |code, at| format!("{code}def f{at}(a): return a + {at}\n"));
    let run =
        || review_of(&model.advisor("retries: 0").cache(folder.path()), &[], &[("shop.py", &code)]);
    assert_eq!((advice(&run()).unseen.len(), model.asked().len()), (9, 3));
    assert!(run().is_complete());
}

#[test]
fn a_redirect_is_not_followed() {
    let other = Model::honest();
    let location =
        format!("location: http://{}/v1/chat/completions", other.server.server_addr()).leak();
    let model = Model::new(|_| Reply { header: Some(location), ..error(307, "Moved") });
    assert!(
        advice(&review(&model.advisor(""))).unseen[0].reason.contains("HTTP 307")
            && other.asked().is_empty()
    );
}
