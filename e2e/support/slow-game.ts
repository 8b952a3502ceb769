import { newLog } from '../../src/replay/log.ts';
import { gameWith, savedGameOf } from '../../tests/support/games.ts';
import { samplesAlong } from '../../tests/support/thumb/legs.ts';
import { pointOf } from './fingers.ts';
import { expect } from './test.ts';

/** A T near the top, in column 3, that has a second before it falls. */
export async function start(game, state = {}) {
  const saved = savedGameOf(gameWith({ pace: 'calm', deadline: 1000, at: { row: 1 }, ...state }), { log: newLog(1) });
  await game.open({ stored: { game: saved, settings: { motion: 'reduced', muted: true } } });
  await game.press('p');
}

/** Follows legs of [across, down, milliseconds] with real touches, and lifts. */
export async function stroke(game, from, legs, hertz = 40) {
  const { x, y } = await pointOf(from);
  const { moves, lift } = samplesAlong(legs, hertz);
  let time = 0;
  await game.fingers.down({ x, y });
  for (const sample of [...moves, lift]) {
    await game.tick(Math.round(sample.time) - time);
    time = Math.round(sample.time);
    if (sample !== lift) await game.fingers.move({ x: x + sample.x, y: y + sample.y });
  }
  await game.fingers.up();
}

export async function boardOf(game) {
  const { x, y, width } = await game.canvas.boundingBox();
  return { cell: width / 10, high: { x: x + width / 2, y: y + 120 }, margin: { x: x - 12, y: y + 300 } };
}

/** Pausing saves the game. */
export async function saved(game) {
  await game.press('p');
  const stored = await game.stored('game');
  await game.press('p');
  return stored.game;
}

export const isPaused = (game) => expect(game.overlayButton('Continuar')).toBeVisible();
