import "./no-eval";
import { init, registerCustomFormat, registerEventListener } from "@sveltia/cms";
import { SCHEMAS, type Kind } from "../schema/kinds";
import { beforeSave } from "./before-save";
import { editorConfig } from "./config";
import { formatOf } from "./file-format";

for (const kind of Object.keys(SCHEMAS) as Kind[]) {
  registerCustomFormat(kind, kind === "articles" ? "md" : "yml", formatOf(kind));
}
registerEventListener({ name: "preSave", handler: beforeSave });

const { VITE_SITE_URL, VITE_REPOSITORY } = import.meta.env as Record<string, string | undefined>;
await init({ config: editorConfig(VITE_SITE_URL, VITE_REPOSITORY) });
