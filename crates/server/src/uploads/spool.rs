//! An upload's place on disk. It holds the file that was sent, and then the pages made from it.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use wheelhouse_room::packs::PageText;

/// Every method blocks.
#[derive(Clone)]
pub(super) struct Spool {
    file: Arc<Mutex<File>>,
    bytes_sent: usize,
}

pub(super) struct SpooledPage {
    spool: Spool,
    start: u64,
    size: usize,
}

impl Spool {
    pub(super) fn new(file: File, bytes_sent: usize) -> Self {
        Self { file: Arc::new(Mutex::new(file)), bytes_sent }
    }

    /// The file that was sent, or its first `most` bytes.
    pub(super) fn sent(&self, most: usize) -> io::Result<Vec<u8>> {
        self.read(0, self.bytes_sent.min(most))
    }

    pub(super) fn keep(&self, page: &str) -> io::Result<SpooledPage> {
        let mut file = self.file();
        let start = file.seek(SeekFrom::End(0))?;
        file.write_all(page.as_bytes())?;
        Ok(SpooledPage { spool: self.clone(), start, size: page.len() })
    }

    fn read(&self, start: u64, size: usize) -> io::Result<Vec<u8>> {
        let (mut file, mut bytes) = (self.file(), vec![0; size]);
        file.seek(SeekFrom::Start(start))?;
        file.read_exact(&mut bytes)?;
        Ok(bytes)
    }

    fn file(&self) -> MutexGuard<'_, File> {
        self.file.lock().unwrap_or_else(PoisonError::into_inner)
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
