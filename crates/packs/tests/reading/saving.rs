//! A list, as Windows and spreadsheets would save it again.

use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254};
use wheelhouse_games::Language;

use crate::support::Workbook;

/// The name of a way of saving, and the file that it gives.
pub(crate) type Saved = (String, Vec<u8>);

/// The same text, with other line ends and in other encodings.
pub(crate) fn by_an_editor(text: &str, language: Language) -> Vec<Saved> {
    let crlf = text.replace('\n', "\r\n");
    let marked = format!("\u{FEFF}{crlf}");
    let code_page = match language {
        Language::Polish => WINDOWS_1250,
        Language::Russian => WINDOWS_1251,
        Language::Greek => WINDOWS_1253,
        Language::Turkish => WINDOWS_1254,
        _ => WINDOWS_1252,
    };
    let (legacy, _, has_lost_some) = code_page.encode(&crlf);
    let files = [
        ("UTF-8", text.into()),
        ("CRLF", crlf.clone().into()),
        ("UTF-16", marked.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("BOM", marked.into()),
    ];
    let legacy = (!has_lost_some).then(|| (code_page.name(), legacy.into_owned()));
    files.into_iter().chain(legacy).map(|(name, file)| (name.to_owned(), file)).collect()
}

/// The same cells, as a workbook and with each separator, padded or not.
pub(crate) fn by_a_spreadsheet(rows: &[Vec<String>], language: Language) -> Vec<Saved> {
    let mut files = vec![("xlsx".to_owned(), workbook(rows))];
    for (separator, is_padded) in
        [b',', b';', b'\t'].into_iter().flat_map(|it| [(it, false), (it, true)])
    {
        let text = separated(rows, separator, is_padded);
        let name = |way| format!("{:?}, padded: {is_padded}, {way}", char::from(separator));
        files.extend(by_an_editor(&text, language).into_iter().map(|(way, it)| (name(way), it)));
    }
    files
}

pub(crate) fn cells(text: &str, separator: u8) -> Vec<Vec<String>> {
    let mut builder = csv::ReaderBuilder::new();
    let rows = builder.has_headers(false).delimiter(separator).from_reader(text.as_bytes());
    rows.into_deserialize().map(Result::unwrap).collect()
}

fn separated(rows: &[Vec<String>], separator: u8, is_padded: bool) -> String {
    let padding = if is_padded { 2 } else { 0 };
    let blank_rows = vec![Vec::new(); padding];
    let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
    for mut row in [rows, &blank_rows].concat() {
        row.resize(rows[0].len() + padding, String::new());
        writer.write_record(row).unwrap();
    }
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

fn workbook(rows: &[Vec<String>]) -> Vec<u8> {
    let cell = |text: &String| format!("<c t='str'><v>{}</v></c>", text.replace('&', "&amp;"));
    let row = |row: &Vec<_>| format!("<row>{}</row>", row.iter().map(cell).collect::<String>());
    Workbook::default()
        .raw_sheet("name='Sheet1'", &rows.iter().map(row).collect::<String>())
        .bytes()
}
