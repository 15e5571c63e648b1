import { KNOWN_DEVICE_HEADER } from "@contract/site";
import { storedValue } from "~/browser/stored-value";

const token = storedValue<string>("localStorage", "known-device");

/** Goes only where a password is checked, so that nothing ties a message to a browser. */
export function knownDeviceHeader(path: string) {
  const known = path.startsWith("/users/") && token.read();
  return known ? { [KNOWN_DEVICE_HEADER]: known } : undefined;
}

export function rememberDevice({ headers }: Response) {
  const issued = headers.get(KNOWN_DEVICE_HEADER);
  if (issued) token.write(issued);
}
