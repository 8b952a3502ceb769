import { ghostOf } from '../../src/engine/board.ts';

/** Ways for the bot to perform its plan with a person's uneven timing. */
export function humanStyles(seed) {
  let state = seed;
  const between = (least, most) => {
    state = (state * 48_271) % 2_147_483_647;
    return least + (state % (most - least + 1));
  };
  const steer = (commands) =>
    commands.slice(0, -1).map((command, index) => [index ? between(90, 260) : between(250, 800), command]);
  const descend = (game, gapOf) =>
    Array.from({ length: ghostOf(game.board, game.piece).row }, (_, row) => [gapOf(row), 'softDrop']);
  const drop = () => [between(160, 450), 'hardDrop'];
  return {
    tapping: (commands) => [...steer(commands), drop()],
    hesitating: (commands) => [...steer(['left', 'right', 'turn', 'turnBack', ...commands]), drop()],
    holding: (commands, game) => [
      ...steer(commands),
      ...descend(game, (row) => [between(150, 400), 120][row] ?? 40),
      drop(),
    ],
    flicking: (commands, game) => [
      ...steer(commands),
      ...descend(game, (row) => (row ? between(15, 18) : between(200, 500))).slice(0, 4),
      [between(5, 20), 'hardDrop'],
    ],
    dragging: (commands, game) => [
      ...steer(commands),
      ...descend(game, (row) => (row ? 17 * between(1, 3) - between(0, 1) : between(200, 500))),
      drop(),
    ],
  };
}
