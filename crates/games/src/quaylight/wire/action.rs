use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What a player may ask for. Letters are taken in either case.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "QuaylightAction")]
pub enum Action {
    /// `category` is a name on the ballot.
    Vote {
        category: String,
    },
    Unvote {
        category: String,
    },
    /// Adds a category to the ballot, without voting for it.
    Suggest {
        name: String,
    },
    CloseVoting,
    Ring,
    Spin,
    /// Calls a consonant after a spin, picks a regatta letter, or spends lighthouse oil.
    Call {
        letter: char,
    },
    BuyVowel {
        letter: char,
    },
    /// Both count from 0. `place` counts the code points of the rope, spaces included.
    Spy {
        rope: usize,
        place: usize,
    },
    /// To the spinner of one's own team, and unseen by the others.
    SuggestLetter {
        letter: char,
    },
    Solve {
        text: String,
    },
    Seal {
        text: String,
    },
    /// Ends a turn. It also gives up a lookout after ringing, or the lighthouse.
    Pass,
}
