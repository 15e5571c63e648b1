import { cleanup, render } from "@testing-library/react";
import { BrowserRouter } from "react-router-dom";
import { vi } from "vitest";

/** Shows `element` as after a reload: the address, its history entry and the tab's storage stay. */
export function reloadPage(element) {
  cleanup();
  return render(<BrowserRouter>{element}</BrowserRouter>);
}

/** Shows `element` under a router, as if a link had led to `url`. */
export function openPage(url, element) {
  history.pushState(null, "", url);
  return reloadPage(element);
}

export const success = (data, init) => Response.json({ status: "success", data }, init);

export const refusal = (status, message, errors) =>
  Response.json({ status: "fail", message, errors }, { status });

/**
 * Answers calls to our API from `routes`, such as `{ "POST /messages": (body, signal) => Response }`, and any
 * other with 404. Returns a function that gives the bodies sent to a route.
 */
export function stubApi(routes) {
  const calls = [];
  vi.spyOn(globalThis, "fetch").mockImplementation(async (url, { method = "GET", body, signal } = {}) => {
    const route = `${method} ${new URL(url, location.href).pathname.replace("/api/v1", "")}`;
    const sent = body && JSON.parse(body);
    calls.push({ route, sent });
    return routes[route] ? routes[route](sent, signal) : refusal(404, `No stub for ${route}`);
  });
  return (route) => calls.filter((call) => call.route === route).map(({ sent }) => sent);
}

/** A `route` for `stubApi` whose call waits until the test gives the `answer`. */
export function holdAnswer() {
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  return { route: () => answered, answer };
}
