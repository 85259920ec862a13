use serde::{Deserialize, Serialize};

use super::trip::Wreck;
use crate::engine::BestScores;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Carryover {
    pub(super) wreck: Wreck,
    pub(super) best: BestScores,
}
