import { PREVIEW_LENGTH, type Row } from "@contract/row";
import type { Marker } from "~/inbox/data/use-search";
import { useTeam } from "~/inbox/data/use-team";
import { firstNameOf } from "~/inbox/wording/words";
import { Marked } from "./marked";

interface CardTextProps {
  message: Row;
  marker?: Marker;
}

/** The company and the address. A number takes the address's place where the search found it. */
export function SenderLine({ message: { company, email, phone }, marker }: CardTextProps) {
  const isFound = (text: string, isPhone: boolean) => Boolean(marker?.marksIn(text, { isPhone }).length);
  const isPhone = !email || (isFound(phone ?? "", true) && !isFound(email, false));
  return (
    <>
      {company && (
        <>
          <bdi>
            <Marked text={company} marker={marker} />
          </bdi>{" "}
          ·{" "}
        </>
      )}
      <bdi>
        <Marked text={isPhone ? (phone ?? "") : email} marker={marker} isPhone={isPhone} />
      </bdi>
    </>
  );
}

/** The line that a search of the text found, or else the latest words, whoever wrote them. */
export function Preview({ message, marker }: CardTextProps) {
  const { user } = useTeam();
  const { preview, replier } = message;
  const line = marker?.lineOf(message);
  if (line) return <Marked text={line} marker={marker} />;
  return (
    <>
      {replier && (
        <span className="font-medium text-body">
          {replier.id === user.id ? "You" : firstNameOf(replier.name)}:{" "}
        </span>
      )}
      {preview}
      {preview.length >= PREVIEW_LENGTH && "…"}
    </>
  );
}
