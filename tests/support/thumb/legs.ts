/** The samples of straight legs of [across, down, milliseconds], after a first one at zero. No rate gives only corners. */
export function samplesAlong(legs, hertz) {
  let at = { x: 0, y: 0, time: 0 };
  const moves = legs.flatMap(([across, down, ms]) => {
    const from = at;
    const count = hertz ? Math.ceil((ms * hertz) / 1000) : 1;
    const after = (share) => ({ x: from.x + across * share, y: from.y + down * share, time: from.time + ms * share });
    at = after(1);
    // A finger that keeps still sends no events.
    return across || down ? Array.from({ length: count }, (_, index) => after((index + 1) / count)) : [];
  });
  return { moves, lift: at };
}
