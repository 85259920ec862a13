//! Every setting of `serve`. The comments on the fields are its `--help`, and each flag is also
//! an environment variable and a key of the settings file.

mod create_key;
pub(crate) mod presets;
mod sources;

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{BoolishValueParser, RangedU64ValueParser};
use clap::{ArgAction, Args, ValueEnum, value_parser};
use ipnet::IpNet;
use url::Url;
use wheelhouse_games::{Level, TextLimits};
use wheelhouse_room::wire::Facts;
use wheelhouse_room::{BOATS, EVENING_POINTS, Policy};

pub(crate) use self::create_key::CreateKey;
pub(crate) use self::sources::{PRECEDENCE, parse};

#[derive(Args)]
pub(crate) struct Settings {
    #[command(flatten)]
    pub(crate) place: Place,
    /// The base of invites and QR codes; the proxy strips any path that it has
    #[arg(long, value_name = "URL", value_parser = folder_url)]
    pub(crate) public_url: Option<Url>,
    /// A folder of more puzzle packs, for every room
    #[arg(long, value_name = "DIR")]
    pub(crate) packs: Option<PathBuf>,
    /// The proxies whose X-Forwarded-For is believed: addresses or ranges, separated by commas
    #[arg(long, value_name = "RANGES", value_delimiter = ',', value_parser = address_range)]
    pub(crate) trusted_proxies: Vec<IpNet>,
    /// Making a room needs this key; joining one never does
    #[arg(long, value_name = "KEY", value_parser = CreateKey::parse, hide_default_value = true)]
    pub(crate) create_key: Option<CreateKey>,
    /// Delete a room after this many days without a change; otherwise rooms are kept
    #[arg(long, value_name = "DAYS", value_parser = value_parser!(u32).range(1..))]
    pub(crate) retention_days: Option<u32>,
    /// The least serious kind of line that is logged
    #[arg(long, value_name = "LEVEL", default_value = "info", ignore_case = true)]
    pub(crate) log_level: LogLevel,
    /// How log lines are written to standard error
    #[arg(long, value_name = "FORMAT", default_value = "text", ignore_case = true)]
    pub(crate) log_format: LogFormat,
    #[command(flatten)]
    pub(crate) waits: Waits,
    #[command(flatten)]
    pub(crate) limits: Limits,
    #[command(flatten)]
    pub(crate) testing: Testing,
}

