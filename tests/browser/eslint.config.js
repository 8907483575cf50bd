import js from "@eslint/js";
import globals from "globals";

/** src/web/bundle.rs joins the modules without parsing them, and does not understand these. */
const UNFIT_FOR_BUNDLE = [
  "ImportDefaultSpecifier, ImportNamespaceSpecifier, ImportExpression, ImportDeclaration[specifiers.length=0]",
  "ExportDefaultDeclaration, ExportAllDeclaration, ExportSpecifier",
  "ExportNamedDeclaration > VariableDeclaration:matches([kind!='const'], [declarations.length>1])",
  "ExportNamedDeclaration > VariableDeclaration > VariableDeclarator[id.type!='Identifier']",
  "ExportNamedDeclaration > FunctionDeclaration[generator=true]",
  String.raw`TemplateElement[value.raw=/\n|\x2F\*\*/], Literal[raw=/\n|\x2F\*\*/]`,
].map((selector) => ({ selector, message: "The server's bundler cannot read this. See src/web/bundle.rs." }));

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-len": ["error", { code: 120 }],
      "max-lines": ["error", 400],
      "no-var": "error",
      "prefer-const": "error",
      // Players' text stays text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  {
    files: ["web/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-syntax": ["error", ...UNFIT_FOR_BUNDLE],
      quotes: ["error", "double", { avoidEscape: true }],
      semi: "error",
    },
  },
  // Tests also hold functions that run in the page.
  { files: ["tests/**", "scripts/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
