//! An HTTP server that keeps a log, and fails on demand.

use std::io::Write;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde_json::{Value, json};
use url::Url;

#[derive(Debug, Clone)]
pub(crate) struct Request {
    pub(crate) method: String,
    pub(crate) url: Url,
    headers: Vec<(String, String)>,
    /// Null unless it was sent as JSON.
    pub(crate) body: Value,
}

impl Request {
    pub(crate) fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|it| it.0.eq_ignore_ascii_case(name)).map(|it| it.1.as_str())
    }

    pub(crate) fn query(&self, name: &str) -> Option<String> {
        self.url.query_pairs().find(|it| it.0 == name).map(|it| it.1.into_owned())
    }

    pub(crate) fn is(&self, method: &str, path_end: &str) -> bool {
        self.method == method && self.url.path().ends_with(path_end)
    }

    pub(crate) fn is_write(&self) -> bool {
        match self.body["query"].as_str() {
            Some(query) => query.trim_start().starts_with("mutation"),
            None => self.method != "GET" && !self.is("POST", "/access_tokens"),
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Reply {
    pub(crate) status: u16,
    headers: Vec<(&'static str, String)>,
    pub(crate) body: Value,
}

/// A refusal is the error, so that `?` sends it.
pub(crate) type Answer = Result<Reply, Reply>;

impl Reply {
    pub(crate) fn new(status: u16, body: Value) -> Self {
        Reply { status, headers: Vec::new(), body }
    }

    pub(crate) fn refusal(status: u16, message: &str) -> Self {
        Reply::new(status, json!({ "message": message }))
    }

    pub(crate) fn with(mut self, header: &'static str, value: &str) -> Self {
        self.headers.push((header, value.to_owned()));
        self
    }

    /// The page of `items` that is asked for. Only `Link` tells of the next.
    pub(crate) fn page(request: &Request, items: Vec<Value>, usual: usize, most: usize) -> Self {
        let number = |name| request.query(name).and_then(|it| it.parse().ok());
        let size = number("per_page").unwrap_or(usual).min(most);
        let page = number("page").unwrap_or(1);
        let link = |page: usize, relation| {
            let mut url = request.url.clone();
            let kept = request.url.query_pairs().filter(|it| it.0 != "page");
            url.query_pairs_mut().clear().extend_pairs(kept).append_pair("page", &page.to_string());
            format!("<{url}>; rel=\"{relation}\"")
        };
        let mut links = vec![link(1, "first")];
        links.extend((page * size < items.len()).then(|| link(page + 1, "next")));
        let items = items.into_iter().skip((page - 1) * size).take(size);
        Reply::new(200, items.collect()).with("Link", &links.join(", "))
    }
}

#[derive(Clone)]
pub(crate) enum Fault {
    /// Nothing is carried out.
    Instead(Reply),
    /// It is carried out, and then answered like this.
    After(Reply),
    /// It is carried out, and never answered.
    Silence,
}

type Faults = Box<dyn FnMut(&Request) -> Option<Fault> + Send>;

pub(crate) struct Shared<S> {
    pub(crate) state: S,
    /// Each request, and the status of its answer, or 0.
    pub(crate) log: Vec<(Request, u16)>,
    faults: Faults,
}

pub(crate) struct Server<S> {
    pub(crate) origin: String,
    http: Arc<tiny_http::Server>,
    shared: Arc<Mutex<Shared<S>>>,
}

impl<S: Send + 'static> Server<S> {
    pub(crate) fn start(state: S, answer: fn(&mut S, &Request) -> Answer) -> Self {
        let http = Arc::new(tiny_http::Server::http("127.0.0.1:0").unwrap());
        let origin = format!("http://{}", http.server_addr());
        let shared = Shared { state, log: Vec::new(), faults: Box::new(|_| None) };
        let shared = Arc::new(Mutex::new(shared));
        let server = Server { origin: origin.clone(), http: http.clone(), shared: shared.clone() };
        std::thread::spawn(move || {
            // Dropping a request would answer it.
            let mut unanswered = Vec::new();
            for mut incoming in http.incoming_requests() {
                let request = read(&origin, &mut incoming);
                let reply = shared.lock().unwrap().handle(request, answer);
                match reply {
                    Some(reply) => send(incoming, &reply),
                    None => unanswered.push(incoming),
                }
            }
        });
        server
    }

    pub(crate) fn lock(&self) -> MutexGuard<'_, Shared<S>> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn fail(&self, faults: impl FnMut(&Request) -> Option<Fault> + Send + 'static) {
        self.lock().faults = Box::new(faults);
    }

    /// Lets the first request that `picks` likes meet `fault`.
    pub(crate) fn fail_once(&self, picks: fn(&Request) -> bool, fault: Fault) {
        let mut fault = Some(fault);
        self.fail(move |request| fault.take_if(|_| picks(request)));
    }
}

impl<S> Drop for Server<S> {
    fn drop(&mut self) {
        self.http.unblock();
    }
}

impl<S> Shared<S> {
    fn handle(
        &mut self,
        request: Request,
        answer: fn(&mut S, &Request) -> Answer,
    ) -> Option<Reply> {
        let mut carry_out = || {
            let reply = answer(&mut self.state, &request).unwrap_or_else(|refusal| refusal);
            record(&request, &reply);
            reply
        };
        let reply = match (self.faults)(&request) {
            None => Some(carry_out()),
            Some(Fault::Instead(reply)) => Some(reply),
            Some(Fault::After(reply)) => {
                carry_out();
                Some(reply)
            }
            Some(Fault::Silence) => {
                carry_out();
                None
            }
        };
        self.log.push((request, reply.as_ref().map_or(0, |it| it.status)));
        reply
    }
}

fn read(origin: &str, incoming: &mut tiny_http::Request) -> Request {
    let headers = incoming.headers().iter();
    let mut request = Request {
        method: incoming.method().to_string(),
        url: Url::parse(&format!("{origin}{}", incoming.url())).unwrap(),
        headers: headers.map(|it| (it.field.to_string(), it.value.to_string())).collect(),
        body: Value::Null,
    };
    if request.header("Content-Type").is_some_and(|it| it.starts_with("application/json")) {
        request.body = serde_json::from_reader(incoming.as_reader()).unwrap_or_default();
    }
    request
}

fn send(incoming: tiny_http::Request, reply: &Reply) {
    let text = reply.body.as_str().map_or_else(|| reply.body.to_string(), str::to_owned);
    let headers = reply.headers.iter().map(|(name, value)| format!("{name}: {value}\r\n"));
    let (status, length, headers) = (reply.status, text.len(), String::from_iter(headers));
    // In one write, since a second one would wait 40 ms for the first to be acknowledged.
    let whole = format!("HTTP/1.1 {status} \r\nContent-Length: {length}\r\n{headers}\r\n{text}");
    let mut out = incoming.into_writer();
    // The client may have given up.
    drop(out.write_all(whole.as_bytes()).and_then(|()| out.flush()));
}

/// Writes the exchange down for `.ci/github-spec`.
fn record(request: &Request, reply: &Reply) {
    static TURN: Mutex<()> = Mutex::new(());
    let Some(path) = std::env::var_os("OCR_TEST_EXCHANGES") else { return };
    let Request { method, url, body, .. } = request;
    let line = json!({
        "method": method, "url": url.as_str(), "body": body,
        "status": reply.status, "reply": reply.body,
    });
    let _turn = TURN.lock();
    let mut file = std::fs::File::options().create(true).append(true).open(path).unwrap();
    file.write_all(format!("{line}\n").as_bytes()).unwrap();
}
