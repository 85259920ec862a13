//! The client's scripts and style sheets are served without their comments, which hold the scripts'
//! types, and without their indentation. Every line keeps its number, so a stack trace stays true.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use axum::body::Bytes;
use rust_embed::EmbeddedFile;
use tree_sitter::{Language, Node, Parser};

/// `None` for a file that is served as it is.
pub(super) fn language_of(path: &str) -> Option<Language> {
    match path.rsplit_once('.')?.1 {
        "js" => Some(tree_sitter_javascript::LANGUAGE.into()),
        "css" => Some(tree_sitter_css::LANGUAGE.into()),
        _ => None,
    }
}

/// Each file is parsed once. They are kept by hash, since a debug build reads edits from disk.
pub(super) fn as_served(file: &EmbeddedFile, language: &Language) -> Bytes {
    static SERVED: LazyLock<Mutex<HashMap<[u8; 32], Bytes>>> = LazyLock::new(Mutex::default);
    let mut served = SERVED.lock().unwrap_or_else(PoisonError::into_inner);
    let prepare = || lightened(&file.data, language).unwrap_or_else(|| file.data.to_vec()).into();
    served.entry(file.metadata.sha256_hash()).or_insert_with(prepare).clone()
}

/// `None` if the parser does not follow the whole source.
fn lightened(source: &[u8], language: &Language) -> Option<Vec<u8>> {
    let mut parser = Parser::new();
    parser.set_language(language).ok()?;
    let tree = parser.parse(source, None).filter(|tree| !tree.root_node().has_error())?;
    let (mut code, mut copied) = (Vec::with_capacity(source.len()), 0);
    for node in comments_and_strings(tree.root_node()) {
        code.extend(unindented(source.get(copied..node.start_byte())?));
        copied = node.end_byte();
        let text = source.get(node.byte_range())?;
        if node.kind() == "comment" {
            // The space keeps the tokens on either side apart.
            code.push(b' ');
            code.extend(text.iter().filter(|&&byte| byte == b'\n'));
        } else {
            code.extend(text);
        }
    }
    code.extend(unindented(source.get(copied..)?));
    Some(code)
}

/// In the order of the source.
fn comments_and_strings(node: Node) -> Vec<Node> {
    if matches!(node.kind(), "comment" | "string_fragment" | "string_value") {
        return vec![node];
    }
    node.children(&mut node.walk()).flat_map(comments_and_strings).collect()
}

fn unindented(code: &[u8]) -> impl Iterator<Item = &u8> {
    let mut at_line_start = false;
    code.iter().filter(move |&&byte| {
        let is_indent = at_line_start && byte == b' ';
        at_line_start = is_indent || byte == b'\n';
        !is_indent
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stripped(script: &str) -> Option<String> {
        served("a.js", script)
    }

    fn served(path: &str, source: &str) -> Option<String> {
        let code = lightened(source.as_bytes(), &language_of(path)?)?;
        Some(String::from_utf8(code).unwrap())
    }

    #[test]
    fn a_style_sheet_is_lightened_too() {
        let sheet = "/* a */\np b {\n  content: \"/* b */\";\n}";
        assert_eq!(served("a.css", sheet).unwrap(), " \np b {\ncontent: \"/* b */\";\n}");
        assert_eq!(served("a.csv", sheet), None);
    }

    #[test]
    fn comments_go_and_every_line_keeps_its_number() {
        let script = "/**\n * Café.\n */\nlet/* a */x = `${1 /* b */}`; // c\nx++;";
        assert_eq!(stripped(script).unwrap(), " \n\n\nlet x = `${1  }`;  \nx++;");
    }

    #[test]
    fn what_only_looks_like_a_comment_stays() {
        let script = r#"f("http://a", '/* b */', `\n// c ${d} /* e */`, /[/*]\/*/, "*/");"#;
        assert_eq!(stripped(script).unwrap(), script);
    }

    #[test]
    fn indentation_goes_but_not_from_a_string() {
        assert_eq!(
            stripped("if (a) {\n  b(`c\n  d`, e);\n}").unwrap(),
            "if (a) {\nb(`c\n  d`, e);\n}"
        );
    }

    #[test]
    fn a_script_that_does_not_parse_is_left_alone() {
        assert_eq!(stripped("let ( = ; // Broken."), None);
    }
}
