import { formatNumber } from "../../functions/src/contract/figures";

/** Reports at each tenth, which reads well on a terminal and in a log. */
export function progress(verb: string, total: number) {
  let done = 0;
  const tenth = () => Math.floor((done * 10) / total);
  return (count = 1) => {
    const before = tenth();
    done += count;
    if (tenth() > before) console.log(`${verb} ${formatNumber(done)} of ${formatNumber(total)}`);
  };
}
