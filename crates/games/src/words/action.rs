/// The actions that every word game has. Each game's own enum spells them for the wire.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum CommonAction<'a> {
    Vote(&'a str),
    Unvote(&'a str),
    Suggest(&'a str),
    CloseVoting,
    Ring,
    SuggestLetter(char),
    Solve(&'a str),
    Pass,
}
