//! The client's scripts and style sheets are served without their comments, which hold the scripts'
//! types, and without their idle spaces. Every line keeps its number, so a stack trace stays true.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use axum::body::Bytes;
use rust_embed::EmbeddedFile;
use tree_sitter::{Language, Node, Parser, Tree};

/// Leaves out the signs that two of would make another token, as `- -` would.
const PUNCTUATION: &[u8] = b"\n (){}[],;:?=<>&|!%*\"`";

pub(super) struct Syntax {
    grammar: Language,
    /// A space means nothing before one of these, or after one of those.
    tight_before: &'static [u8],
    tight_after: &'static [u8],
}

/// `None` for a file that is served as it is.
pub(super) fn syntax_of(path: &str) -> Option<Syntax> {
    match path.rsplit_once('.')?.1 {
        "js" => Some(Syntax {
            grammar: tree_sitter_javascript::LANGUAGE.into(),
            tight_before: PUNCTUATION,
            tight_after: PUNCTUATION,
        }),
        "css" => Some(Syntax {
            grammar: tree_sitter_css::LANGUAGE.into(),
            tight_before: b"\n {},",
            tight_after: b"\n {},:",
        }),
        _ => None,
    }
}

/// Each file is parsed once. They are kept by hash, since a debug build reads edits from disk.
pub(super) fn as_served(file: &EmbeddedFile, syntax: &Syntax) -> Bytes {
    static SERVED: LazyLock<Mutex<HashMap<[u8; 32], Bytes>>> = LazyLock::new(Mutex::default);
    let mut served = SERVED.lock().unwrap_or_else(PoisonError::into_inner);
    let prepare = || lightened(&file.data, syntax).unwrap_or_else(|| file.data.to_vec()).into();
    served.entry(file.metadata.sha256_hash()).or_insert_with(prepare).clone()
}

/// `None` if the parser does not follow the whole source.
fn lightened(source: &[u8], syntax: &Syntax) -> Option<Vec<u8>> {
    let tree = parsed(source, syntax)?;
    let (mut code, mut copied) = (Vec::with_capacity(source.len()), 0);
    for node in comments_and_literals(tree.root_node()) {
        append_tightly(&mut code, source.get(copied..node.start_byte())?, syntax);
        copied = node.end_byte();
        let text = source.get(node.byte_range())?;
        if node.kind() == "comment" {
            // The space keeps the tokens on either side apart.
            append_tightly(&mut code, b" ", syntax);
            code.extend(text.iter().filter(|&&byte| byte == b'\n'));
        } else {
            code.extend(text);
        }
    }
    append_tightly(&mut code, source.get(copied..)?, syntax);
    Some(code)
}

fn parsed(source: &[u8], syntax: &Syntax) -> Option<Tree> {
    let mut parser = Parser::new();
    parser.set_language(&syntax.grammar).ok()?;
    parser.parse(source, None).filter(|tree| !tree.root_node().has_error())
}

/// In the order of the source.
fn comments_and_literals(node: Node) -> Vec<Node> {
    if matches!(node.kind(), "comment" | "string_fragment" | "string_value" | "regex") {
        return vec![node];
    }
    node.children(&mut node.walk()).flat_map(comments_and_literals).collect()
}

fn append_tightly(code: &mut Vec<u8>, more: &[u8], syntax: &Syntax) {
    for (index, &byte) in more.iter().enumerate() {
        let is_idle = byte == b' '
            && (code.last().is_none_or(|it| syntax.tight_after.contains(it))
                || more.get(index + 1).is_some_and(|it| syntax.tight_before.contains(it)));
        if !is_idle {
            code.push(byte);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::http::files::Files;

    fn stripped(script: &str) -> Option<String> {
        served("a.js", script)
    }

    fn served(path: &str, source: &str) -> Option<String> {
        let code = lightened(source.as_bytes(), &syntax_of(path)?)?;
        Some(String::from_utf8(code).unwrap())
    }

    #[test]
    fn a_style_sheet_is_lightened_too() {
        let sheet = "/* a */\np b {\n  content: \"/* b */\";\n}";
        assert_eq!(served("a.css", sheet).unwrap(), "\np b{\ncontent:\"/* b */\";\n}");
        assert_eq!(served("a.csv", sheet), None);
    }

    #[test]
    fn comments_go_and_every_line_keeps_its_number() {
        let script = "/**\n * Café.\n */\nlet/* a */x = `${1 /* b */}`; // c\nx++;";
        assert_eq!(stripped(script).unwrap(), "\n\n\nlet x=`${1 }`;\nx++;");
    }

    #[test]
    fn what_only_looks_like_a_comment_stays() {
        let script = r#"f("http://a",'/* b */',`\n// c ${d} /* e */`,/[/*]\/*/,"*/");"#;
        assert_eq!(stripped(script).unwrap(), script);
    }

    #[test]
    fn idle_spaces_go_but_not_from_a_literal() {
        assert_eq!(
            stripped("if (a) {\n  b(`c\n  d`, / , /, e - -f);\n}").unwrap(),
            "if(a){\nb(`c\n  d`,/ , /,e - -f);\n}"
        );
    }

    /// Each with its kind and its line.
    fn tokens<'a>(node: Node, source: &'a [u8]) -> Vec<(u16, usize, &'a str)> {
        match node.child_count() {
            _ if node.kind() == "comment" => Vec::new(),
            0 => vec![(node.kind_id(), node.start_position().row, node.utf8_text(source).unwrap())],
            _ => node.children(&mut node.walk()).flat_map(|child| tokens(child, source)).collect(),
        }
    }

    #[test]
    fn every_script_of_the_client_keeps_its_tokens() {
        let scripts: Vec<_> = Files::iter().filter(|path| path.ends_with(".js")).collect();
        assert!(scripts.len() > 100);
        for path in scripts {
            let (source, syntax) = (Files::get(&path).unwrap().data, syntax_of(&path).unwrap());
            let served = lightened(&source, &syntax).expect(&path);
            let [before, after] = [&*source, &served]
                .map(|code| tokens(parsed(code, &syntax).expect(&path).root_node(), code));
            assert!(before == after, "{path}");
        }
    }

    #[test]
    fn a_script_that_does_not_parse_is_left_alone() {
        assert_eq!(stripped("let ( = ; // Broken."), None);
    }
}
