import { expect, it } from 'vitest';
import { importText } from '../../src/features/backup/words.ts';

const NOTHING = {
  changed: [],
  unsaved: [],
  invalidSettings: 0,
  games: 0,
  replays: 0,
  waiting: 0,
  isCurrentAdvanced: false,
  heldSettings: {},
};
const games = (count) => ({ changed: ['finished-game', 'game-replay'], games: count, replays: count });

it.each([
  [
    { ...games(1), changed: ['records', 'finished-game', 'record-game', 'attempt', 'sent-link', 'settings'] },
    {},
    'Backup importado: recordes, ajustes, 1 partida e rodadas.',
  ],
  [games(1800), {}, 'Backup importado: 1.800 partidas.'],
  [
    { waiting: 2 },
    {},
    'Backup importado: 2 partidas em andamento. Para continuar, use “Voltar à minha partida”, na pausa.',
  ],
  [
    { isCurrentAdvanced: true },
    {},
    'Backup importado: 1 partida em andamento. A sua partida atual avançou até onde está no backup.',
  ],
  [{ changed: ['game-replay'], replays: 2 }, {}, 'Backup importado: 2 replays.'],
  [
    { changed: ['secret'], heldSettings: { theme: 'candy' } },
    {},
    'Você já tem todos os recordes e partidas deste backup. Onde os ajustes são diferentes, valem os deste aparelho.',
  ],
  [{}, {}, 'Você já tem todos os recordes e partidas deste backup. Nada foi alterado.'],
  [
    { ...games(3), unsaved: ['records', 'game-replay'] },
    {},
    'Backup importado em parte: 3 partidas. Não foi possível salvar recordes e replays: falta espaço ou permissão.',
  ],
  [
    games(2),
    { settings: 1, 'finished-game': 1, replay: 2, shelf: Number.POSITIVE_INFINITY },
    'Backup importado em parte: 2 partidas. Há um trecho danificado no arquivo: não foi possível ler ajustes, 1 partida, 2 replays e partidas em andamento.',
  ],
  [
    { changed: ['settings'], invalidSettings: 2 },
    {},
    'Backup importado: ajustes. Ajustes inválidos no arquivo, lidos como o padrão: 2.',
  ],
])('says what an import did, and what it did not (%#)', (imported, damage, text) => {
  expect(importText({ ...NOTHING, ...imported, damage: new Map(Object.entries(damage)) })).toBe(text);
});
