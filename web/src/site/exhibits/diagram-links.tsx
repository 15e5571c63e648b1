import { labels } from "~/wording/labels";
import type { DiagramExhibit } from "@schema/exhibits";

type Tier = DiagramExhibit["tiers"][number];

interface DiagramLinksProps extends Pick<DiagramExhibit, "links" | "legend"> {
  upper: Tier;
  lower?: Tier;
}

/** The middle of a node, in percent of its row: nodes share a row equally. */
function centerOf(name: string, { nodes }: Tier) {
  return ((nodes.findIndex((node) => node.name === name) + 0.5) / nodes.length) * 100;
}

/** The lines between two rows of a diagram, and the same in words for a screen reader. */
export function DiagramLinks({ upper, lower, links, legend }: DiagramLinksProps) {
  if (!lower) return null;
  const between = links.filter(({ from }) => upper.nodes.some(({ name }) => name === from));
  const inWords = between.map(({ from, to, down }) =>
    labels.link(from, to, (down && legend.down) || legend.up),
  );

  return (
    <svg
      role="img"
      aria-label={inWords.join(". ")}
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      className="col-start-2 h-14 w-full fill-none stroke-2 md:h-20"
    >
      {between.map(({ from, to, down }) => {
        const [top, bottom] = [centerOf(from, upper), centerOf(to, lower)];
        return (
          <path
            key={from + to}
            d={`M${top} 0C${top} 60 ${bottom} 40 ${bottom} 100`}
            vectorEffect="non-scaling-stroke"
            className={down ? "stroke-edge stroke-[1.5] [stroke-dasharray:5_5]" : "stroke-action"}
          />
        );
      })}
    </svg>
  );
}
