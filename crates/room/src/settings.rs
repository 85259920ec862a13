//! A room's settings as they are saved, and their way to and from the wire.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use wheelhouse_games::{Difficulty, Language, Refusal};

use crate::RoomError;
use crate::parts::pool::Draw;
use crate::wire::SettingsForm;

/// Every game's settings, and the room's own, which [`SettingsForm`] describes.
#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    #[serde(flatten)]
    pub(crate) games: wheelhouse_games::Settings,
    pub(crate) reactions: bool,
    pub(crate) language: Language,
    pub(crate) difficulty: Difficulty,
    pub(crate) only_packs: bool,
    pub(crate) in_order: bool,
    pub(crate) presenting: bool,
    pub(crate) show_answers: bool,
    pub(crate) choose_teams: bool,
    pub(crate) closed: bool,
    pub(crate) hide_code: bool,
    pub(crate) filter_names: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            games: wheelhouse_games::Settings::default(),
            reactions: true,
            language: Language::default(),
            difficulty: Difficulty::default(),
            only_packs: false,
            in_order: false,
            presenting: false,
            show_answers: false,
            choose_teams: false,
            closed: false,
            hide_code: false,
            filter_names: false,
        }
    }
}

impl Settings {
    pub(crate) fn form(&self) -> SettingsForm {
        SettingsForm {
            games: self.games.form(),
            reactions: self.reactions,
            language: self.language,
            difficulty: self.difficulty,
            only_packs: self.only_packs,
            in_order: self.in_order,
            presenting: self.presenting,
            show_answers: self.show_answers,
            choose_teams: self.choose_teams,
            closed: self.closed,
            hide_code: self.hide_code,
            filter_names: self.filter_names,
        }
    }

    fn check(form: SettingsForm) -> Result<Self, Refusal> {
        Ok(Self {
            games: wheelhouse_games::Settings::check(form.games)?,
            reactions: form.reactions,
            language: form.language,
            difficulty: form.difficulty,
            only_packs: form.only_packs,
            in_order: form.in_order,
            presenting: form.presenting,
            show_answers: form.show_answers,
            choose_teams: form.choose_teams,
            closed: form.closed,
            hide_code: form.hide_code,
            filter_names: form.filter_names,
        })
    }

    /// These settings, but for the ones that `changes` names.
    pub(crate) fn with(&self, changes: Map<String, Value>) -> Result<Self, Refusal> {
        let bad_type =
            |cause: serde_json::Error| RoomError::BadSettingType { detail: cause.to_string() };
        let mut fields = serde_json::to_value(self.form()).map_err(bad_type)?;
        for (name, value) in changes {
            let unknown = || RoomError::UnknownSetting { name: name.clone() };
            *fields.get_mut(&name).ok_or_else(unknown)? = value;
        }
        Self::check(serde_json::from_value(fields).map_err(bad_type)?)
    }

    /// Whether these may take the place of `before` while a game is being played.
    pub(crate) fn may_follow_in_play(&self, before: &Self) -> bool {
        let fixed = |it: &Self| (Draw::from(it), it.presenting);
        fixed(self) == fixed(before) && self.games.may_follow_in_play(&before.games)
    }
}
