import type { User } from "@contract/user";
import * as z from "zod/mini";
import { ActionForm } from "~/forms/action-form";
import { useTeam } from "~/inbox/data/use-team";
import { Checkbox } from "~/ui/checkbox";
import { Panel } from "~/ui/panel";

const requirementForm = z.object({ requiresSecondFactor: z.coerce.boolean() });

export function RequirementPanel({ lacking }: { lacking: User[] }) {
  const { settings, saveSettings, user } = useTeam();
  const names = lacking.map(({ id, name }) => (id === user.id ? "you" : name));
  return (
    <Panel
      heading="Signing in"
      lead="Anyone can set up a second factor in their Profile. Once it is required, whoever has none can do nothing but set one up."
    >
      <ActionForm
        schema={requirementForm}
        action={(chosen) => saveSettings(chosen).then(() => "Saved.")}
        label="Save requirement"
      >
        {() => (
          <>
            <Checkbox
              key={String(settings.requiresSecondFactor)}
              name="requiresSecondFactor"
              defaultChecked={settings.requiresSecondFactor}
            >
              Require a second factor of everyone
            </Checkbox>
            {names.length > 0 && (
              <p className="text-muted">Still without one: {new Intl.ListFormat("en").format(names)}.</p>
            )}
          </>
        )}
      </ActionForm>
    </Panel>
  );
}
