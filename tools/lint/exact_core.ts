/** Lint rules for `core`: the same results in every JavaScript engine, and imports that only point down. */
import { dirname, resolve, SEPARATOR } from "@std/path";

/** The members of `Math` that the language defines exactly, and `sqrt`, which IEEE 754 does. */
const EXACT_MATH = new Set("abs ceil clz32 floor fround imul max min round sign sqrt trunc PI SQRT2".split(" "));
const OUTSIDE_WORLD = new Set(["Date", "Intl", "Temporal", "WebAssembly", "WeakRef", "globalThis", "eval"]);
/** Lowest first. A folder imports from itself and from those before it. */
const LAYERS = ["math", "world", "rules", "society", "story", "play", "mod.ts"];

function layerOf(path: string): number {
  const parts: string[] = path.split(SEPARATOR);
  return parts.includes("core") ? LAYERS.indexOf(parts[parts.lastIndexOf("core") + 1] ?? "") : -1;
}

function exact(context: Deno.lint.RuleContext): Deno.lint.LintVisitor {
  const refuse = (node: Deno.lint.Node, what: string) =>
    context.report({ node, message: `${what} can differ between engines, runs or locales.` });
  return {
    Identifier(node) {
      const { parent } = node;
      const member = parent.type === "MemberExpression" && !parent.computed ? parent.property : undefined;
      if (member?.type === "Identifier" && member.range[0] === node.range[0]) {
        if (/^(localeCompare|toLocale)/.test(node.name)) refuse(node, node.name);
      } else if (OUTSIDE_WORLD.has(node.name)) refuse(node, node.name);
      else if (node.name === "Math") {
        const name = member?.type === "Identifier" ? member.name : "[...]";
        if (!EXACT_MATH.has(name)) refuse(node, `Math.${name}`);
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
  function check(node: Deno.lint.Node, specifier: string | undefined): void {
    if (specifier === undefined) return;
    const target = specifier.startsWith(".") ? layerOf(resolve(dirname(file), specifier)) : -1;
    if (target < 0) context.report({ node, message: `core imports nothing from outside itself: "${specifier}".` });
    else if (target > layerOf(file)) {
      context.report({ node, message: `core/${LAYERS[layerOf(file)]} lies below core/${LAYERS[target]}.` });
    }
  }
  return {
    ImportDeclaration: (node) => check(node, node.source.value),
    ExportAllDeclaration: (node) => check(node, node.source.value),
    ExportNamedDeclaration: (node) => check(node, node.source?.value),
    ImportExpression: (node) => context.report({ node, message: "core loads no code at run time." }),
  };
}

const plugin: Deno.lint.Plugin = {
  name: "core",
  rules: { "exact": { create: exact }, "imports-point-down": { create: importsPointDown } },
};

export default plugin;
