/** What a page that leads to the login form can tell it. */
export interface LoginState {
  /** The sign-in was cut short, as opposed to logged out of. */
  hasEnded?: boolean;
  /** Ask for this account's password, whoever is signed in. */
  account?: string;
}
