import { nothing, svg } from 'lit';

/** In hundredths of the chart, from its top left corner. */
export type Point = readonly [x: number, y: number];

/** The part of a chart that stretches with it, drawn in hundredths. */
export function stretched(lines: unknown): unknown {
  return svg`<svg viewBox="0 0 100 100" preserveAspectRatio="none" overflow="visible">${lines}</svg>`;
}

/** Goes outside the stretched part, so that it stays round. */
export function dot(style: string, radius: number, point: Point | undefined): unknown {
  return point ? svg`<circle class=${style} r=${radius} cx="${point[0]}%" cy="${point[1]}%" />` : nothing;
}
