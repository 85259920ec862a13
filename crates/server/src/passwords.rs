//! Argon2id, off the async threads and a few at once: each hash takes 19 MiB and many milliseconds.

use argon2::Argon2;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use tokio::task::spawn_blocking;
use unicode_normalization::UnicodeNormalization;
use wheelhouse_room::PasswordHash;

use crate::failure::{BadRequest, Failure};
use crate::guard::Guard;
use crate::turns::{Asker, Turns};

const HASHES_AT_ONCE: usize = 2;

pub(crate) struct Passwords {
    longest: usize,
    turns: Turns,
}

impl Passwords {
    pub(crate) fn new(longest: usize) -> Self {
        Self { longest, turns: Turns::new(HASHES_AT_ONCE) }
    }

    pub(crate) async fn hash(&self, password: &str, host: Asker) -> Result<PasswordHash, Failure> {
        let password = self.prepare(password.trim())?;
        let _turn = self.turns.wait(host).await;
        let hashed =
            spawn_blocking(move || Argon2::default().hash_password(password.as_bytes())).await;
        let hash = hashed.ok().and_then(Result::ok).ok_or(Failure::Panicked)?;
        Ok(PasswordHash(hash.to_string()))
    }

    /// Each guess is charged before it is tried, so that many at once cannot outrun the limit.
    /// Only the few being tried are charged, so that a crowd who all know the password gets in.
    pub(crate) async fn verify(
        &self,
        password: &str,
        PasswordHash(hash): PasswordHash,
        guesser: Asker,
        Guard { wrong_passwords, .. }: &Guard,
    ) -> Result<PasswordHash, Failure> {
        let spellings = self.spellings(password)?;
        wrong_passwords.check(guesser)?;
        let _turn = self.turns.wait(guesser).await;
        wrong_passwords.take(guesser)?;
        let verified = spawn_blocking(move || {
            let opens = |it: &String| {
                Argon2::default().verify_password(it.as_bytes(), hash.as_str()).is_ok()
            };
            spellings.iter().any(opens).then_some(hash)
        });
        let hash = verified.await.map_err(|_| Failure::Panicked)?.ok_or(Failure::WrongPassword)?;
        wrong_passwords.give_back(guesser);
        Ok(PasswordHash(hash))
    }

    /// A password is hashed without the spaces around it. The first release kept them, so a guess
    /// is also tried as typed, and with the space that a phone's keyboard adds after a word.
    fn spellings(&self, guess: &str) -> Result<Vec<String>, Failure> {
        let bare = guess.trim();
        let mut spellings = vec![self.prepare(if bare.is_empty() { guess } else { bare })?];
        spellings.extend([guess, &format!("{bare} ")].iter().flat_map(|it| self.prepare(it)));
        spellings.dedup();
        Ok(spellings)
    }

    /// Keyboards differ in how they compose an accent.
    fn prepare(&self, password: &str) -> Result<String, Failure> {
        let composed: String = password.nfc().collect();
        if (1..=self.longest).contains(&composed.chars().count()) {
            Ok(composed)
        } else {
            Err(BadRequest::BadPasswordLength { longest: self.longest }.into())
        }
    }
}
