//! Joins a page's JavaScript modules into one file, and its style sheets into another, without
//! comments and indentation. Sent one by one, seventy modules would spend most of a first load's
//! 100 KB on HTTP headers.
//!
//! This is no JavaScript parser. It relies on the plain style of web/js, which
//! tests/browser/eslint.config.js enforces:
//!
//! - An import is `import { a, b } from "./path.js";`, and imports form no circle.
//! - An export is `export` before one `function`, `async function`, `class` or `const`.
//! - No string has a line break or the start of a doc comment in it.
//!
//! Only the entry module may use `await` outside a function.

/// The bundle of the module at `entry`. `source` gives the text of the module at a path.
pub fn script<'a>(entry: &str, source: impl Fn(&str) -> &'a str) -> String {
    let mut linker = Linker {
        source: &source,
        importers: Vec::new(),
        linked: Vec::new(),
        output: "const $modules = {};\n".into(),
    };
    let entry = linker.translate(entry);
    linker.output + &entry.code
}

pub fn style<'a>(sheets: impl Iterator<Item = &'a str>) -> String {
    let mut output = String::new();
    for sheet in sheets {
        for line in trimmed_lines(&without_comments(sheet, "/*")) {
            output.extend([line, "\n"]);
        }
    }
    output
}

struct Linker<'a, 'source> {
    source: &'a dyn Fn(&str) -> &'source str,
    /// The chain of imports from the entry to the module that is being translated.
    importers: Vec<String>,
    /// The modules that are in the output already.
    linked: Vec<String>,
    output: String,
}

#[derive(Default)]
struct Module {
    code: String,
    exports: Vec<String>,
}

impl Linker<'_, '_> {
    /// Adds a module to the output, after all that it imports. A function gives it its own scope.
    fn link(&mut self, path: &str) {
        if self.linked.iter().any(|linked| linked == path) {
            return;
        }
        let Module { code, exports } = self.translate(path);
        let exports = exports.join(", ");
        self.output +=
            &format!("$modules[{path:?}] = (() => {{\n{code}return {{ {exports} }};\n}})();\n");
        self.linked.push(path.into());
    }

    /// Turns a module's imports and exports into plain declarations, and links what it imports.
    fn translate(&mut self, path: &str) -> Module {
        let is_circle = self.importers.iter().any(|importer| importer == path);
        assert!(!is_circle, "an import circle: {} -> {path}", self.importers.join(" -> "));
        self.importers.push(path.into());

        let text = without_comments((self.source)(path), "/**");
        let mut lines = trimmed_lines(&text).filter(|line| !line.starts_with("//"));
        let mut module = Module::default();
        while let Some(line) = lines.next() {
            if let Some(start) = line.strip_prefix("import ") {
                let (names, target) = read_import(start, &mut lines);
                let target = resolve(path, &target);
                self.link(&target);
                module.code += &format!("const {names} = $modules[{target:?}];\n");
            } else if let Some(declaration) = line.strip_prefix("export ") {
                module.exports.push(declared_name(declaration).into());
                module.code.extend([declaration, "\n"]);
            } else {
                module.code.extend([line, "\n"]);
            }
        }
        self.importers.pop();
        module
    }
}

/// Reads `{ a, b } from "./path.js";`, which may go on over more lines, as its names and its path.
fn read_import<'a>(start: &str, lines: &mut impl Iterator<Item = &'a str>) -> (String, String) {
    let mut statement = start.to_owned();
    loop {
        if let Some((names, target)) = statement.split_once(" from \"") {
            return (names.into(), target.trim_end_matches("\";").into());
        }
        statement += lines.next().expect("an import ends with its path");
    }
}

/// The name that a declaration such as `async function load(` or `const LIMIT =` introduces.
fn declared_name(declaration: &str) -> &str {
    let mut words = declaration.split([' ', '(']);
    let name = words.find(|word| !["async", "function", "class", "const"].contains(word));
    name.expect("an export has a name")
}

/// The path of the module that `importer` calls by the relative path `target`.
fn resolve(importer: &str, target: &str) -> String {
    let mut segments: Vec<&str> = importer.split('/').collect();
    segments.pop();
    for segment in target.split('/') {
        if segment == ".." {
            segments.pop();
        } else if segment != "." {
            segments.push(segment);
        }
    }
    segments.join("/")
}

/// Removes everything from each `opening` up to the next `*/`.
fn without_comments(text: &str, opening: &str) -> String {
    let mut output = String::new();
    let mut rest = text;
    while let Some((before, comment)) = rest.split_once(opening) {
        output += before;
        rest = comment.split_once("*/").map_or("", |(_, after)| after);
    }
    output + rest
}

fn trimmed_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_module_comes_once_and_after_its_imports() {
        let source = |path: &str| match path {
            "js/main.js" => {
                "// Starts.\nimport { draw } from \"./views/a.js\";\n\
                 import {\n  ONE, two,\n} from \"./b.js\";\n\nawait draw(ONE);\n"
            }
            "js/views/a.js" => {
                "import { two } from \"../b.js\";\n/**\n * Draws.\n */\n\
                 export async function draw(/** @type {number} */ n) {\n  two(n);\n}\n"
            }
            "js/b.js" => "export const ONE = 1;\r\nexport function two() {}\r\n",
            _ => panic!("{path}"),
        };
        let expected = r#"const $modules = {};
$modules["js/b.js"] = (() => {
const ONE = 1;
function two() {}
return { ONE, two };
})();
$modules["js/views/a.js"] = (() => {
const { two } = $modules["js/b.js"];
async function draw( n) {
two(n);
}
return { draw };
})();
const { draw } = $modules["js/views/a.js"];
const {ONE, two,} = $modules["js/b.js"];
await draw(ONE);
"#;
        assert_eq!(script("js/main.js", source), expected);
    }

    #[test]
    #[should_panic(expected = "an import circle: a.js -> b.js -> a.js")]
    fn an_import_circle_is_named() {
        script("a.js", |path| match path {
            "a.js" => r#"import { b } from "./b.js";"#,
            _ => r#"import { a } from "./a.js";"#,
        });
    }

    #[test]
    fn style_sheets_keep_their_order_and_lose_their_comments() {
        let sheets = ["/* One\n   sheet. */\na {\n  top: 0;\n}\n", "b { top: 1px; } /* Two. */\n"];
        assert_eq!(style(sheets.into_iter()), "a {\ntop: 0;\n}\nb { top: 1px; }\n");
    }
}
