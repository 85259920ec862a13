use std::time::Duration;

use wheelhouse_games::TextLimits;

/// The operator's settings that concern a room.
#[derive(Debug, Clone, Copy)]
pub struct Policy {
    pub seats: usize,
    pub watchers: usize,
    pub packs: usize,
    /// Visible characters in a name.
    pub name: usize,
    pub text: TextLimits,
    /// How long the host is away before the crown is lent to someone whom they sat with.
    pub crown_wait: Duration,
    /// How long the host is away before the crown is lent to anyone seated.
    pub host_gone: Duration,
    /// How long after a first loan, with the host still away, the crown is the borrower's own.
    pub crown_keep: Duration,
    /// How long the host is away before a lent crown may give their seat to a claimant.
    pub host_claim_wait: Duration,
    pub claim_lifetime: Duration,
    /// How many times as fast as real time the room clock runs.
    pub time_scale: f64,
}

impl Default for Policy {
    fn default() -> Self {
        Self {
            seats: 500,
            watchers: 500,
            packs: 20,
            name: 24,
            text: TextLimits::default(),
            crown_wait: Duration::from_secs(60),
            host_gone: Duration::from_secs(120),
            crown_keep: Duration::from_secs(3 * 24 * 60 * 60),
            host_claim_wait: Duration::from_secs(600),
            claim_lifetime: Duration::from_secs(600),
            time_scale: 1.0,
        }
    }
}
