import type { TopicGroup } from "~/content/topics";

export function TopicOptions({ groups }: { groups: TopicGroup[] }) {
  return groups.map(({ name, topics }) => (
    <optgroup key={name} label={name}>
      {topics.map(({ id, label }) => (
        <option key={id} value={label}>
          {label}
        </option>
      ))}
    </optgroup>
  ));
}
