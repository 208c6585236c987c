//! The issues of GitHub, GitLab and Jira on loopback, after their APIs' descriptions. They share no code
//! with the client, give small pages, and refuse the fields and values that those do not list.

use serde_json::{Value, json};

use crate::stand_in::server::{Answer, Reply, Request};

pub(crate) const TOKEN: &str = "of-the-tracker";
pub(crate) const JIRA_USER: &str = "bot@example.invalid";
/// The same with the token, in Base64.
const JIRA_BASIC: &str = "Basic Ym90QGV4YW1wbGUuaW52YWxpZDpvZi10aGUtdHJhY2tlcg==";
const PAGE_SIZE: usize = 2;
const JQL: &str =
    r#"project = "SHOP" AND labels = "ocr-debt" AND creator = currentUser() ORDER BY created ASC"#;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    GitHub,
    GitLab,
    JiraCloud,
    JiraServer,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Issue {
    pub(crate) is_strangers: bool,
    pub(crate) is_closed: bool,
    pub(crate) title: String,
    pub(crate) body: String,
}

pub(crate) struct Project {
    pub(crate) kind: Kind,
    pub(crate) is_public: bool,
    pub(crate) issues: Vec<Issue>,
}

pub(crate) fn answer(project: &mut Project, request: &Request) -> Answer {
    let (header, expected, api) = match project.kind {
        Kind::GitHub => ("authorization", format!("Bearer {TOKEN}"), "/api"),
        Kind::GitLab => ("private-token", TOKEN.to_owned(), "/api/v4"),
        Kind::JiraCloud => ("authorization", JIRA_BASIC.to_owned(), "/rest/api/2"),
        Kind::JiraServer => ("authorization", format!("Bearer {TOKEN}"), "/rest/api/2"),
    };
    if request.header(header) != Some(&expected) {
        return Err(Reply::refusal(401, "Bad credentials"));
    }
    let path = Vec::from_iter(
        request.url.path().strip_prefix(api).ok_or_else(not_found)?.split('/').skip(1),
    );
    match project.kind {
        Kind::GitHub => project.github(request, &path),
        Kind::GitLab => project.gitlab(request, &path),
        Kind::JiraCloud | Kind::JiraServer => project.jira(request, &path),
    }
}

fn not_found() -> Reply {
    Reply::refusal(404, "Not Found")
}

fn only(body: &Value, allowed: &[&str]) -> Result<(), Reply> {
    let unknown =
        body.as_object().into_iter().flatten().find(|(name, _)| !allowed.contains(&name.as_str()));
    unknown.map_or(Ok(()), |(name, _)| {
        Err(Reply::new(400, json!({ "errors": { name: "is not known" } })))
    })
}

fn text(value: &Value, most_chars: usize) -> Result<String, Reply> {
    let fits = |text: &&str| (1..=most_chars).contains(&text.chars().count());
    value
        .as_str()
        .filter(fits)
        .map(str::to_owned)
        .ok_or_else(|| Reply::refusal(422, "a text is missing or too long"))
}

impl Project {
    fn issue(&mut self, number: &str) -> Result<&mut Issue, Reply> {
        let number = number.trim_start_matches("SHOP-").parse::<usize>().ok();
        number.and_then(|number| self.issues.get_mut(number - 1)).ok_or_else(not_found)
    }

    fn add(&mut self, title: &Value, body: &Value, most_chars: usize) -> Result<usize, Reply> {
        self.issues.push(Issue {
            title: text(title, 255)?,
            body: text(body, most_chars)?,
            ..Issue::default()
        });
        Ok(self.issues.len())
    }

    fn github(&mut self, request: &Request, path: &[&str]) -> Answer {
        let body = &request.body;
        match (request.method.as_str(), path) {
            ("POST", ["graphql"]) => {
                Ok(Reply::new(200, json!({ "data": { "viewer": { "login": "ocr[bot]" } } })))
            }
            ("GET", ["v3", "repos", "team", "shop"]) => {
                Ok(Reply::new(200, json!({ "private": !self.is_public, "has_issues": true })))
            }
            ("GET", ["v3", "repos", "team", "shop", "issues"]) => {
                let listed = self.issues.iter().enumerate().rev().filter(|(_, issue)| {
                    !issue.is_closed || request.query("state").as_deref() == Some("all")
                });
                let listed = listed.map(|(at, issue)| json!({
                    "number": at + 1, "title": issue.title, "body": issue.body, "state": if issue.is_closed { "closed" } else { "open" },
                    "user": { "login": if issue.is_strangers { "stranger" } else { "ocr[bot]" } },
                }));
                Ok(Reply::page(request, listed.collect(), 30, PAGE_SIZE))
            }
            ("POST", ["v3", "repos", "team", "shop", "issues"]) => {
                only(body, &["title", "body"])?;
                Ok(Reply::new(
                    201,
                    json!({ "number": self.add(&body["title"], &body["body"], 65_536)? }),
                ))
            }
            ("PATCH", ["v3", "repos", "team", "shop", "issues", number]) => {
                only(body, &["body", "state"])?;
                self.issue(number)?.edit(&body["body"], &body["state"], ["open", "closed"])
            }
            _ => Err(not_found()),
        }
    }

