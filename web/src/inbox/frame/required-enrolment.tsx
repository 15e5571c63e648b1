import { refreshCurrentUser } from "~/auth/current-user";
import { company } from "~/company";
import { reportIfFails, Toasts } from "~/inbox/components/toasts";
import { Verbatim } from "~/inbox/components/verbatim";
import { logOutOfInbox } from "~/inbox/data/account";
import { SecondFactorSetup } from "~/inbox/settings/second-factor";

/** Replaces the dashboard while a second factor is required and missing. */
export default function RequiredEnrolment({ email }: { email: string }) {
  const leave = () => reportIfFails("Failed to log out", logOutOfInbox());
  return (
    <main className="grid min-h-dvh grid-cols-1 place-items-center bg-mist p-4 text-ui">
      <title>{`Set up a second factor | ${company.name}`}</title>
      <div className="w-full max-w-xl rounded-lg border border-line bg-white p-5 md:p-8">
        <h1 className="text-h3">Set up a second factor</h1>
        <p className="mt-2">
          Everyone here signs in with a code from an authenticator app as well as a password. The inbox opens
          once you have one.
        </p>
        <SecondFactorSetup onDone={() => void refreshCurrentUser()} />
        <p className="mt-6 border-t border-line pt-4 wrap-anywhere text-muted">
          You are signed in as <Verbatim>{email}</Verbatim>.{" "}
          <button type="button" className="link underline" onClick={leave}>
            Log out
          </button>
        </p>
      </div>
      <Toasts />
    </main>
  );
}
