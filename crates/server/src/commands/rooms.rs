//! `wheelhouse rooms`: the operator's say over saved rooms, whether or not a server is running.

use std::io::Write;
use std::process::ExitCode;

use anyhow::{Context, ensure};
use clap::{Args, Subcommand};
use rand::distr::{Alphanumeric, SampleString};
use url::Url;
use wheelhouse_room::{RoomCode, TokenHash};

use crate::lan;
use crate::settings::{Place, folder_url};
use crate::store::{Store, find_database};

/// Over 230 bits.
const SECRET_LENGTH: usize = 40;

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Print a link that makes its opener the room's host
    Recover(Recover),
}

#[derive(Args)]
pub(crate) struct Recover {
    /// The room's six letters
    code: String,
    #[command(flatten)]
    place: Place,
    /// The base of the link; otherwise this machine's address on the network
    #[arg(long, value_name = "URL", value_parser = folder_url)]
    public_url: Option<Url>,
}

pub(crate) fn run(Command::Recover(options): Command) -> anyhow::Result<ExitCode> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let link = runtime.block_on(recover(options))?;
    writeln!(std::io::stdout(), "{link}")?;
    Ok(ExitCode::SUCCESS)
}

async fn recover(Recover { code, place, public_url }: Recover) -> anyhow::Result<String> {
    let code = RoomCode::parse(&code).context("a room's code has six letters")?;
    let database = find_database(&place.data)?;
    let secret = Alphanumeric.sample_string(&mut rand::rng(), SECRET_LENGTH);

    let store = Store::open(&place.data).await?;
    let is_found = store.put_operator_link(code, TokenHash::of(&secret)?).await;
    store.close().await;
    ensure!(is_found?, "there is no room {code} in {}", database.display());

    let reachable = public_url.or_else(|| lan::urls(place.listen).into_iter().next());
    let root =
        reachable.map_or_else(|| lan::root(lan::from_this_machine(place.listen)), String::from);
    // A browser sends no fragment to any server, so no log or Referer holds it.
    Ok(format!("{root}r/{code}#recover={secret}"))
}
