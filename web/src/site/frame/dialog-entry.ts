/** The number of the dialog that this entry of history shows over its page, if any. */
export const dialogOf = ({ state }: { state: unknown }) => (state as { dialog?: number } | null)?.dialog;

/** That of the entry where the tab is now, which `useLocation` gives only a render later. */
export const currentDialog = () => dialogOf({ state: (history.state as { usr?: unknown } | null)?.usr });
