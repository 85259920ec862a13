use serde_json::Value;
use ureq::Agent;
use ureq::http::{HeaderMap, Request};

use super::{PATIENCE, Room, Server};

#[derive(Debug)]
pub(crate) struct Reply {
    pub(crate) status: u16,
    pub(crate) body: String,
    headers: HeaderMap,
}

impl Reply {
    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    /// The code and the message of a refusal.
    #[track_caller]
    pub(crate) fn error(&self) -> (String, String) {
        assert!(self.status >= 400, "not a refusal: {self:?}");
        code_and_message(&self.body)
    }

    /// The cells under one heading of a CSV.
    pub(crate) fn column(&self, heading: &str) -> Vec<String> {
        let mut table = csv::Reader::from_reader(self.body.as_bytes());
        let place = table.headers().unwrap().iter().position(|it| it == heading).expect(&self.body);
        table.records().map(|row| row.unwrap()[place].to_owned()).collect()
    }

    /// Empty if the header is missing.
    pub(crate) fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}

impl Server {
    pub(crate) fn get(&self, path: &str) -> Reply {
        self.request("GET", path, &[], b"")
    }

    pub(crate) fn post(&self, path: &str, body: &Value) -> Reply {
        let headers = [("content-type", "application/json")];
        self.request("POST", path, &headers, body.to_string().as_bytes())
    }

    pub(crate) fn metric(&self, name: &str) -> u64 {
        let metrics = self.get("/metrics").body;
        let value = metrics.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        value.expect(&metrics).parse().unwrap()
    }

    /// Uploads a pack called `Ours`.
    pub(crate) fn upload(
        &self,
        room: &Room,
        token: &str,
        headers: &[(&str, &str)],
        pack: &[u8],
    ) -> Reply {
        let bearer = format!("Bearer {token}");
        let headers = [headers, &[("authorization", &bearer)]].concat();
        self.request("POST", &format!("/api/rooms/{}/packs?name=Ours", room.code), &headers, pack)
    }

    pub(crate) fn results(&self, room: &Room, token: &str) -> Reply {
        let path = format!("/api/rooms/{}/results.csv", room.code);
        self.request("GET", &path, &[("authorization", &format!("Bearer {token}"))], b"")
    }

    pub(crate) fn request(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Reply {
        let config = Agent::config_builder()
            .proxy(None)
            .max_redirects(0)
            .http_status_as_error(false)
            .timeout_global(Some(PATIENCE));
        let agent = Agent::from(config.build());
        let url = format!("http://{}{path}", self.address());
        let mut request = Request::builder().method(method).uri(url);
        for &(name, value) in headers {
            request = request.header(name, value);
        }
        let response = match body {
            [] => agent.run(request.body(()).unwrap()),
            body => agent.run(request.body(body).unwrap()),
        };
        let (head, mut body) = response.unwrap().into_parts();
        let body = String::from_utf8_lossy(&body.read_to_vec().unwrap()).into_owned();
        Reply { status: head.status.as_u16(), body, headers: head.headers }
    }
}

#[track_caller]
pub(super) fn code_and_message(body: &str) -> (String, String) {
    let error: Value = serde_json::from_str(body).expect(body);
    let text = |field: &str| error[field].as_str().expect(body).to_owned();
    (text("code"), text("message"))
}
