import { reviewOf, summarize } from '../../src/analysis/review.ts';
import { spawn } from '../../src/engine/piece.ts';
import { encode } from '../../src/replay/code.ts';
import { modelledGame, PLAYERS } from '../../tests/support/players.ts';
import { storedHistory } from '../../tests/support/results.ts';
import { pointOf } from '../support/fingers.ts';
import { BUTTON_NAMES, KEYS } from '../support/game-page.ts';
import { atSizes, boxOf } from '../support/layout.ts';
import { PAD, SimulatedPad } from '../support/pad.ts';
import { expect, test } from '../support/test.ts';

const settings = { motion: 'reduced', muted: true, gestureHintSeen: true };
const { saved, replay } = modelledGame(PLAYERS.slipping, 1);
const review = reviewOf(replay);
const [worst] = review.mistakes;
const LESSON = `Onde complicou: peça ${worst.number}`;

/** The commands that put the piece of the costliest mistake in its better place. */
const shift = worst.better.column - spawn(worst.better.kind).column;
const SOLUTION = [
  ...Array(worst.better.turns).fill('turn'),
  ...Array(Math.abs(shift)).fill(shift < 0 ? 'left' : 'right'),
  'hardDrop',
];

/** A reload shows the result that the tab had. */
async function openResult(game) {
  await game.open({ stored: { settings } });
  await game.page.addInitScript(
    (finished) => {
      if (sessionStorage.finished) return;
      sessionStorage.finished = true;
      sessionStorage.setItem('blocos-de-bolso:result', finished.id);
      for (const key of ['game', `finished:${finished.id}`]) {
        localStorage.setItem(`blocos-de-bolso:${key}`, JSON.stringify({ version: 1, data: finished }));
      }
    },
    { ...saved, savedAt: Date.parse('2026-12-25T12:02:00-03:00') },
  );
  await game.reload();
  await game.tick(1500);
}

async function startTrial(game) {
  await openResult(game);
  await expect(game.figure('lesson')).toHaveText(LESSON);
  await game.figure('lesson').click();
  await game.tick(400);
  await game.dialog.getByRole('button', { name: 'Tente você' }).click();
  await game.tick(400);
}

const title = (game) => game.dialog.getByRole('heading', { level: 3 });

test('the worker reviews a finished game, and the history keeps its accuracy', async ({ game }) => {
  await openResult(game);
  await expect(game.figure('lesson')).toHaveText(LESSON);
  await expect(game.figure('accuracy')).toHaveText(`Precisão ${review.summary.accuracy}`);
  expect((await game.stored('finished'))[0].review).toEqual(review.summary);
});

test('the result does not wait for the review, and nothing moves when it comes @layouts', async ({ game, page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    const released = new Promise((resolve) => addEventListener('release', resolve));
    Worker.prototype.postMessage = async function (...message) {
      await released;
      postMessage.apply(this, message);
    };
  });
  await openResult(game);
  await expect(game.overlay).toContainText('Analisando a partida…');
  await expect(game.overlayButton('Jogar novamente')).toBeEnabled();
  const places = () => Promise.all(['Jogar novamente', 'Estatísticas'].map((name) => boxOf(game.overlayButton(name))));
  const before = await places();
  await page.evaluate(() => dispatchEvent(new Event('release')));
  await expect(game.figure('lesson')).toHaveText(LESSON);
  expect(await places()).toEqual(before);
});

for (const [failure, event] of [
  ['cannot start', 'error'],
  ['never answers', 'nothing'],
]) {
  test(`the chart and the replay are still there when the worker ${failure}`, async ({ game, page }) => {
    await page.addInitScript((type) => {
      window.Worker = class extends EventTarget {
        postMessage() {
          this.dispatchEvent(new Event(type));
        }
        terminate() {}
      };
    }, event);
    await openResult(game);
    await game.tick(31_000);
    await expect(game.figure('lesson')).toContainText('Não foi possível analisar.');
    await game.figure('lesson').click();
    await game.tick(31_000);
    await expect(title(game)).toHaveText('Não foi possível analisar');
    await expect(game.dialog.locator('polyline')).toBeVisible();
    await game.dialog.getByRole('button', { name: 'Rever' }).click();
    await game.tick(3000);
    await expect(game.figure('score')).not.toHaveText('0');
  });
}

