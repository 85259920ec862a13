use ctutils::CtEq;
use sha2::{Digest, Sha256};

/// What making a room takes. Only its hash is kept, and it cannot be printed.
#[derive(Clone)]
pub(crate) struct CreateKey([u8; 32]);

impl CreateKey {
    /// Spaces around a key do not count, since a phone's keyboard adds one.
    pub(crate) fn parse(typed: &str) -> Result<Self, &'static str> {
        match typed.trim() {
            "" => Err("expected a key that is not blank"),
            key => Ok(Self(Sha256::digest(key).into())),
        }
    }

    pub(crate) fn matches(&self, other: &Self) -> bool {
        self.0.ct_eq(&other.0).to_bool()
    }
}
