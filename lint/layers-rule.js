import { existsSync } from "node:fs";
import { posix, relative, sep } from "node:path";
import { LAYERS, PRIVATE } from "./layers.js";

/** A package's name, or a module's path from the root. */
function resolve(file, specifier) {
  if (specifier.startsWith(".")) return posix.join(posix.dirname(file), specifier);
  return specifier.replace(/^~\//, "web/src/").replace(/^@contract\//, "functions/src/contract/");
}

function childOf(parent, path) {
  const [first, ...deeper] = path.slice(parent.length + 1).split("/");
  return deeper.length > 0 ? first : ".";
}

function orderProblem(file, target) {
  for (const [parent, layers] of Object.entries(LAYERS)) {
    if (![file, target].every((path) => path.startsWith(`${parent}/`))) continue;
    const [from, to] = [childOf(parent, file), childOf(parent, target)];
    // Generated folders, such as the routes' types, are not on disk here.
    if (from === to || !existsSync(posix.join(parent, to))) continue;
    const [fromLayer, toLayer] = [from, to].map((name) =>
      layers.findIndex((layer) => layer.split(" ").includes(name)),
    );
    if (fromLayer < 0 || toLayer < 0)
      return `Give ${parent}/${fromLayer < 0 ? from : to} a place in lint/layers.js.`;
    if (toLayer >= fromLayer) return `In ${parent}, ${from} may not import ${to}: see lint/layers.js.`;
  }
  return undefined;
}

export function importProblem(file, specifier) {
  const target = resolve(file, specifier);
  const guard = PRIVATE.find((each) => each.imports.test(target) && !file.startsWith(each.for));
  return guard?.reason ?? orderProblem(file, target);
}

export const layersRule = {
  create(context) {
    const file = relative(context.cwd, context.filename).replaceAll(sep, "/");
    const check = ({ source }) => {
      const message = typeof source?.value === "string" && importProblem(file, source.value);
      if (message) context.report({ node: source, message });
    };
    return { "ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration": check };
  },
};
