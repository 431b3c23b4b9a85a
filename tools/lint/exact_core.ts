/** Lint rules for `core`: the same results in every JavaScript engine, and imports that only point down. */
import { dirname, relative, resolve, SEPARATOR } from "@std/path";

/** The members of `Math` that the language defines exactly, and `sqrt`, which IEEE 754 does. */
const EXACT_MATH = new Set("abs ceil clz32 floor fround imul max min round sign sqrt trunc PI SQRT2".split(" "));
const OUTSIDE_WORLD = new Set(["Date", "Intl", "Temporal", "WebAssembly", "WeakRef", "globalThis", "eval"]);
/** Lowest first. A folder imports from itself and from those before it. */
const LAYERS = ["math", "world", "rules", "society", "play", "mod.ts"];

const BY_LOCALE = /^(localeCompare|toLocale)/;

/** Whether an identifier is the name of a field, as in `a.name` and `{ name: 1 }`, rather than a variable. */
function isFieldName({ parent, range }: Deno.lint.Identifier): boolean {
  if (parent.type === "MemberExpression") return !parent.computed && parent.property.range[0] === range[0];
  if (parent.type !== "Property" && parent.type !== "TSPropertySignature") return false;
  // In `{ name }` the one word is both, and it is the whole property.
  return !parent.computed && parent.key.range[0] === range[0] && parent.range[1] > range[1];
}

function exact(context: Deno.lint.RuleContext): Deno.lint.LintVisitor {
  const refuse = (node: Deno.lint.Node, what: string) =>
    context.report({ node, message: `${what} can differ between engines, runs or locales.` });
  return {
    Identifier(node) {
      const { parent } = node;
      if (BY_LOCALE.test(node.name)) refuse(node, node.name);
      else if (isFieldName(node)) return;
      else if (OUTSIDE_WORLD.has(node.name)) refuse(node, node.name);
      else if (node.name === "Math") {
        const member = parent.type === "MemberExpression" && !parent.computed ? parent.property : undefined;
        const name = member?.type === "Identifier" ? member.name : "[...]";
        if (!EXACT_MATH.has(name)) refuse(node, `Math.${name}`);
      }
    },
    MemberExpression({ property }) {
      if (property.type === "Literal" && BY_LOCALE.test(String(property.value))) {
        refuse(property, String(property.value));
      }
    },
    BinaryExpression(node) {
      if (node.operator === "**") refuse(node, "**");
    },
    AssignmentExpression(node) {
      if (node.operator === "**=") refuse(node, "**=");
    },
  };
}

function importsPointDown(context: Deno.lint.RuleContext): Deno.lint.LintVisitor {
  const file = resolve(context.filename);
  const folders: string[] = file.split(SEPARATOR);
  const root = folders.slice(0, folders.lastIndexOf("core") + 1).join(SEPARATOR);
  const layerOf = (path: string): string => relative(root, path).split(SEPARATOR)[0];

  function faultOf(specifier: string): string | undefined {
    const own = layerOf(file);
    const target = specifier.startsWith(".") ? layerOf(resolve(dirname(file), specifier)) : "..";
    if (target === "..") return `core imports nothing from outside itself: "${specifier}".`;
    const unplaced = [own, target].find((layer) => !LAYERS.includes(layer));
    if (unplaced) return `core/${unplaced} has no place in the order of layers in tools/lint/exact_core.ts.`;
    return LAYERS.indexOf(target) > LAYERS.indexOf(own) ? `core/${own} lies below core/${target}.` : undefined;
  }

  function check(node: Deno.lint.Node, specifier: string | undefined): void {
    const message = specifier === undefined ? undefined : faultOf(specifier);
    if (message) context.report({ node, message });
  }
  return {
    ImportDeclaration: (node) => check(node, node.source.value),
    ExportAllDeclaration: (node) => check(node, node.source.value),
    ExportNamedDeclaration: (node) => check(node, node.source?.value),
    TSImportType: (node) => check(node, /["'](.*?)["']/.exec(context.sourceCode.getText(node))?.[1]),
    ImportExpression: (node) => context.report({ node, message: "core loads no code at run time." }),
  };
}

const plugin: Deno.lint.Plugin = {
  name: "core",
  rules: { "exact": { create: exact }, "imports-point-down": { create: importsPointDown } },
};

export default plugin;
