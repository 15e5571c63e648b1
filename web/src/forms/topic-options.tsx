import type { TopicGroup } from "@compiler/assemble/catalogue";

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
