import { listTeamAccounts, toUser } from "../users/accounts";
import { describeFactor } from "../users/second-factor";

export async function listColleagues() {
  const colleagues = (await listTeamAccounts()).map(async (account) => ({
    ...toUser(account),
    // One who was invited has no password until they follow their link.
    hasPassword: account.providerData.some(({ providerId }) => providerId === "password"),
    hasSecondFactor: (await describeFactor(account.uid)).isOn,
  }));
  return Promise.all(colleagues);
}
