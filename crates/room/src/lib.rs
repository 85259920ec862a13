//! One room: its seats, host, claims, question pool and running game, and the frames that tell
//! clients about them.

pub mod wire;

/// Serialises one of this crate's own types.
#[expect(
    clippy::expect_used,
    reason = "only a map with structured keys can fail, and there is none"
)]
fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("the type serialises to JSON")
}
