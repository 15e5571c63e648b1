import { act, render, screen } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { NetworkStatus } from "~/site/frame/network-status";
import { lazyComponent, preloadAll } from "./lazy";
import { isReachable, network } from "./network";

const part = { default: ({ name }) => <p>Hello {name}</p> };
const show = (element) =>
  render(
    <>
      <NetworkStatus />
      {element}
    </>,
  );

beforeEach(() => {
  network.setState(network.getInitialState());
  vi.mocked(isReachable).mockResolvedValue(true);
});

test("a component with a fallback waits for the preload", async () => {
  const importPart = vi.fn(async () => part);
  const Part = lazyComponent(importPart);
  await act(async () => show(<Part name="Ana" fallback="Soon" />));
  expect(screen.getByText("Soon")).toBeInTheDocument();
  expect(importPart).not.toHaveBeenCalled();

  preloadAll();
  expect(await screen.findByText("Hello Ana")).toBeInTheDocument();
});

test("no import is begun without a network, so the component works once that is back", async () => {
  const [importPart, onLoadError] = [vi.fn(async () => part), vi.fn()];
  const Part = lazyComponent(importPart);
  vi.mocked(isReachable).mockResolvedValue(false);
  const { unmount } = show(<Part onLoadError={onLoadError} />);
  expect(await screen.findByRole("alert")).toHaveTextContent("You are offline");
  expect(onLoadError).toHaveBeenCalledOnce();
  expect(importPart).not.toHaveBeenCalled();

  unmount();
  vi.mocked(isReachable).mockResolvedValue(true);
  show(<Part name="Ana" />);
  expect(await screen.findByText("Hello Ana")).toBeInTheDocument();
  expect(screen.queryByRole("alert")).toBeNull();
});

test("code that fails while the site answers is not blamed on the network", async () => {
  const Part = lazyComponent(() => Promise.reject(new Error("Gone")));
  show(<Part />);
  expect(await screen.findByRole("alert")).toHaveTextContent("Failed to open that.");
});

test("slow code shows a bar, and a notice once nothing answers", async () => {
  vi.useFakeTimers();
  const pass = (ms) => act(() => vi.advanceTimersByTimeAsync(ms));
  let arrive;
  const Part = lazyComponent(() => new Promise((resolve) => (arrive = resolve)));
  show(<Part name="Ana" />);
  await pass(299);
  expect(screen.queryByRole("progressbar")).toBeNull();
  await pass(1);
  expect(screen.getByRole("progressbar", { name: "Loading" })).toBeInTheDocument();

  vi.mocked(isReachable).mockResolvedValue(false);
  await pass(5000);
  expect(screen.getByRole("alert")).toHaveTextContent("You are offline");

  await act(async () => arrive(part));
  expect(screen.getByText("Hello Ana")).toBeInTheDocument();
  expect(screen.queryByRole("progressbar") ?? screen.queryByRole("alert")).toBeNull();
});
