use std::io::{Read, Write};
use std::net::TcpStream;

use super::{PATIENCE, Room, Server};

/// A request that is sent a piece at a time, and perhaps never finished.
pub(crate) struct RawRequest(TcpStream);

impl RawRequest {
    /// Sends the head: `line` is the method and the path, and `headers` are whole lines.
    pub(crate) fn begin(server: &Server, line: &str, headers: &[&str]) -> Self {
        let stream = TcpStream::connect(server.address()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let mut request = Self(stream);
        let line = format!("{line} HTTP/1.1");
        let head = [&[&line, "host: localhost"], headers, &["", ""]].concat();
        assert!(request.send(&head.join("\r\n")));
        request
    }

    /// An upload of `length` bytes that the server has begun to wait for, or else its whole refusal.
    pub(crate) fn upload(
        server: &Server,
        room: &Room,
        token: &str,
        length: usize,
    ) -> Result<Self, String> {
        let (bearer, length) =
            (format!("authorization: Bearer {token}"), format!("content-length: {length}"));
        let headers = [&bearer, &length, "expect: 100-continue", "connection: close"];
        let line = format!("POST /api/rooms/{}/packs", room.code);
        let mut request = Self::begin(server, &line, &headers);
        let go_on = b"HTTP/1.1 100 Continue\r\n\r\n";
        let mut start = go_on.map(|_| 0);
        request.0.read_exact(&mut start).unwrap();
        if &start == go_on {
            return Ok(request);
        }
        request.0.shutdown(std::net::Shutdown::Write).unwrap();
        Err(String::from_utf8_lossy(&start).into_owned() + &request.answer())
    }

    /// False once the server has hung up.
    pub(crate) fn send(&mut self, text: &str) -> bool {
        self.0.write_all(text.as_bytes()).is_ok()
    }

    /// All that the server says before it hangs up.
    pub(crate) fn answer(mut self) -> String {
        let mut answer = String::new();
        self.0.read_to_string(&mut answer).expect("the server should hang up");
        answer
    }
}
