//! Makes the page's JavaScript small, with oxc.

use crate::Result;
use oxc::allocator::Allocator;
use oxc::ast::ast::{Expression, ObjectProperty, ObjectPropertyKind};
use oxc::ast_visit::{VisitMut, walk_mut};
use oxc::codegen::{Codegen, CodegenOptions};
use oxc::minifier::{CompressOptions, MangleOptions, Minifier, MinifierOptions};
use oxc::parser::Parser;
use oxc::span::SourceType;

pub struct Script {
    pub code: String,
    /// The files that must arrive before it can run. Those that it asks for with `import()` are not among them.
    pub imports: Vec<String>,
}

/// One of our own, which are modules.
pub fn minify_module(name: &str, source: &str) -> Result<Script> {
    minify(name, source, SourceType::mjs(), None)
}

/// A library's script. Its globals keep their names, and it loses the functions that `wasm` does not import.
pub fn minify_library(name: &str, source: &str, wasm: &[u8]) -> Result<Script> {
    minify(name, source, SourceType::cjs(), Some(wasm))
}

fn minify(name: &str, source: &str, kind: SourceType, wasm: Option<&[u8]>) -> Result<Script> {
    let allocator = Allocator::default();
    let mut parsed = Parser::new(&allocator, source, kind).parse();
    if let Some(error) = parsed.errors.first() {
        return Err(format!("{name}: {error}").into());
    }
    let requested = parsed.module_record.requested_modules.keys();
    let imports = requested.map(|path| path.trim_start_matches("./").to_owned()).collect();
    if let Some(wasm) = wasm {
        DropUnused { wasm: &String::from_utf8_lossy(wasm) }.visit_program(&mut parsed.program);
    }

    let options = MinifierOptions {
        mangle: Some(MangleOptions { top_level: kind.is_module(), ..MangleOptions::default() }),
        compress: Some(CompressOptions::smallest()),
    };
    let minified = Minifier::new(options).minify(&allocator, &mut parsed.program);
    let printer = Codegen::new().with_options(CodegenOptions::minify()).with_scoping(minified.scoping);
    Ok(Script { code: printer.build(&parsed.program).code, imports })
}

/// gl.js lends the wasm an object `env`, with all of OpenGL in it. A wasm spells out the name of each thing it imports.
struct DropUnused<'a> {
    wasm: &'a str,
}

impl<'a> VisitMut<'a> for DropUnused<'_> {
    fn visit_object_property(&mut self, property: &mut ObjectProperty<'a>) {
        if property.key.is_specific_id("env")
            && let Expression::ObjectExpression(env) = &mut property.value
        {
            env.properties.retain(|function| match function {
                ObjectPropertyKind::ObjectProperty(function) => {
                    function.key.static_name().is_none_or(|name| self.wasm.contains(&*name))
                }
                ObjectPropertyKind::SpreadProperty(_) => true,
            });
        }
        walk_mut::walk_object_property(self, property);
    }
}

#[test]
fn only_static_imports_are_needed_to_start() {
    let source = "import { f } from './now.js'; export const open = () => import('./later.js').then(f);";
    assert_eq!(minify_module("a.js", source).unwrap().imports, ["now.js"]);
}

#[test]
fn a_library_keeps_its_globals_and_what_the_wasm_imports() {
    let source = "var importObject = { env: { glClear() {}, glFinish() {} } }; function resize() {}";
    let code = minify_library("gl.js", source, b"\x03env\x07glClear\xff").unwrap().code;
    assert!(["importObject", "glClear", "resize"].iter().all(|name| code.contains(name)), "{code}");
    assert!(!code.contains("glFinish"), "{code}");
}
