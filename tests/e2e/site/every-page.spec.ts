import { publicPaths } from "../built-site";
import { expectToFitAndRead } from "../fits-and-reads";
import { expect, test } from "../fixtures";
import { openPage } from "../open-page";
import { PHONE } from "../page-weight";

test.use(PHONE);

// Here they have photographs, missing sections and another colour, none of which the shipped site has.
const PATHS = [
  ...publicPaths.filter(
    (path) => !/^\/(24support|solutions\/voip|software|articles\/category\/net|privacy)/.test(path),
  ),
  "/contact?topic=Cloud+Course&date=2099-01-26&place=Washington%2C+DC",
];

for (const path of PATHS) {
  test(`a visitor gets ${path} accessible, without Firebase, the editor or a function call`, async ({
    page,
  }) => {
    const loaded = [];
    page.on("response", (response) =>
      loaded.push(
        response.text().then(
          (text) => response.url() + text,
          () => response.url(),
        ),
      ),
    );
    await openPage(page, path);
    await expectToFitAndRead(page);
    await expect(page.locator("img:not([src])"), "pictures with no file").toHaveCount(0);

    const unwanted = (await Promise.all(loaded)).filter((file) =>
      /^\S*\/api\/|@firebase\/app|sveltia|markedjs/i.test(file),
    );
    expect(unwanted.map((file) => file.slice(0, 80))).toEqual([]);
  });
}
