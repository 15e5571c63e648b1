import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useNow } from "~/browser/use-now";
import { Avatar } from "~/inbox/chips/avatar";
import { dateAndTime, moment } from "~/inbox/wording/dates";

const ROW =
  "relative scroll-mt-4 pb-5 last:pb-2 md:grid md:grid-cols-[2.5rem_minmax(0,1fr)] md:gap-x-3 md:pb-6 " +
  "before:absolute before:top-3.5 before:-bottom-3.5 before:left-[19.5px] before:border-line last:before:hidden md:before:border-l";

const AVATARS = {
  customer: "bg-tint text-action-hover",
  self: "bg-ink-active text-white",
  colleague: "bg-line text-ink",
};

/** The customer's words are the largest and darkest text. */
export const CUSTOMERS_WORDS = "mt-0.75 text-base/normal tracking-[-0.011em] text-ink md:text-[1.0625rem]";

function When({ at }: { at: string }) {
  return (
    <time dateTime={at} title={dateAndTime(at)} className="ml-auto flex-none">
      {moment(at, useNow())}
    </time>
  );
}

interface EntryProps {
  id: string;
  at: string;
  name: string;
  side: keyof typeof AVATARS;
  /** How it came or went. */
  label: ReactNode;
  isPrivate?: boolean;
  children: ReactNode;
}

/** Someone's words on the timeline. */
export function Entry({ id, at, name, side, label, isPrivate, children }: EntryProps) {
  const frame =
    "-mx-2.5 rounded-md border border-dashed border-line-strong bg-mist px-2.25 py-2.5 md:-mx-3 md:px-2.75 md:py-3";
  return (
    <li data-entry={id} className={ROW}>
      <div
        className={clsx(
          "relative md:col-span-2 md:grid md:grid-cols-[2.5rem_minmax(0,1fr)] md:gap-x-3",
          isPrivate && frame,
        )}
      >
        <Avatar
          person={{ name }}
          className={clsx(
            "-mt-1 size-7 justify-self-center max-md:hidden",
            AVATARS[side],
            !isPrivate && "ring-4 ring-white",
          )}
        />
        <div>
          <div className="flex items-center gap-2 text-meta/5 text-muted">
            <h3 translate="no" className="truncate text-ui font-semibold text-ink">
              <bdi>{name}</bdi>
            </h3>
            <span className="flex flex-none items-center gap-1">{label}</span>
            <When at={at} />
          </div>
          {children}
        </div>
      </div>
    </li>
  );
}

/** Something that was done, in one line. */
export function Event({ at, children }: { at: string; children: ReactNode }) {
  return (
    <li className={clsx(ROW, "pb-4! last:pb-2!")}>
      <span className="relative mt-1.75 size-1.75 justify-self-center rounded-full border border-edge bg-white ring-4 ring-white max-md:hidden" />
      <div className="flex gap-3 text-meta/5 wrap-anywhere text-muted">
        <div className="min-w-0">{children}</div>
        <When at={at} />
      </div>
    </li>
  );
}
