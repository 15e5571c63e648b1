import { invalid } from "../errors/http-error";
import type { Handlers } from "../http/route";
import { attemptPassword } from "../users/password-attempts";
import { beginFactor, confirmFactor, describeFactor, removeFactor } from "../users/second-factor";
import { callerOf } from "./user-handlers";

export const factorHandlers = {
  getSecondFactor: async ({ session }) => ({ data: await describeFactor(session.user.id) }),

  async beginSecondFactor({ request, session, body }) {
    if (!(await attemptPassword(callerOf(request), session.user.email, body.password)))
      throw invalid({ password: "Password is incorrect" });
    return { data: await beginFactor(session, body.code) };
  },

  confirmSecondFactor: async ({ session, body }) => ({
    data: { recoveryCodes: await confirmFactor(session, body.code) },
  }),

  removeSecondFactor: ({ session, body }) => removeFactor(session, body.code),
} satisfies Partial<Handlers>;
