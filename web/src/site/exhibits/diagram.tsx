import { clsx } from "clsx";
import { Fragment } from "react";
import type { DiagramExhibit } from "@schema/exhibits";
import { DiagramLinks } from "./diagram-links";

type Tier = DiagramExhibit["tiers"][number];

export function Diagram({ caption, tiers, links, legend }: DiagramExhibit) {
  return (
    <figure className="overflow-hidden rounded-lg border border-line bg-white max-[23rem]:-mx-gutter max-[23rem]:rounded-none max-[23rem]:border-x-0">
      <div className="grid grid-cols-[auto_minmax(0,1fr)] bg-[radial-gradient(var(--color-line)_1px,transparent_0)] bg-size-[24px_24px] px-2 py-7 md:gap-x-6 md:px-8 md:py-12">
        {tiers.map((tier, index) => (
          <Fragment key={tier.label}>
            <p className="self-center font-mono text-label text-muted max-md:h-0 max-md:w-4 md:text-meta">
              <span className="block text-ink uppercase max-md:-translate-y-1/2 max-md:rotate-180 max-md:leading-4 max-md:whitespace-nowrap max-md:[writing-mode:vertical-rl]">
                {tier.label}
              </span>
              <span className="max-md:sr-only">{tier.note}</span>
            </p>
            <ul className="flex">
              {tier.nodes.map((node) => (
                <Node key={node.name} {...node} />
              ))}
            </ul>
            <DiagramLinks upper={tier} lower={tiers[index + 1]} links={links} legend={legend} />
          </Fragment>
        ))}
      </div>
      <figcaption className="flex flex-wrap gap-x-7 gap-y-2 border-t border-line px-5 py-4 text-ui md:px-8">
        <span className="mr-auto max-md:w-full">{caption}</span>
        <span className="flex items-center gap-2.5 before:w-7 before:border-t-2 before:border-action">
          {legend.up}
        </span>
        {legend.down && (
          <span className="flex items-center gap-2.5 before:w-7 before:border-t-2 before:border-dashed before:border-edge">
            {legend.down}
          </span>
        )}
      </figcaption>
    </figure>
  );
}

function Node({ name, note, down }: Tier["nodes"][number]) {
  return (
    <li className="flex min-w-0 flex-1 justify-center px-0.5 md:px-2">
      <div
        className={clsx(
          "w-full max-w-36 content-center rounded-md border px-1 py-2.5 text-center text-label/tight wrap-anywhere md:max-w-54 md:px-3 md:py-3 md:font-mono md:text-meta",
          down ? "border-dashed border-edge bg-white text-body" : "border-ink bg-ink text-white",
        )}
      >
        <span className="flex items-center justify-center gap-2.5">
          {!down && <span className="link-light size-1.5 max-lg:hidden" />}
          {name}
        </span>
        {note && <span className={clsx("mt-1 block", down ? "text-warn" : "text-on-ink-muted")}>{note}</span>}
      </div>
    </li>
  );
}
