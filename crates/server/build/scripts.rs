//! Joins the client's modules into a few scripts. Each module is in exactly one of them.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::{Result, anyhow, ensure};
use rolldown::plugin::{
    HookLoadArgs, HookLoadOutput, HookLoadReturn, HookResolveIdArgs, HookResolveIdOutput,
    HookResolveIdReturn, HookUsage, Plugin, PluginContext, SharedLoadPluginContext,
};
use rolldown::{
    Bundler, BundlerOptions, BundlerTransformOptions, ChunkFilenamesOutputOption,
    CodeSplittingMode, Either, InputItem, ManualCodeSplittingOptions, MatchGroup, MatchGroupName,
    MatchGroupTest, RawCompressOptions, RawMangleOptions, RawMinifyOptions,
    RawMinifyOptionsDetailed,
};
use rolldown_common::Output;
use rolldown_utils::js_regex::HybridRegex;

use crate::Files;
use crate::sources::Sources;

/// Those of `tests/browser/oldest.test.js`.
const OLDEST: &str = "chrome94,firefox98,safari15.4";

/// Each of these scripts holds the modules that match, and all they import that no earlier one has.
const GROUPS: [(&str, &str); 2] = [
    // All that the home page and the join screen need.
    ("main", r"^(main|\w+/card)\.js$"),
    // The lobby and the frame of a match, with what only on-demand parts share.
    ("screens", r"^(shell/room/screens|scene/teams)\.js$"),
];

pub(crate) async fn bundle(sources: &Sources) -> Result<Files> {
    let on_demand = sources.fetched_by_path(".js");
    let entries = ["main.js".to_owned()].into_iter().chain(on_demand.clone());
    let options = BundlerOptions {
        input: Some(entries.map(at_its_own_path).collect()),
        chunk_filenames: Some(chunk_paths()),
        code_splitting: Some(splitting()?),
        minify: Some(minifying()),
        transform: Some(BundlerTransformOptions {
            target: Some(Either::Left(OLDEST.to_owned())),
            ..Default::default()
        }),
        ..Default::default()
    };
    let modules = Arc::new(Modules(sources.clone()));
    let output = async { Bundler::with_plugins(options, vec![modules])?.generate().await };
    let output = output.await.map_err(|errors| anyhow!("{errors}"))?;
    for warning in output.warnings {
        println!("cargo::warning={warning}");
    }
    check_retries(&output.assets, &on_demand)?;
    let files = output.assets.iter();
    Ok(files.map(|file| (file.filename().to_owned(), file.content_as_bytes().to_vec())).collect())
}

fn at_its_own_path(path: String) -> InputItem {
    InputItem { name: path.strip_suffix(".js").map(Into::into), import: path }
}

/// What `import()` names stays at its own path too. What several scripts share goes at the top.
fn chunk_paths() -> ChunkFilenamesOutputOption {
    ChunkFilenamesOutputOption::Fn(Arc::new(|chunk| {
        let path = chunk.facade_module_id.as_deref().unwrap_or("[name].js").to_owned();
        Box::pin(async { Ok(path) })
    }))
}

/// A page can ask again for an on-demand script, but never for an import of its that failed.
fn check_retries(outputs: &[Output], on_demand: &BTreeSet<String>) -> Result<()> {
    let imports = outputs.iter().flat_map(|output| match output {
        Output::Chunk(chunk) => chunk.imports.iter().map(|it| (output.filename(), it)).collect(),
        Output::Asset(_) => Vec::new(),
    });
    let (late, early): (Vec<_>, Vec<_>) = imports.partition(|it| on_demand.contains(it.0));
    for (script, import) in late {
        ensure!(
            early.iter().any(|it| it.1 == import),
            "only on-demand scripts such as {script} import {import}: add its module to GROUPS"
        );
    }
    Ok(())
}

fn splitting() -> Result<CodeSplittingMode> {
    let groups = GROUPS.iter().map(|&(name, pattern)| {
        Ok(MatchGroup {
            name: MatchGroupName::Static(name.to_owned()),
            test: Some(MatchGroupTest::Regex(HybridRegex::new(pattern)?)),
            ..Default::default()
        })
    });
    let groups = Some(groups.collect::<Result<_>>()?);
    Ok(CodeSplittingMode::Advanced(ManualCodeSplittingOptions { groups, ..Default::default() }))
}

/// Functions keep their names, so that a stack trace can be read.
fn minifying() -> RawMinifyOptions {
    let mut mangle = RawMangleOptions::default();
    mangle.keep_names.get_or_insert_default().function = true;
    RawMinifyOptions::Object(RawMinifyOptionsDetailed {
        mangle: Some(mangle),
        compress: Some(RawCompressOptions::default()),
        remove_whitespace: true,
    })
}

/// Lends the bundler one language's sources. A module's id is its path in `static`.
#[derive(Debug)]
struct Modules(Sources);

impl Plugin for Modules {
    fn name(&self) -> Cow<'static, str> {
        "static".into()
    }

    fn register_hook_usage(&self) -> HookUsage {
        HookUsage::ResolveId | HookUsage::Load
    }

    async fn resolve_id(
        &self,
        _: &PluginContext,
        args: &HookResolveIdArgs<'_>,
    ) -> HookResolveIdReturn {
        let importer = url::Url::parse("static:/")?.join(args.importer.unwrap_or_default())?;
        let address = importer.join(args.specifier)?;
        Ok(Some(HookResolveIdOutput::from_id(address.path().trim_start_matches('/'))))
    }

    async fn load(&self, _: SharedLoadPluginContext, args: &HookLoadArgs<'_>) -> HookLoadReturn {
        // The bundler has helpers of its own.
        if args.id.starts_with('\0') {
            return Ok(None);
        }
        let code = self.with_games_listed(self.0.text(args.id)?).into();
        Ok(Some(HookLoadOutput { code, ..Default::default() }))
    }
}

impl Modules {
    /// A bundler cannot follow the two imports in `games.js` that have a game's id in their path.
    fn with_games_listed(&self, code: &str) -> String {
        ["card.js", "game.js"].iter().fold(code.to_owned(), |code, file| {
            let import = |game| format!(r#""{game}": () => import("./{game}/{file}")"#);
            let imports = self.0.games().map(import).collect::<Vec<_>>().join(",");
            code.replace(
                &format!("import(`./${{kind}}/{file}`)"),
                &format!("({{{imports}}})[kind]()"),
            )
        })
    }
}
