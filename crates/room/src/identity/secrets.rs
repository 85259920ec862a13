//! What stands in for a token and a password. Neither type can be printed.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::RoomError;

const TOKEN_LENGTH: RangeInclusive<usize> = 32..=128;

/// The SHA-256 of a device's token or a recovery link's secret: all that the server keeps of it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TokenHash(pub [u8; 32]);

impl TokenHash {
    /// No token is known to have this hash.
    pub(crate) const NOBODY: Self = Self([u8::MAX; 32]);

    pub fn of(token: &str) -> Result<Self, RoomError> {
        let (least, most) = TOKEN_LENGTH.into_inner();
        if TOKEN_LENGTH.contains(&token.chars().count()) {
            Ok(Self(Sha256::digest(token).into()))
        } else {
            Err(RoomError::BadToken { least, most })
        }
    }
}

/// An Argon2id hash with its salt and parameters, as a PHC string.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PasswordHash(pub String);
