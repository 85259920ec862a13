//! Every rule as a scene, and what must hold over random play.

mod bonus_round;
mod bots;
mod comings_and_goings;
mod pace;
mod presenting;
mod random_play;
mod results;
mod rounds;
mod scene;
mod speed_round;
mod teams;
mod toss_ups;
mod waits;
mod wheel;
