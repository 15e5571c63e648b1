export const counted = (count: number, one = "message") =>
  `${count.toLocaleString("en-US")} ${one}${count === 1 ? "" : "s"}`;
