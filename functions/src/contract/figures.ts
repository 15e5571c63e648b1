const numberFormat = new Intl.NumberFormat("en-US");

export const figure = (number: number) => numberFormat.format(number);

export const counted = (number: number, one: string, many = `${one}s`) =>
  `${figure(number)} ${number === 1 ? one : many}`;
