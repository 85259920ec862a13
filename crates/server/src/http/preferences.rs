//! Reads the headers in which a browser says what it would like.

use axum::http::{HeaderMap, HeaderName};

/// Another site on the same host may have set a cookie that is not ASCII.
pub(super) fn lines(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    headers.get_all(name).into_iter().filter_map(|line| str::from_utf8(line.as_bytes()).ok())
}

/// What a list such as `de, en;q=0.5` does not rule out, each with its quality.
pub(super) fn accepted(
    headers: &HeaderMap,
    name: HeaderName,
) -> impl Iterator<Item = (String, f32)> {
    lines(headers, name)
        // One at a time, since the crate's sort can panic on a quality of NaN.
        .flat_map(|line| line.split(',').flat_map(accept_language::parse_with_quality))
        .filter(|&(_, quality)| quality > 0.0)
}
