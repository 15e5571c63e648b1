import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serveEditor } from "../../../scripts/editor/serve-editor";
import { HOST } from "../../../scripts/emulators/layout";
import { freePort } from "../../../scripts/emulators/ports";
import { expect, test as base } from "../fixtures";
import { openEditor } from "./working-copy";

export const test = base.extend({
  // The editor draws a field only when it is on screen.
  viewport: { width: 1100, height: 5000 },

  editorUrl: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const [folder, port] = [mkdtempSync(join(tmpdir(), "linklight-editor-")), await freePort()];
      const stop = await serveEditor(folder, HOST, port, `http://${HOST}`);
      await use(`http://${HOST}:${port}`);
      stop();
      rmSync(folder, { recursive: true });
    },
    { scope: "worker", timeout: 120_000 },
  ],

  editor: async ({ page, editorUrl, problems }, use) => {
    // It asks whether GitHub is up, and our policy stops it.
    problems.allow(/githubstatus\.com/);
    const field = (label, within = page) => within.getByRole("group", { name: new RegExp(`^“\\W${label}\\W” Field$`) });
    const saveButton = page.getByRole("button", { name: "Save", exact: true });

    await use({
      field,
      open: (files) => openEditor(page, editorUrl, files),
      async go(path) {
        await page.goto(`${editorUrl}/#/collections/${path}`);
        await saveButton.waitFor();
      },
      async type(texts, within) {
        for (const [label, text] of Object.entries(texts)) await field(label, within).first().locator("input, textarea").last().fill(text);
      },
      async save() {
        await saveButton.click();
        await expect(saveButton).toBeHidden();
      },
    });
  },
});

export { expect };
