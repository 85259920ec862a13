//! What must hold of every timed wait, in any word game.

use serde_json::Value;

use crate::engine::Rules;
use crate::testing::{Rig, seconds};
use crate::words::{Phases, WordGame};

impl<P: Phases> Rig<WordGame<P>> {
    pub(crate) fn then(mut self, step: fn(&mut Self) -> Vec<P::Event>) -> Self {
        step(&mut self);
        self
    }

    pub(crate) fn until_revealed(self) -> Self {
        self.then(|it| it.skip_until(Self::is_revealed))
    }

    pub(crate) fn assert_skipping_is_like_reaching_the_deadline(self) {
        let (mut skipped, mut waited) = (self.clone(), self.clone());
        skipped.skip().unwrap();
        waited.wait(self.time_left());
        let outcome = |rig: &Self| {
            let contest = &rig.game.contest;
            let totals: Vec<_> = contest.sides.ids().map(|side| contest.total(side)).collect();
            (rig.phase_and_step(), rig.game.turn(), totals)
        };
        assert_eq!(outcome(&skipped), outcome(&waited), "from {:?}", self.phase_and_step());
        assert_ne!(skipped.game, self.game);
    }

    pub(crate) fn assert_the_wait_can_be_extended(mut self) {
        let before = self.time_left();
        self.game.extend_deadline(seconds(10));
        assert_eq!(self.time_left(), before + seconds(10), "in {:?}", self.phase_and_step());
    }

    pub(crate) fn assert_the_record_names_the_phase_as_the_view_does(self) {
        let rig = self.until_revealed();
        assert_eq!(rig.json()["phase"], rig.game.record().last().unwrap().part);
    }

    fn phase_and_step(&self) -> [Value; 2] {
        ["phase", "step"].map(|field| self.json()[field].clone())
    }
}
