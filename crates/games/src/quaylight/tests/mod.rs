//! Every rule as a scene, and what must hold over random play.

mod alphabets;
mod answers;
mod bots;
mod comings_and_goings;
mod crowds;
mod finale;
mod lookouts;
mod presenting;
mod puzzles;
mod random_play;
mod regattas;
mod round_endings;
mod rounds;
mod scene;
mod voting;
mod waits;
