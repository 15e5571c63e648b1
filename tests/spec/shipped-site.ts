import { test as base } from "vitest";
import { compileFolder } from "../support/compile";
import { isShipped, STANDS_ASIDE } from "./shipped";

if (!isShipped) console.log(STANDS_ASIDE);

export const test = base.skipIf(!isShipped);

export const { site } = isShipped ? await compileFolder("web/content") : {};