    fn gitlab(&mut self, request: &Request, path: &[&str]) -> Answer {
        let body = &request.body;
        match (request.method.as_str(), path) {
            ("GET", ["user"]) => Ok(Reply::new(200, json!({ "id": 7 }))),
            ("GET", ["projects", "team%2Fshop"]) => Ok(Reply::new(
                200,
                json!({ "visibility": if self.is_public { "internal" } else { "private" }, "issues_enabled": true }),
            )),
            ("GET", ["projects", "team%2Fshop", "issues"]) => {
                let listed = self.issues.iter().enumerate().rev().map(|(at, issue)| json!({
                    "id": at + 900, "iid": at + 1, "title": issue.title, "description": issue.body.trim_end(),
                    "state": if issue.is_closed { "closed" } else { "opened" }, "author": { "id": if issue.is_strangers { 8 } else { 7 } },
                }));
                Ok(Reply::page(request, listed.collect(), 20, PAGE_SIZE))
            }
            ("POST", ["projects", "team%2Fshop", "issues"]) => {
                only(body, &["title", "description"])?;
                Ok(Reply::new(
                    201,
                    json!({ "id": 999, "iid": self.add(&body["title"], &body["description"], 1 << 20)? }),
                ))
            }
            ("PUT", ["projects", "team%2Fshop", "issues", number]) => {
                only(body, &["description", "state_event"])?;
                self.issue(number)?.edit(
                    &body["description"],
                    &body["state_event"],
                    ["reopen", "close"],
                )
            }
            _ => Err(not_found()),
        }
    }

    fn jira(&mut self, request: &Request, path: &[&str]) -> Answer {
        let (fields, is_cloud) = (&request.body["fields"], self.kind == Kind::JiraCloud);
        let step = |id: &str, name: &str, (key, category): (&str, &str)| json!({ "id": id, "to": { "name": name, "statusCategory": { "key": key, "name": category } } });
        match (request.method.as_str(), path) {
            ("GET", ["myself"] | ["project", "SHOP"]) => {
                Ok(Reply::new(200, json!({ "self": request.url.as_str() })))
            }
            ("GET", ["serverInfo"]) => Ok(Reply::new(
                200,
                json!({ "deploymentType": if is_cloud { "Cloud" } else { "Server" } }),
            )),
            ("GET", ["search"]) if is_cloud => Err(Reply::new(
                410,
                json!({ "errorMessages": ["The requested API has been removed."] }),
            )),
            ("GET", ["search"]) => self.search(request, "startAt"),
            ("GET", ["search", "jql"]) if is_cloud => self.search(request, "nextPageToken"),
            ("POST", ["issue"]) => {
                only(fields, &["project", "issuetype", "summary", "description", "labels"])?;
                if (&fields["project"]["key"], &fields["issuetype"]["name"], &fields["labels"])
                    != (&json!("SHOP"), &json!("Task"), &json!(["ocr-debt"]))
                {
                    return Err(Reply::new(
                        400,
                        json!({ "errorMessages": [], "errors": { "issuetype": "Specify a valid issue type" } }),
                    ));
                }
                Ok(Reply::new(
                    201,
                    json!({ "id": "10000", "key": format!("SHOP-{}", self.add(&fields["summary"], &fields["description"], 32_767)?) }),
                ))
            }
            // In the classic workflow, a closed issue cannot be edited.
            ("PUT", ["issue", key]) if !self.issue(key)?.is_closed => {
                only(fields, &["description"])?;
                self.issue(key)?.body = text(&fields["description"], 32_767)?;
                Ok(Reply::new(204, json!("")))
            }
            ("GET", ["issue", key, "transitions"]) => Ok(Reply::new(
                200,
                match self.issue(key)?.is_closed {
                    true => json!({ "transitions": [step("11", "To Do", ("new", "To Do"))] }),
                    false => {
                        json!({ "transitions": [step("21", "Doing", ("indeterminate", "In Progress")), step("41", "Won't do", ("done", "Done")), step("31", "Done", ("done", "Done"))] })
                    }
                },
            )),
            ("POST", ["issue", key, "transitions"])
                if request.body["transition"]["id"]
                    == if self.issue(key)?.is_closed { "11" } else { "31" } =>
            {
                self.issue(key)?.is_closed ^= true;
                Ok(Reply::new(204, json!("")))
            }
            _ => Err(Reply::new(400, json!({ "errorMessages": ["This is not allowed."] }))),
        }
    }

    fn search(&self, request: &Request, cursor: &str) -> Answer {
        if (request.query("jql").as_deref(), request.query("fields").as_deref())
            != (Some(JQL), Some("summary,description,status"))
        {
            return Err(Reply::new(400, json!({ "errorMessages": ["Error in the JQL Query"] })));
        }
        let own = (1..).zip(&self.issues).filter(|(_, issue)| !issue.is_strangers);
        let own = Vec::from_iter(own.map(|(number, issue)| {
            json!({ "key": format!("SHOP-{number}"), "fields": {
            "summary": issue.title, "description": issue.body.replace('\n', "\r\n"),
            "status": { "statusCategory": { "key": if issue.is_closed { "done" } else { "new" } } },
        } })
        }));
        let start =
            request.query(cursor).map_or(0, |start| start.trim_end_matches('=').parse().unwrap());
        let mut page = json!({ "issues": own[start..own.len().min(start + PAGE_SIZE)] });
        match cursor {
            "startAt" => page["total"] = own.len().into(),
            _ if start + PAGE_SIZE < own.len() => {
                page[cursor] = format!("{}==", start + PAGE_SIZE).into()
            }
            _ => {}
        }
        Ok(Reply::new(200, page))
    }
}

impl Issue {
    /// `words` open it and close it.
    fn edit(&mut self, body: &Value, state: &Value, words: [&str; 2]) -> Answer {
        if !state.is_null() {
            self.is_closed = words
                .iter()
                .position(|word| state == word)
                .ok_or_else(|| Reply::refusal(422, "no such state"))?
                == 1;
        }
        self.body = text(body, 65_536)?;
        Ok(Reply::new(200, json!({ "title": self.title })))
    }
}
