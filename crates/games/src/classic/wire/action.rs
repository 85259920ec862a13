use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What a player may ask for. Letters are taken in either case.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "ClassicAction")]
pub enum Action {
    Vote {
        category: String,
    },
    Unvote {
        category: String,
    },
    Suggest {
        name: String,
    },
    CloseVoting,
    Ring,
    Spin,
    /// A consonant after a spin, or any letter: in a Free Play, the speed round or the bonus picks.
    Call {
        letter: char,
    },
    BuyVowel {
        letter: char,
    },
    /// Starts the speed round's time to solve.
    Declare,
    /// To the spinner of one's own team, and unseen by the others.
    SuggestLetter {
        letter: char,
    },
    Solve {
        text: String,
    },
    /// Ends a turn. It also gives up a toss-up after ringing, or the bonus round.
    Pass,
}
