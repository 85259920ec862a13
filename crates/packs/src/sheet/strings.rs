/// A list of texts in one block of memory, at four bytes each beyond their own.
#[derive(Clone, Default)]
pub(crate) struct Strings {
    joined: String,
    ends: Vec<u32>,
}

impl Strings {
    /// With room for this many texts and bytes. Growing would hold the old block beside the new.
    pub(crate) fn with_capacity(texts: usize, bytes: usize) -> Self {
        Self { joined: String::with_capacity(bytes), ends: Vec::with_capacity(texts) }
    }

    /// Past 4 GiB in all, a text is kept as empty.
    pub(crate) fn push(&mut self, text: &str) {
        if u32::try_from(self.joined.len() + text.len()).is_ok() {
            self.joined.push_str(text);
        }
        self.ends.push(self.joined.len() as u32);
    }

    pub(crate) fn get(&self, index: usize) -> Option<&str> {
        let end = *self.ends.get(index)?;
        let start = self.ends[..index].last().copied().unwrap_or(0);
        self.joined.get(start as usize..end as usize)
    }

    pub(crate) fn len(&self) -> usize {
        self.ends.len()
    }
}
