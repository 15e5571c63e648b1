import { expect, test } from "vitest";
import { projectIdProblem } from "./project-id";

test.each(["sample", "sample-site-4f2a1", "demolition-site", "a".repeat(30)])(
  "%s can name a project",
  (id) => {
    expect(projectIdProblem(id)).toBeUndefined();
  },
);

test("a demo project is not a real one", () => {
  expect(projectIdProblem("demo-linklight")).toContain("demo-linklight is a demo project");
});

test.each(["", "short", "a".repeat(31), "Sample Site", "sample_site", "sample-", "123456789012", "--force"])(
  "%j is not a project id",
  (id) => expect(projectIdProblem(id)).toContain(`"${id}" is not a project id`),
);
