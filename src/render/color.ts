/** The `#rrggbb` colour that lies `share` of the way from one such colour to another. */
export function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((at) => {
    const start = Number.parseInt(from.slice(at, at + 2), 16);
    const end = Number.parseInt(to.slice(at, at + 2), 16);
    return Math.round(start + (end - start) * share);
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** Lighter for a positive amount and darker for a negative one, up to 1. Shadows lean to violet: black would muddy them. */
export function shade(color: string, amount: number): string {
  return mix(color, amount > 0 ? '#ffffff' : '#2a0838', Math.abs(amount));
}
