//! `wheelhouse rooms`: the operator's say over saved rooms, whether or not a server is running.

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Context, ensure};
use clap::{Args, Subcommand};
use rand::distr::{Alphanumeric, SampleString};
use serde_json::{Value, json};
use url::Url;
use wheelhouse_games::tidy;
use wheelhouse_room::{RoomCode, TokenHash};

use crate::lan;
use crate::settings::{Place, folder_url};
use crate::store::{Records, RoomSummary, find_database};

/// Over 230 bits.
const SECRET_LENGTH: usize = 40;
/// Enough to know a room by.
const NAMES_SHOWN: usize = 4;

#[derive(Subcommand)]
pub(crate) enum Command {
    /// List the saved rooms, the latest first
    List {
        /// Print an array of {code, game, seats, saved_at}
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        place: Place,
    },
    /// Delete a room for good, and send its players away
    Close(Target),
    /// Print a link that makes its opener the room's host
    Recover {
        #[command(flatten)]
        target: Target,
        /// The base of the link; otherwise this machine's address on the network
        #[arg(long, value_name = "URL", value_parser = folder_url)]
        public_url: Option<Url>,
    },
}

#[derive(Args)]
pub(crate) struct Target {
    /// The room's six letters
    code: String,
    #[command(flatten)]
    place: Place,
}

pub(crate) fn run(command: Command) -> anyhow::Result<ExitCode> {
    let output = match command {
        Command::List { json, place } => {
            let rooms = with_records(&place, Records::list)?;
            if json { as_json(&rooms).to_string() } else { as_table(&rooms) }
        }
        Command::Close(target) => format!("Closed room {}", target.change(Records::delete)?),
        Command::Recover { target, public_url } => recover(&target, public_url)?,
    };
    match writeln!(std::io::stdout(), "{output}") {
        // A reader such as `head` may leave early.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::SUCCESS),
    }
}

fn with_records<T>(
    place: &Place,
    work: impl AsyncFnOnce(&mut Records) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let database = find_database(&place.data)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        let mut records = Records::open(&database).await?;
        let outcome = work(&mut records).await;
        records.close().await.and(outcome)
    })
}

impl Target {
    /// `change` returns whether it found the room.
    fn change(
        &self,
        change: impl AsyncFnOnce(&mut Records, RoomCode) -> anyhow::Result<bool>,
    ) -> anyhow::Result<RoomCode> {
        let code = RoomCode::parse(&self.code).context("a room's code has six letters")?;
        let is_found = with_records(&self.place, async |records| change(records, code).await)?;
        ensure!(
            is_found,
            "there is no room {code} in {}",
            find_database(&self.place.data)?.display()
        );
        Ok(code)
    }
}

fn recover(target: &Target, public_url: Option<Url>) -> anyhow::Result<String> {
    let secret = Alphanumeric.sample_string(&mut rand::rng(), SECRET_LENGTH);
    let hash = TokenHash::of(&secret)?;
    let code = target.change(async |records, code| records.put_operator_link(code, hash).await)?;

    let listen = target.place.listen;
    let reachable = public_url.or_else(|| lan::urls(listen).into_iter().next());
    let root = reachable.map_or_else(|| lan::root(lan::from_this_machine(listen)), String::from);
    // A browser sends no fragment to any server, so no log or Referer holds it.
    Ok(format!("{root}r/{code}#recover={secret}"))
}

fn as_json(rooms: &[RoomSummary]) -> Value {
    let entry = |room: &RoomSummary| {
        let RoomSummary { code, game, names, saved_at, .. } = room;
        json!({"code": code, "game": game, "seats": names.len(), "saved_at": saved_at})
    };
    rooms.iter().map(entry).collect()
}

fn as_table(rooms: &[RoomSummary]) -> String {
    // Tidied, so that nothing stored can move the cursor, start a line or turn the text round.
    let line = |cells: [&str; 5]| {
        let [code, game, saved, seats, names] = cells.map(tidy);
        format!("{code:6}  {game:10}  {saved:16}  {seats:>5}  {names}").trim_end().to_owned()
    };
    let rows = rooms.iter().map(|RoomSummary { code, game, names, saved_on, .. }| {
        let (first, others) = names.split_at(names.len().min(NAMES_SHOWN));
        let shown = first.join(", ") + if others.is_empty() { "" } else { ", …" };
        let game = game.as_deref().unwrap_or("(damaged)");
        line([code, game, saved_on, &names.len().to_string(), &shown])
    });
    let heading = line(["CODE", "GAME", "SAVED (UTC)", "SEATS", "NAMES"]);
    std::iter::once(heading).chain(rows).collect::<Vec<_>>().join("\n")
}
