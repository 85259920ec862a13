//! The browser client, as the build script bundled and compressed it.

pub(super) struct Content {
    pub(super) plain: &'static [u8],
    pub(super) gzip: &'static [u8],
}

include!(concat!(env!("OUT_DIR"), "/bundle.rs"));

/// Changes whenever the version or any file of the bundle does.
pub(crate) fn build() -> &'static str {
    BUILD
}

pub(super) fn bundled(language: &str, path: &str) -> Option<&'static Content> {
    ASSETS.iter().find(|asset| (asset.0, asset.1) == (language, path)).map(|asset| asset.2)
}
