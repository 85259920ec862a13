//! The optional filter on names.

use rustrict::CensorStr;

pub(crate) fn is_rude(name: &str) -> bool {
    name.is_inappropriate()
}
