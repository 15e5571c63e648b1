/** The envelope of an entry: "To …", "Cc …". A line with nothing to name is left out. */
export function Envelope({ lines }: { lines: Record<string, string | false | undefined> }) {
  return Object.entries(lines).map(
    ([label, value]) =>
      value && (
        <p key={label} className="text-meta wrap-anywhere text-muted">
          {label}{" "}
          <bdi translate="no" className="text-body">
            {value}
          </bdi>
        </p>
      ),
  );
}
