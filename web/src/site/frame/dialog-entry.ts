/** The number of the dialog that this entry of history shows over its page, if any. */
export const openDialog = ({ state }: { state: unknown }) => (state as { dialog?: number } | null)?.dialog;
