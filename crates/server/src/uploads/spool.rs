//! An upload's place on disk. It holds the file that was sent, and then the pages made from it.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use wheelhouse_room::packs::PageText;

/// Every method blocks.
#[derive(Clone)]
pub(super) struct Spool(Arc<Mutex<File>>);

pub(super) struct SpooledPage {
    spool: Spool,
    start: u64,
    size: usize,
}

impl Spool {
    pub(super) fn new(file: File) -> Self {
        Self(Arc::new(Mutex::new(file)))
    }

    /// Gives fewer bytes if the file ends first.
    pub(super) fn read(&self, start: u64, most: usize) -> io::Result<Vec<u8>> {
        let mut file = self.file();
        let size = file.metadata()?.len().saturating_sub(start).min(most as u64);
        let mut bytes = vec![0; size as usize];
        file.seek(SeekFrom::Start(start))?;
        file.read_exact(&mut bytes)?;
        Ok(bytes)
    }

    pub(super) fn keep(&self, page: &str) -> io::Result<SpooledPage> {
        let mut file = self.file();
        let start = file.seek(SeekFrom::End(0))?;
        file.write_all(page.as_bytes())?;
        Ok(SpooledPage { spool: self.clone(), start, size: page.len() })
    }

    fn file(&self) -> MutexGuard<'_, File> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl PageText for SpooledPage {
    fn size(&self) -> usize {
        self.size
    }

    fn fetch(&self) -> io::Result<String> {
        String::from_utf8(self.spool.read(self.start, self.size)?).map_err(io::Error::other)
    }
}
