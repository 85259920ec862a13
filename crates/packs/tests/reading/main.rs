//! The reader, through its public functions, on files as people save them.
#![allow(clippy::unwrap_used, clippy::panic, reason = "test helpers fail by panicking")]

mod built_in;
mod clues;
mod entries;
mod json;
mod layouts;
mod limits;
mod misread;
mod samples;
mod saving;
mod support;
mod text;
mod workbooks;
mod xlsx;
