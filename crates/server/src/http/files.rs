//! The browser client, compiled in.

use std::sync::LazyLock;

use rust_embed::Embed;
use sha2::{Digest, Sha256};

#[derive(Embed)]
#[folder = "../../static"]
pub(super) struct Files;

/// Changes whenever the version or any file of the client does.
pub(crate) fn build() -> &'static str {
    static BUILD: LazyLock<String> = LazyLock::new(|| {
        let mut digest = Sha256::new_with_prefix(env!("CARGO_PKG_VERSION"));
        for file in Files::iter().filter_map(|path| Files::get(&path)) {
            digest.update(file.metadata.sha256_hash());
        }
        digest.finalize().iter().take(6).map(|byte| format!("{byte:02x}")).collect()
    });
    &BUILD
}
