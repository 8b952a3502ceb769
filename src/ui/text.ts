/** 1234 as "1.234". By hand, because starting `Intl` would delay the first piece on a slow phone. */
export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, '.');
}

/** The noun as it goes with that number: "ponto", "pontos". */
export function nounFor(value: number, noun: string): string {
  return value === 1 ? noun : `${noun}s`;
}

/** "1 ponto", "1.234 pontos". */
export function countOf(value: number, noun: string): string {
  return `${formatNumber(value)} ${nounFor(value, noun)}`;
}

/** "+340", "-1.200", "0". */
export function formatChange(value: number): string {
  return `${value > 0 ? '+' : ''}${formatNumber(value)}`;
}
