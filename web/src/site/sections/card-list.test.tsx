import { act, fireEvent, render } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { isReachable } from "~/browser/network";
import { CardList } from "./card-list";

test.each([
  [false, 1],
  [true, 0],
])("with reduced motion %s, the first move asks for the entrance's code %i times", async (matches, times) => {
  vi.stubGlobal("matchMedia", () => Object.assign(new EventTarget(), { matches }));
  // Loading begins with this check, and ends here.
  vi.mocked(isReachable).mockClear().mockResolvedValue(false);
  render(<CardList />);
  expect(isReachable).not.toHaveBeenCalled();

  await act(async () => fireEvent.pointerMove(window));
  expect(isReachable).toHaveBeenCalledTimes(times);
});
