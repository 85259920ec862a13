//! The limits on what one address may do.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use wheelhouse_room::{Allowance, Rate, RoomCode};

use crate::clock;
use crate::failure::{Failure, OverLimit};
use crate::settings::{CreateKey, Settings};

const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(60 * 60);

/// Whom a limit is counted against: an IPv4 address, or the /64 that one IPv6 subscriber has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Visitor(IpAddr);

impl From<IpAddr> for Visitor {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

pub(crate) struct Guard {
    pub(crate) new_rooms: Limiter<Visitor>,
    pub(crate) unknown_codes: Limiter<Visitor>,
    pub(crate) wrong_passwords: Limiter<(RoomCode, Visitor)>,
    wrong_keys: Limiter<Visitor>,
    create_key: Option<CreateKey>,
    /// For each socket, unless limits are off.
    pub(crate) frames: Option<Rate>,
    most_sockets: usize,
    sockets: Arc<Mutex<HashMap<Visitor, usize>>>,
}

impl Guard {
    pub(crate) fn new(Settings { limits, testing, create_key, .. }: &Settings) -> Self {
        let on = !testing.no_rate_limits;
        let frames = Rate::new(limits.frames_a_second, Duration::from_secs(1));
        Self {
            new_rooms: Limiter::new(on, limits.rooms_an_hour, HOUR, |limit| OverLimit::NewRooms {
                limit,
            }),
            unknown_codes: Limiter::new(on, limits.unknown_codes_a_minute, MINUTE, |limit| {
                OverLimit::UnknownCodes { limit }
            }),
            wrong_passwords: Limiter::new(on, limits.wrong_passwords_a_minute, MINUTE, |limit| {
                OverLimit::WrongPasswords { limit }
            }),
            wrong_keys: Limiter::new(on, limits.wrong_passwords_a_minute, MINUTE, |limit| {
                OverLimit::WrongKeys { limit }
            }),
            create_key: create_key.clone(),
            frames: on.then(|| frames.with_burst(limits.frame_burst)),
            most_sockets: if on { limits.sockets_an_address } else { usize::MAX },
            sockets: Arc::default(),
        }
    }

    /// Past the limit on wrong keys even the right one is refused, or guessing could go on.
    pub(crate) fn check_create_key(&self, typed: &str, visitor: Visitor) -> Result<(), Failure> {
        let Some(key) = &self.create_key else { return Ok(()) };
        let guess = CreateKey::parse(typed).map_err(|_| Failure::CreateKeyRequired)?;
        self.wrong_keys.take(visitor)?;
        if !key.matches(&guess) {
            return Err(Failure::WrongCreateKey);
        }
        self.wrong_keys.give_back(visitor);
        Ok(())
    }

    pub(crate) fn open_socket(&self, visitor: Visitor) -> Result<OpenSocket, Failure> {
        let mut sockets = lock(&self.sockets);
        let open = sockets.entry(visitor).or_default();
        if *open >= self.most_sockets {
            return Err(OverLimit::Sockets { limit: self.most_sockets }.into());
        }
        *open += 1;
        metrics::gauge!("wheelhouse_connections").increment(1);
        Ok(OpenSocket { visitor, sockets: Arc::clone(&self.sockets) })
    }

    /// Keeps the tables as small as the set of recent visitors.
    pub(crate) fn forget_idle_visitors(&self) {
        self.new_rooms.forget_idle_visitors();
        self.unknown_codes.forget_idle_visitors();
        self.wrong_passwords.forget_idle_visitors();
        self.wrong_keys.forget_idle_visitors();
        lock(&self.sockets).retain(|_, open| *open > 0);
    }
}

/// Counts against its visitor until it is dropped.
pub(crate) struct OpenSocket {
    visitor: Visitor,
    sockets: Arc<Mutex<HashMap<Visitor, usize>>>,
}

impl Drop for OpenSocket {
    fn drop(&mut self) {
        lock(&self.sockets).entry(self.visitor).and_modify(|open| *open -= 1);
        metrics::gauge!("wheelhouse_connections").decrement(1);
    }
}

/// One rate, with an allowance for each key.
pub(crate) struct Limiter<Key> {
    /// `None` when limits are off.
    rate: Option<Rate>,
    refusal: OverLimit,
    allowances: Mutex<HashMap<Key, Allowance>>,
}

impl<Key: Eq + Hash> Limiter<Key> {
    fn new(on: bool, times: u32, every: Duration, refusal: fn(u32) -> OverLimit) -> Self {
        Self {
            rate: on.then(|| Rate::new(times, every)),
            refusal: refusal(times),
            allowances: Mutex::default(),
        }
    }

    pub(crate) fn take(&self, key: Key) -> Result<(), Failure> {
        self.grant(|rate| lock(&self.allowances).entry(key).or_default().take(rate, clock::now()))
    }

    /// As [`Self::take`], but it takes nothing.
    pub(crate) fn check(&self, key: Key) -> Result<(), Failure> {
        let copy = lock(&self.allowances).get(&key).copied();
        self.grant(|rate| copy.unwrap_or_default().take(rate, clock::now()))
    }

    pub(crate) fn give_back(&self, key: Key) {
        if let Some((allowance, rate)) = lock(&self.allowances).get_mut(&key).zip(self.rate) {
            allowance.give_back(rate);
        }
    }

    fn grant(&self, take: impl FnOnce(Rate) -> bool) -> Result<(), Failure> {
        if self.rate.is_none_or(take) { Ok(()) } else { Err(self.refusal.into()) }
    }

    fn forget_idle_visitors(&self) {
        let now = clock::now();
        lock(&self.allowances).retain(|_, allowance| !allowance.is_whole(now));
    }
}

/// No update to these tables can be left half done, so a panic elsewhere does not spoil them.
fn lock<T>(table: &Mutex<T>) -> MutexGuard<'_, T> {
    table.lock().unwrap_or_else(PoisonError::into_inner)
}
