import { readSettings } from "../store/settings";
import { listAdmins } from "../users/accounts";

export async function teamRecipients() {
  const { recipients } = await readSettings();
  const addresses = recipients.length > 0 ? recipients : (await listAdmins()).map((admin) => admin.email);
  if (addresses.length === 0) throw new Error("There is no admin to notify");
  return addresses;
}
