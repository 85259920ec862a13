//! Making sure, before the database is opened, that its folder is writable and nobody else's.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};
use tracing::warn;

use crate::store::DATABASE_FILE;

/// Not the database itself, whose locks are SQLite's and must let a backup in.
const LOCK_FILE: &str = "wheelhouse.lock";
/// More than a new database takes.
const TRIAL_BYTES: usize = 1 << 20;

/// The folder is this process's until the returned file is closed, which a crash also does.
pub(super) fn claim(folder: &Path) -> anyhow::Result<File> {
    let folder = &in_full(folder);
    let in_folder = |cause| unwritable("the data folder", folder, folder, &cause);
    fs::create_dir_all(folder).map_err(in_folder)?;
    tempfile::tempfile_in(folder).map_err(in_folder)?;

    let path = folder.join(LOCK_FILE);
    let lock = File::options().write(true).create(true).truncate(false).open(&path);
    let lock = lock.map_err(|cause| unwritable("the file", &path, folder, &cause))?;
    match lock.try_lock() {
        Ok(()) => {}
        Err(TryLockError::WouldBlock) => bail!(
            "another Wheelhouse server is using the data folder {}. Stop that one first, or give \
             this one a folder of its own with --data",
            folder.display()
        ),
        Err(TryLockError::Error(error)) => {
            warn!(%error, "the data folder cannot be locked, so a second server would go unnoticed");
        }
    }

    // SQLite would quietly open these read-only, and fail at the first move instead.
    for ending in ["", "-wal", "-shm"] {
        let path = folder.join(format!("{DATABASE_FILE}{ending}"));
        if let Err(cause) = File::options().write(true).open(&path)
            && cause.kind() != ErrorKind::NotFound
        {
            return Err(unwritable("the database", &path, folder, &cause));
        }
    }
    Ok(lock)
}

/// SQLite calls a full disk an "I/O error", so a write of our own finds the cause.
pub(super) fn blame_if_full(folder: &Path, error: anyhow::Error) -> anyhow::Error {
    let folder = &in_full(folder);
    match tempfile::tempfile_in(folder).and_then(|mut file| file.write_all(&vec![1; TRIAL_BYTES])) {
        Ok(()) => error,
        Err(cause) => {
            anyhow!("{error:#}\n{}", unwritable("the data folder", folder, folder, &cause))
        }
    }
}

/// `./data` tells nothing to someone who reads a service's log.
pub(super) fn in_full(folder: &Path) -> PathBuf {
    std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned())
}

fn unwritable(what: &str, path: &Path, folder: &Path, cause: &io::Error) -> anyhow::Error {
    let (user, grant) = user_and_grant(folder);
    let fix = match cause.kind() {
        ErrorKind::PermissionDenied => format!("{grant}, or choose"),
        ErrorKind::ReadOnlyFilesystem => "Mount it read-write, or choose".to_owned(),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            "The disk is full, or a quota is. Free some space, or choose".to_owned()
        }
        _ => "Choose".to_owned(),
    };
    let path = path.display();
    anyhow!("{what} {path} cannot be written by {user}: {cause}. {fix} another folder with --data")
}

/// Who this process runs as, and how to give them `folder`.
#[cfg(unix)]
fn user_and_grant(folder: &Path) -> (String, String) {
    let user = rustix::process::geteuid().as_raw();
    let make = if folder.exists() { String::new() } else { format!("mkdir -p {folder:?} && ") };
    // Never recursive, in case the folder is one that holds other things too.
    let has_files = [LOCK_FILE, DATABASE_FILE].iter().any(|name| folder.join(name).exists());
    let files = if has_files { format!(" {folder:?}/wheelhouse.*") } else { String::new() };
    let commands = format!("{make}chown {user} {folder:?}{files} && chmod u+rwX {folder:?}{files}");
    (format!("user id {user}"), format!("As root, run `{commands}`"))
}

#[cfg(not(unix))]
fn user_and_grant(folder: &Path) -> (String, String) {
    ("this user".to_owned(), format!("Give this user full control of {}", folder.display()))
}
