import { readFileSync } from "node:fs";
import { posix, relative, sep } from "node:path";
import { LAYERS, PRIVATE } from "./layers.js";

const { paths } = JSON.parse(
  readFileSync(new URL("../tsconfig.json", import.meta.url), "utf8"),
).compilerOptions;

/** A package's name, or a module's path from the root, without its extension. */
function resolve(file, specifier) {
  const name = specifier.replace(/\.tsx?$/, "");
  if (name.startsWith(".")) return posix.join(posix.dirname(file), name);
  const alias = Object.keys(paths).find((pattern) => name.startsWith(pattern.slice(0, -1)));
  return alias ? posix.join(paths[alias][0].slice(0, -1), name.slice(alias.length - 1)) : name;
}

/** The name under which `layers` lists a path, and its line there. */
function findLayer(parent, layers, path) {
  const findLine = (name) => layers.findIndex((layer) => layer.split(" ").includes(name));
  const [first, ...deeper] = path.slice(parent.length + 1).split("/");
  const name = deeper.length > 0 || findLine(first) >= 0 ? first : ".";
  return { name, line: findLine(name) };
}

function orderProblem(file, target) {
  for (const [parent, layers] of Object.entries(LAYERS)) {
    if (![file, target].every((path) => path.startsWith(`${parent}/`))) continue;
    const [from, to] = [file, target].map((path) => findLayer(parent, layers, path));
    if (from.name === to.name) continue;
    const unlisted = [from, to].find(({ line }) => line < 0);
    if (unlisted) return `Give ${parent}/${unlisted.name} a place in lint/layers.js.`;
    if (to.line >= from.line)
      return `In ${parent}, ${from.name} may not import ${to.name}: see lint/layers.js.`;
  }
  return undefined;
}

export const layersRule = {
  create(context) {
    const file = relative(context.cwd, context.filename)
      .replaceAll(sep, "/")
      .replace(/\.tsx?$/, "");
    function check({ type, source, importKind, exportKind }) {
      if (typeof source?.value !== "string") return;
      const target = resolve(file, source.value);
      const isType = type === "TSImportType" || (importKind ?? exportKind) === "type";
      const guard = PRIVATE.find(
        (each) =>
          each.imports.test(target) &&
          (each.for ? !file.startsWith(each.for) : file.startsWith(each.notFor)) &&
          !(isType && each.allowsTypes),
      );
      const message = guard?.reason ?? orderProblem(file, target);
      if (message) context.report({ node: source, message });
    }
    return {
      "ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration, TSImportType":
        check,
    };
  },
};