test('the whole review fits the screen, from a small phone up', async ({ game, page }) => {
  await openResult(game);
  await game.figure('lesson').click();
  await expect(game.dialog.getByRole('button', { name: 'Tente você' })).toBeVisible();
  for (const size of ['320x568', '360x640', '568x320', '844x390', '1280x720']) {
    const [width, height] = size.split('x').map(Number);
    await page.setViewportSize({ width, height });
    for (const part of await game.dialog.locator('button, .overview, .words, bb-static-board').all()) {
      await expect(part, size).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test('“Tente você” takes the keys, and Esc leaves one step at a time', async ({ game, page }) => {
  await startTrial(game);
  // Thinking is not the worker failing to answer.
  await game.tick(60_000);
  await game.press(...SOLUTION.map((command) => KEYS[command]));
  await expect(title(game)).toHaveText('Isso mesmo!');
  await expect(game.dialog.getByRole('button', { name: 'Próximo' })).toBeFocused();
  await game.press('Enter', 'Enter');
  await expect(title(game)).toHaveText('Tente você');
  await game.press('Escape');
  await expect(game.dialog.getByRole('button', { name: 'Tente você' })).toBeFocused();
  await game.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(game.figure('lesson')).toBeFocused();
});

test('“Tente você” takes the touch buttons, which all fit on the screen @layouts', async ({ game }) => {
  await startTrial(game);
  for (const button of await game.dialog.getByRole('button').all())
    await expect(button).toBeInViewport({ ratio: 0.99 });
  for (const command of SOLUTION) {
    await game.fingers.tap(game.dialog.getByRole('button', { name: BUTTON_NAMES[command], exact: true }));
  }
  await expect(title(game)).toHaveText('Isso mesmo!');
});

test('“Tente você” keeps its buttons in view on small screens, and with large text', async ({ game, page }) => {
  await startTrial(game);
  for (const textSize of ['100%', '150%']) {
    await page.evaluate((size) => document.documentElement.style.setProperty('font-size', size), textSize);
    await atSizes(
      page,
      [
        [240, 427],
        [320, 480],
        [360, 320],
        [568, 320],
        [1024, 768],
      ],
      async ({ expect }) => {
        for (const name of ['Soltar', 'Girar', 'Fechar']) {
          await expect(game.dialog.getByRole('button', { name })).toBeInViewport({ ratio: 0.99, timeout: 1000 });
        }
      },
    );
  }
});

test('“Tente você” takes gestures, and repeats a held key', async ({ game, page }) => {
  await startTrial(game);
  const board = game.dialog.getByRole('img', { name: /^Altura das colunas/ });
  const { x, y } = await pointOf(board);
  const { width } = await board.boundingBox();
  await game.fingers.down({ x, y });
  for (let step = 1; step <= 6; step++) {
    await game.tick(40);
    await game.fingers.move({ x: x - (step * width) / 10, y });
  }
  await game.fingers.up();
  await expect(board).toHaveAccessibleName(/Peça \w: colunas? 1\b/);
  await page.keyboard.down('ArrowRight');
  await game.tick(1000);
  await expect(board).toHaveAccessibleName(/Peça \w: colunas? (\d \w )?10,/);
});

test('a gamepad goes from the result through a trial, into the replay, and on to the same pieces', async ({
  game,
  page,
}) => {
  const pad = new SimulatedPad(game);
  const buttons = { turn: PAD.a, left: PAD.left, right: PAD.right, hardDrop: PAD.up };
  await openResult(game);
  await expect(game.figure('lesson')).toHaveText(LESSON);
  await pad.plug();
  await pad.tap(PAD.up, PAD.a, PAD.a, ...SOLUTION.map((command) => buttons[command]));
  await expect(title(game)).toHaveText('Isso mesmo!');

  await pad.tap(PAD.right, PAD.a);
  await expect(page.getByText('Em verde, um lugar melhor')).toBeVisible();
  await pad.tap(PAD.b);
  await expect(game.dialog.getByRole('button', { name: 'Ver na partida' })).toBeFocused();

  await pad.tap(PAD.left, PAD.a);
  for (const _ of review.mistakes.slice(1)) await pad.tap(PAD.right, PAD.a, PAD.a);
  await expect(title(game)).toHaveText('A melhor jogada');
  await pad.tap(PAD.a);
  await expect(page.locator('main')).toHaveAttribute('data-phase', 'playing');
  expect((await game.stored('game')).log.seed).toBe(replay.seed);
});

test("a friend's replay has the same button, marks its moments and shows the better place at each", async ({
  game,
  page,
}) => {
  await game.open({ stored: { settings }, suffix: `#${encode(replay)}` });
  await expect(game.figure('lesson')).toHaveText(LESSON);
  await expect(page.getByRole('img', { name: /^Marcas/ }).locator('circle')).toHaveCount(review.mistakes.length + 1);
  const hint = page.getByText('Em verde, um lugar melhor');
  await expect(hint).toHaveCount(0);
  for (const { time } of review.mistakes) {
    await page.getByLabel('Posição').fill(String(Math.floor(time / 1000)));
    await expect(hint).toBeVisible();
  }
  await game.figure('lesson').click();
  await expect(game.dialog.getByRole('button', { name: 'Tente você' })).toBeVisible();
  expect(await game.stored('finished')).toEqual([]);
});

test('a replay that was opened from the statistics goes back to them after a reload', async ({ game, page }) => {
  await openResult(game);
  await game.openMenu('Estatísticas');
  await game.dialog
    .getByRole('button', { name: /^Rever/ })
    .first()
    .click();
  await expect(page.getByLabel('Posição')).toBeVisible();
  await game.reload();
  await page.getByRole('button', { name: 'Voltar', exact: true }).click();
  await expect(page.getByRole('dialog', { name: 'Estatísticas' })).toBeVisible();
});

test('Back leads from a replay to the review that opened it, and from there to the replay as it was', async ({
  game,
  page,
}) => {
  await game.open({ stored: { settings }, suffix: `#${encode(replay)}` });
  await expect(game.figure('lesson')).toHaveText(LESSON);
  const position = page.getByRole('slider', { name: 'Posição' });
  await page.getByLabel('Pausar o replay').click();
  await position.fill('20');
  const picture = await game.picture();
  await game.watchReplay();
  await expect(game.figure('lesson')).toBeHidden();
  await position.fill('5');

  await game.press('Escape');
  await expect(game.dialog.getByRole('button', { name: 'Rever' })).toBeFocused();
  await game.press('Escape');
  await expect(game.figure('lesson')).toBeFocused();
  await expect(position).toHaveValue('20');
  await game.tick(100);
  expect(await game.picture()).toEqual(picture);
});

test("the habit's card leads to its latest mistakes, and to the controls", async ({ game, page }) => {
  const played = [6, 7, 8, 9, 10].map((seed) => modelledGame(PLAYERS.slipping, seed));
  const { games, ...history } = storedHistory(played.map(() => ({})));
  const reviewed = games.map((entry, index) => ({ ...entry, review: summarize(played[index].replay) }));
  const replays = games.map(({ id }, index) => [
    `replay:${id}`,
    JSON.stringify({ version: 1, data: encode(played[index].replay) }),
  ]);
  await game.open({ stored: { settings, history: { ...history, games: reviewed }, ...Object.fromEntries(replays) } });
  await game.openMenu('Estatísticas');
  await game.tick(500);
  const card = game.figure('habit');
  await card.getByRole('button', { name: 'Tente você' }).click();
  const moments = page
    .getByRole('dialog', { name: 'Revisão' })
    .getByRole('button', { name: /^Peça \d+: Foi por pouco/ });
  await expect(moments).toHaveCount(3);
  await game.tick(500);
  await game.dialog.getByRole('button', { name: 'Tente você' }).click();
  await expect(title(game)).toHaveText('Tente você');
  await game.press('Escape', 'Escape');
  await expect(card.getByRole('button', { name: 'Tente você' })).toBeFocused();

  await game.tick(500);
  await card.getByRole('button', { name: 'Ajustar os controles' }).click();
  await expect(game.dialog.getByRole('heading', { name: 'Toque' })).toBeInViewport();
  await expect(game.dialog.getByRole('radio', { name: 'Botões e gestos' })).toBeFocused();
});
