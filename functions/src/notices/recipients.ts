import { isSameAddress, withoutAddresses } from "../mail/addresses";
import { readSettings, reviseSettings } from "../store/settings";
import { disabledAmong, listAdmins, listTeam } from "../users/accounts";
import { getMailAddress } from "../users/second-factor";

export async function teamRecipients() {
  const { recipients } = await readSettings();
  const chosen = withoutAddresses(recipients, await disabledAmong(recipients));
  const addresses = chosen.length > 0 ? chosen : await Promise.all((await listAdmins()).map(getMailAddress));
  if (addresses.length === 0) throw new Error("There is no admin to notify");
  return addresses;
}

export async function ownerOrTeam(ownerId: string | null) {
  const owner = ownerId && (await listTeam()).find(({ id }) => id === ownerId);
  return owner ? [await getMailAddress(owner)] : teamRecipients();
}

/** Takes an address out of "Who is notified". Returns who is left there, or nothing if it was not named. */
export async function stopNotifying(email: string) {
  const revised = await reviseSettings(({ recipients }) =>
    recipients.some((each) => isSameAddress(each, email))
      ? { recipients: withoutAddresses(recipients, [email]) }
      : undefined,
  );
  return revised?.recipients;
}
