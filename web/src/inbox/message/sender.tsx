import type { Message } from "@contract/message";
import { ChevronRight } from "lucide";
import { mailto } from "~/inbox/composer/reply-link";
import { fullName, initialsOf } from "~/inbox/wording/words";
import { Icon } from "~/ui/icon";

export function Sender({ message, onDetails }: { message: Message; onDetails: () => void }) {
  const { firstName, lastName, company, email, phone } = message;
  return (
    <div className="flex items-center gap-3 border-b border-line py-2.5 pr-2 pl-5 md:px-7 md:py-3.5">
      <span
        aria-hidden
        className="grid size-10 flex-none place-items-center rounded-full bg-tint font-semibold text-action-hover max-md:hidden"
      >
        {initialsOf(firstName, lastName)}
      </span>
      <div translate="no" className="mr-auto min-w-0 leading-5 wrap-anywhere">
        <h3 className="line-clamp-2 text-h4">
          <bdi>{fullName(message)}</bdi>
        </h3>
        <p className="line-clamp-2">
          <bdi>{company}</bdi>
          <span className={company && "max-md:hidden"}>
            {company && " · "}
            {email ? (
              <a
                href={mailto(email)}
                className="text-action underline decoration-action/35 underline-offset-3 hover:decoration-action"
              >
                {email}
              </a>
            ) : (
              phone
            )}
          </span>
        </p>
      </div>
      <button
        type="button"
        onClick={onDetails}
        className="link flex h-11 flex-none items-center gap-0.5 px-2 md:hidden print:hidden"
      >
        Details
        <Icon node={ChevronRight} />
      </button>
    </div>
  );
}
