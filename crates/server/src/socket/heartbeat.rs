//! When to ping a client: to learn its round trip, to notice that it has gone, and to keep a
//! proxy from dropping a quiet connection.

use std::time::Duration;

use wheelhouse_room::RealTime;

/// How often to ping while a race is near.
const MEASURE_EVERY: Duration = Duration::from_secs(5);
const ROUND_TRIPS_KEPT: usize = 5;
/// A client is gone after this many quiet spells in a row.
const QUIET_SPELLS: u32 = 3;

pub(super) struct Heartbeat {
    /// How long a client may be silent before it is pinged.
    quiet_spell: Duration,
    is_measuring: bool,
    last_heard: RealTime,
    last_ping: RealTime,
    /// The payload of the ping that is still unanswered.
    awaited: Option<[u8; 4]>,
    /// Newest first.
    round_trips: [Option<Duration>; ROUND_TRIPS_KEPT],
}

impl Heartbeat {
    pub(super) fn new(quiet_spell: Duration, now: RealTime) -> Self {
        // Spells of slightly different lengths keep a crowd that came together from being pinged together.
        let quiet_spell = quiet_spell.mul_f64(rand::random_range(0.8..=1.0));
        let round_trips = [None; ROUND_TRIPS_KEPT];
        Self {
            quiet_spell,
            is_measuring: false,
            last_heard: now,
            last_ping: now,
            awaited: None,
            round_trips,
        }
    }

    /// The least of the latest, since delay only ever adds to a measurement.
    pub(super) fn round_trip(&self) -> Duration {
        self.round_trips.into_iter().flatten().min().unwrap_or_default()
    }

    pub(super) fn set_measuring(&mut self, is_measuring: bool) {
        self.is_measuring = is_measuring;
    }

    pub(super) fn heard(&mut self, now: RealTime) {
        self.last_heard = now;
    }

    pub(super) fn is_gone(&self, now: RealTime) -> bool {
        now.since(self.last_heard) >= self.quiet_spell * QUIET_SPELLS
    }

    pub(super) fn next_ping(&self) -> RealTime {
        let after_quiet = self.last_heard.max(self.last_ping) + self.quiet_spell;
        if self.is_measuring {
            after_quiet.min(self.last_ping + MEASURE_EVERY)
        } else {
            after_quiet
        }
    }

    /// The payload for a ping that goes out now.
    pub(super) fn ping(&mut self, now: RealTime) -> [u8; 4] {
        self.last_ping = now;
        *self.awaited.insert(rand::random())
    }

    pub(super) fn pong(&mut self, payload: &[u8], now: RealTime) {
        if self.awaited.take_if(|awaited| awaited == payload).is_some() {
            self.round_trips.rotate_right(1);
            self.round_trips[0] = Some(now.since(self.last_ping));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SPELL: Duration = Duration::from_secs(15);

    #[test]
    fn the_round_trip_is_the_least_of_the_last_five() {
        let mut heartbeat = Heartbeat::new(SPELL, RealTime(0));
        let mut measure = |millis: u64| {
            let payload = heartbeat.ping(RealTime(0));
            heartbeat.pong(b"not ours", RealTime(1));
            heartbeat.pong(&payload, RealTime(millis * 1000));
            heartbeat.round_trip().as_millis()
        };
        assert_eq!([20, 90, 80, 70, 95, 99].map(&mut measure), [20, 20, 20, 20, 20, 70]);
    }

    #[test]
    fn a_talking_client_is_pinged_only_while_a_race_is_near() {
        let mut heartbeat = Heartbeat::new(SPELL, RealTime(0));
        heartbeat.heard(RealTime(4_000_000));
        assert!(heartbeat.next_ping() >= RealTime(16_000_000));
        heartbeat.set_measuring(true);
        assert_eq!(heartbeat.next_ping(), RealTime(5_000_000));
    }
}