// The settings that the other commands need too, to find the server.
#[derive(Args)]
pub(crate) struct Place {
    /// A TOML file of settings
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// The server's address and port
    #[arg(long, value_name = "ADDR", default_value = "0.0.0.0:8080", value_parser = socket_address)]
    pub(crate) listen: SocketAddr,
    /// The folder that holds wheelhouse.db; the server makes it if it is missing
    #[arg(long, value_name = "DIR", default_value = "./data")]
    pub(crate) data: PathBuf,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum LogLevel {
    Error,
    Warn,
    Info,
    Debug,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum LogFormat {
    Text,
    Json,
}

#[derive(Args)]
#[command(next_help_heading = "Waits, in real time")]
pub(crate) struct Waits {
    /// How long a connection has to send a request's headers, then its body, or to read more of its answer
    #[arg(long = "header-seconds", value_name = "S", default_value = "30", value_parser = seconds)]
    pub(crate) header: Duration,
    /// How long a pack's file has to arrive
    #[arg(long = "upload-seconds", value_name = "S", default_value = "180", value_parser = seconds)]
    pub(crate) upload: Duration,
    /// How long a new socket has to say hello
    #[arg(long = "hello-seconds", value_name = "S", default_value = "10", value_parser = seconds)]
    pub(crate) hello: Duration,
    /// How long a socket is quiet before it is pinged; after twice that again it is dropped
    #[arg(long = "ping-seconds", value_name = "S", default_value = "15", value_parser = seconds)]
    pub(crate) ping: Duration,
    /// How long the host is away before the crown is lent to someone whom they sat with
    #[arg(long = "crown-wait-seconds", value_name = "S", default_value = in_seconds(Policy::default().crown_wait), value_parser = seconds)]
    crown: Duration,
    /// How long the host is away before the crown is lent to anyone seated
    #[arg(long = "host-gone-seconds", value_name = "S", default_value = in_seconds(Policy::default().host_gone), value_parser = seconds)]
    host_gone: Duration,
    /// How long after it is lent, with the host still away, the crown is its holder's own
    #[arg(long = "crown-keep-seconds", value_name = "S", default_value = in_seconds(Policy::default().crown_keep), value_parser = seconds)]
    crown_keep: Duration,
    /// How long the host is away before a lent crown may approve a claim on their seat
    #[arg(long = "host-claim-wait-seconds", value_name = "S", default_value = in_seconds(Policy::default().host_claim_wait), value_parser = seconds)]
    host_claim: Duration,
    /// How long a claim waits for the host before it lapses
    #[arg(long = "claim-seconds", value_name = "S", default_value = in_seconds(Policy::default().claim_lifetime), value_parser = seconds)]
    claim: Duration,
    /// How long a room with no connection stays in memory
    #[arg(long = "idle-seconds", value_name = "S", default_value = "120", value_parser = seconds)]
    pub(crate) idle: Duration,
}

#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub(crate) struct Limits {
    /// Bytes in a frame from a client
    #[arg(long, value_name = "N", default_value = "4096", value_parser = count())]
    pub(crate) max_frame_bytes: usize,
    /// Visible characters in a name
    #[arg(long, value_name = "N", default_value_t = Policy::default().name, value_parser = count())]
    max_name_length: usize,
    /// Characters in an answer or a bottle
    #[arg(long, value_name = "N", default_value_t = Policy::default().text.answer, value_parser = count())]
    max_answer_length: usize,
    /// Characters in a suggested category
    #[arg(long, value_name = "N", default_value_t = Policy::default().text.suggestion, value_parser = count())]
    max_suggestion_length: usize,
    /// Suggestions from one seat in a vote
    #[arg(long, value_name = "N", default_value_t = Policy::default().text.suggestions_a_seat)]
    max_suggestions: usize,
    /// Characters in a room's password
    #[arg(long, value_name = "N", default_value = "128", value_parser = count())]
    pub(crate) max_password_length: usize,
    /// Seats in a room
    #[arg(long, value_name = "N", default_value_t = Policy::default().seats, value_parser = count())]
    max_seats: usize,
    /// Connections with no seat in a room, besides one for each free seat
    #[arg(long, value_name = "N", default_value_t = Policy::default().watchers, value_parser = count())]
    max_watchers: usize,
    /// Packs in a room
    #[arg(long, value_name = "N", default_value_t = Policy::default().packs)]
    max_packs: usize,
    /// Bytes in a pack's file
    #[arg(long, value_name = "N", default_value_t = wheelhouse_packs::Limits::default().bytes, value_parser = count())]
    max_pack_bytes: usize,
    /// Bytes in a workbook once it is unzipped
    #[arg(long, value_name = "N", default_value_t = wheelhouse_packs::Limits::default().unzipped_bytes, value_parser = count())]
    max_pack_unzipped_bytes: usize,
    /// Rows in a pack
    #[arg(long, value_name = "N", default_value_t = wheelhouse_packs::Limits::default().rows, value_parser = count())]
    max_pack_rows: usize,
    /// Bytes of all rooms' packs together, as they are stored
    #[arg(long, value_name = "N", default_value = "4294967296")]
    pub(crate) max_stored_pack_bytes: u64,
    /// Rooms on the server, open or not
    #[arg(long, value_name = "N", default_value = "100000")]
    pub(crate) max_rooms: u64,
    /// Frames a second from one socket
    #[arg(long, value_name = "N", default_value = "20", value_parser = value_parser!(u32).range(1..))]
    pub(crate) frames_a_second: u32,
    /// Frames from one socket in a burst
    #[arg(long, value_name = "N", default_value = "40", value_parser = value_parser!(u32).range(1..))]
    pub(crate) frame_burst: u32,
    /// New rooms an hour from one address
    #[arg(long, value_name = "N", default_value = "60", value_parser = value_parser!(u32).range(1..))]
    pub(crate) rooms_an_hour: u32,
    /// Unknown room codes a minute from one address
    #[arg(long, value_name = "N", default_value = "30", value_parser = value_parser!(u32).range(1..))]
    pub(crate) unknown_codes_a_minute: u32,
    /// Wrong passwords a minute for one room from one address, and likewise wrong create keys
    #[arg(long, value_name = "N", default_value = "10", value_parser = value_parser!(u32).range(1..))]
    pub(crate) wrong_passwords_a_minute: u32,
    /// Open sockets from one address
    #[arg(long, value_name = "N", default_value = "1000", value_parser = count())]
    pub(crate) sockets_an_address: usize,
}

#[derive(Args)]
#[command(next_help_heading = "For tests and benchmarks")]
pub(crate) struct Testing {
    /// Draw all luck from this number, so that it repeats and can be foretold
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Run room clocks this many times as fast [default: 1]
    #[arg(long, value_name = "X", value_parser = time_scale)]
    pub(crate) time_scale: Option<f64>,
    /// Lift the limits on each address and each socket
    #[arg(long, value_name = "BOOL", default_value = "false", value_parser = BoolishValueParser::new())]
    #[arg(action = ArgAction::Set, num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub(crate) no_rate_limits: bool,
}

impl Settings {
    pub(crate) fn room_policy(&self) -> Policy {
        let Self { limits, waits, testing, .. } = self;
        Policy {
            seats: limits.max_seats,
            watchers: limits.max_watchers,
            packs: limits.max_packs,
            name: limits.max_name_length,
            text: TextLimits {
                answer: limits.max_answer_length,
                suggestion: limits.max_suggestion_length,
                suggestions_a_seat: limits.max_suggestions,
            },
            crown_wait: waits.crown,
            host_gone: waits.host_gone,
            crown_keep: waits.crown_keep,
            host_claim_wait: waits.host_claim,
            claim_lifetime: waits.claim,
            time_scale: testing.time_scale.unwrap_or(Policy::default().time_scale),
        }
    }

