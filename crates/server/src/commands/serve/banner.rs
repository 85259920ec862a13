//! What the operator sees at start-up: the addresses to open, and a QR code for a phone.

use std::io::{IsTerminal, Write};
use std::net::SocketAddr;

use fast_qr::{ECL, QRBuilder};
use url::Url;

use crate::lan;

/// The code is drawn for light text on a dark ground, and not every camera reads it inverted.
const WHITE_ON_BLACK: &str = "\x1b[97;40m";
const USUAL_COLOURS: &str = "\x1b[0m";

pub(super) fn print(address: SocketAddr, public: Option<&Url>) {
    let mut out = std::io::stdout().lock();
    let banner = compose(address, &lan::urls(address), public, out.is_terminal());
    // Whoever started the server may have read all that they want, and closed the pipe.
    let _closed = out.write_all(banner.as_bytes());
}

/// Programs read the first line, so its form is fixed.
fn compose(address: SocketAddr, lan: &[Url], public: Option<&Url>, is_terminal: bool) -> String {
    let mut lines = vec![format!("Listening on {address}"), String::new()];
    lines.push(format!("  On this machine   {}", lan::root(lan::from_this_machine(address))));
    lines.extend(lan.iter().map(|url| format!("  On your network   {url}")));
    lines.extend(public.map(|url| format!("  Public address    {url}")));
    lines.push(String::new());
    match public.or(lan.first()) {
        Some(url) => lines.extend(qr_code(url, is_terminal)),
        None => lines.push(format!("  {}", why_no_address(address))),
    }
    lines.join("\n") + "\n\n"
}

fn qr_code(url: &Url, is_terminal: bool) -> Vec<String> {
    let Ok(code) = QRBuilder::new(url.as_str()).ecl(ECL::L).build() else { return Vec::new() };
    let (before, after) = if is_terminal { (WHITE_ON_BLACK, USUAL_COLOURS) } else { ("", "") };
    let picture = code.to_str();
    let rows = picture.lines().map(|row| format!("  {before}{row}{after}"));
    rows.chain([format!("  Scan to open {url}")]).collect()
}

fn why_no_address(address: SocketAddr) -> &'static str {
    if address.ip().is_loopback() {
        "Only this machine can connect. Behind a proxy or a tunnel, set --public-url."
    } else if lan::is_in_a_container() {
        "A container cannot see the address that phones use. Open the page at your computer's\n  \
         network address, or set WHEELHOUSE_PUBLIC_URL to it."
    } else {
        "This machine is on no network, so phones cannot connect yet."
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_qr_code_is_for_the_public_address_or_else_the_likeliest_on_the_lan() {
        let url = |text| Url::parse(text).unwrap();
        let lan = [url("http://192.168.1.20:8080/"), url("http://10.8.0.2:8080/")];
        let banner = |public| compose("0.0.0.0:8080".parse().unwrap(), &lan, public, false);
        let shows = |banner: String, url| banner.contains(&qr_code(url, false).join("\n"));

        let public = url("https://games.example.org/");
        assert!(banner(None).contains("On this machine   http://127.0.0.1:8080/"));
        assert!(banner(None).contains("On your network   http://10.8.0.2:8080/"));
        assert!(shows(banner(None), &lan[0]));
        assert!(shows(banner(Some(&public)), &public));
    }
}
