//! What an operator meets. The proxies are tried in `tests/browser/hosting.test.js`.

mod backup;
mod create_key;
mod languages;
mod manual;
mod monitoring;
mod operator;
mod pages;
mod recovery;
mod retention;
mod rooms;
mod settings;
mod start_up;
