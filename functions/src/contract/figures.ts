const numberFormat = new Intl.NumberFormat("en-US");

export const formatNumber = (number: number) => numberFormat.format(number);

export const pluralise = (number: number, one: string, many = `${one}s`) =>
  `${formatNumber(number)} ${number === 1 ? one : many}`;