    pub(crate) fn facts(&self) -> Facts {
        let Self { limits, waits, .. } = self;
        Facts {
            longest_name: limits.max_name_length,
            longest_answer: limits.max_answer_length,
            longest_password: limits.max_password_length,
            longest_pack_name: wheelhouse_packs::LONGEST_NAME,
            largest_pack_bytes: limits.max_pack_bytes,
            most_packs: limits.max_packs,
            most_seats: limits.max_seats,
            crown_wait_seconds: waits.crown.as_secs_f64(),
            host_gone_seconds: waits.host_gone.as_secs_f64(),
            crown_keep_seconds: waits.crown_keep.as_secs_f64(),
            host_claim_wait_seconds: waits.host_claim.as_secs_f64(),
            claim_seconds: waits.claim.as_secs_f64(),
            evening_points: EVENING_POINTS,
            bot_names: Level::ALL.map(|level| (level, level.character())).into(),
            boats: BOATS,
            presets: presets::all(),
        }
    }

    pub(crate) fn pack_limits(&self) -> wheelhouse_packs::Limits {
        wheelhouse_packs::Limits {
            bytes: self.limits.max_pack_bytes,
            unzipped_bytes: self.limits.max_pack_unzipped_bytes,
            rows: self.limits.max_pack_rows,
        }
    }
}

/// An http or https URL that ends in `/`, so that joining a route keeps its whole path.
pub(crate) fn folder_url(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let mut url = url.ok_or("expected a URL such as https://games.example.org/wheel/")?;
    url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
    Ok(url)
}

fn socket_address(text: &str) -> Result<SocketAddr, &'static str> {
    text.parse()
        .map_err(|_| "expected an address and a port, such as 0.0.0.0:8080 or 127.0.0.1:8080")
}

fn address_range(text: &str) -> Result<IpNet, &'static str> {
    let range = text.trim().parse().or_else(|_| text.trim().parse::<IpAddr>().map(IpNet::from));
    range.map_err(|_| "expected an address such as 127.0.0.1, or a range such as 172.16.0.0/12")
}

fn count() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=u64::from(u32::MAX))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.parse().ok().filter(|number| (0.01..=1e7).contains(number));
    number.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.01 to 10000000")
}

fn in_seconds(wait: Duration) -> String {
    wait.as_secs_f64().to_string()
}

fn time_scale(text: &str) -> Result<f64, &'static str> {
    let number = text.parse().ok().filter(|number| (0.001..=1e6).contains(number));
    number.ok_or("expected a number from 0.001 to 1000000")
}
