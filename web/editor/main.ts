// First, because the imports below make schemas as they load.
import "./no-eval";
import { init, registerCustomFormat, registerEventListener } from "@sveltia/cms";
import { fileExtension, KINDS, type Kind } from "../schema/kinds";
import { editorConfig } from "./config";
import { beforeSave, fileFormat } from "./files";
import "./rich-text/text-box.css";

for (const kind of Object.keys(KINDS) as Kind[]) {
  registerCustomFormat(kind, fileExtension(kind), fileFormat(kind));
}
registerEventListener({ name: "preSave", handler: beforeSave });

const { VITE_SITE_URL, VITE_REPOSITORY } = import.meta.env as Record<string, string | undefined>;
await init({ config: editorConfig(VITE_SITE_URL, VITE_REPOSITORY) });
