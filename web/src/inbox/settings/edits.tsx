import { useState, type ChangeEvent, type ReactNode } from "react";
import type { Settings } from "@contract/settings";
import { useSaveSettings, useTeam } from "~/inbox/data/team";
import { Banner } from "~/ui/banner";

/** What has been typed into a field, and what it held when the typing began. */
interface Edit {
  text: string;
  base: string;
}

/** These are merged with a colleague's save, where any other setting replaces it. Each has its separator. */
const LISTS: Record<string, string> = {
  recipients: ", ",
  blockedSenders: "\n",
  allowedSenders: "\n",
  spamPhrases: "\n",
};

const splitList = (name: string, text = "") => text.split(LISTS[name]!).filter(Boolean);

const without = (list: string[], others: string[]) => list.filter((item) => !others.includes(item));

/** The typed list, with what a colleague has added and removed since the typing began. */
const mergeLists = (base: string[], typed: string[], stored: string[]) => [
  ...new Set([...without(typed, without(base, stored)), ...without(stored, base)]),
];

function describeListChange(base: string[], stored: string[]) {
  const changes = Object.entries({ added: without(stored, base), removed: without(base, stored) }).flatMap(
    ([verb, items]) => (items.length > 0 ? `${verb} ${items.join(", ")}` : []),
  );
  return `Someone has ${changes.join(" and ") || "saved this list"} meanwhile. Saving keeps their changes and yours.`;
}

/**
 * The fields of a settings form, from the text of each as it is `stored`. A field follows what colleagues save until
 * it is edited. From then on it keeps what was typed, and its `note` says what they saved.
 */
export function useEdits(stored: Record<string, string>) {
  const { settings } = useTeam();
  const saveSettings = useSaveSettings();
  const [edits, setEdits] = useState<Record<string, Edit | undefined>>({});
  const [isSaving, setIsSaving] = useState(false);

  const read = (name: string) => edits[name]?.text ?? stored[name] ?? "";

  function edit(name: string, text: string) {
    const base = edits[name]?.base ?? stored[name] ?? "";
    setEdits({ ...edits, [name]: text === base ? undefined : { text, base } });
  }

  /** Saves these settings. What is typed while it waits stays as an edit of what was sent. */
  async function commit(changes: Partial<Settings>) {
    setIsSaving(true);
    await saveSettings(changes, settings).finally(() => setIsSaving(false));
    setEdits((latest) => {
      const later = Object.entries(latest).filter(([name, each]) => each && each !== edits[name]);
      return Object.fromEntries(later.map(([name, each]) => [name, { ...each!, base: read(name) }]));
    });
    return "Saved.";
  }

  /** For a form whose fields are named after the settings. Only those that were edited are saved. */
  function save(values: Partial<Settings>) {
    const edited = Object.entries(values).flatMap(([name, value]) => {
      const base = edits[name]?.base;
      if (base === undefined) return [];
      if (!(name in LISTS)) return [[name, value]];
      return [[name, mergeLists(splitList(name, base), value as string[], splitList(name, stored[name]))]];
    });
    return commit(Object.fromEntries(edited) as Partial<Settings>);
  }

  /** `describe` words a stored value that is not a list. */
  function note(name: string, describe = (text: string) => text): ReactNode {
    const [{ base, text }, now] = [edits[name] ?? ({} as Partial<Edit>), stored[name] ?? ""];
    if (isSaving || base === undefined || now === base || now === text) return undefined;
    return (
      <Banner tone="note" role="status" className="mt-2">
        {name in LISTS
          ? describeListChange(splitList(name, base), splitList(name, now))
          : `Someone has changed this to ${describe(now)} meanwhile. Saving replaces that.`}
      </Banner>
    );
  }

  return {
    editedNames: Object.keys(edits).filter((name) => edits[name]),
    field: (name: string) => ({
      name,
      value: read(name),
      onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement>) =>
        edit(name, target.value),
    }),
    checkbox: (name: string) => ({
      name,
      checked: read(name) === "true",
      onChange: ({ target }: ChangeEvent<HTMLInputElement>) => edit(name, String(target.checked)),
    }),
    note,
    save,
    commit,
  };
}
