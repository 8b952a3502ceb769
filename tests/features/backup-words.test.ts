import { expect, it } from 'vitest';
import { importText } from '../../src/features/backup/words.ts';

const NO_REPLAYS = { added: 0, refused: 0 };
const NOTHING = {
  stored: [],
  refused: [],
  games: { added: 0, unlisted: 0 },
  unfinished: 0,
  replays: NO_REPLAYS,
  heldSettings: {},
};
const SOUND = { parts: [], games: 0, replays: 0, settings: 0 };
const games = (added, unlisted = 0) => ({ stored: ['history'], games: { added, unlisted } });
const NO_ROOM = 'falta espaço ou permissão, ou o jogo precisa ser atualizado.';

it.each([
  [
    { ...games(1), stored: ['records', 'settings', 'history', 'record-scores', 'rounds', 'sent'] },
    {},
    'Backup importado: recordes, ajustes, 1 partida e rodadas.',
  ],
  [
    games(1800, 1300),
    {},
    'Backup importado: 1.800 partidas. A lista guarda as últimas 500 e as melhores: 1.300 entram só nos totais.',
  ],
  [
    { stored: ['game', 'shelf'], unfinished: 2 },
    {},
    'Backup importado: 2 partidas em andamento. Para continuar, use “Voltar à minha partida”, na pausa.',
  ],
  [{ replays: { ...NO_REPLAYS, added: 2 } }, {}, 'Backup importado: 2 replays.'],
  [
    { heldSettings: { theme: 'candy' } },
    {},
    'Você já tem todos os recordes e partidas deste backup. Nada foi alterado. Onde os ajustes são diferentes, valem os deste aparelho.',
  ],
  [
    { ...games(3), replays: { added: 1, refused: 2 } },
    {},
    `Backup importado em parte: 3 partidas. Não foi possível salvar 2 replays: ${NO_ROOM}`,
  ],
  [
    { refused: ['records', 'history'] },
    {},
    `Não foi possível salvar recordes e partidas: ${NO_ROOM} Nada foi alterado.`,
  ],
  [
    games(3, 1),
    { parts: ['settings'], games: 1, replays: 1 },
    'Backup importado em parte: 2 partidas. Há um trecho danificado no arquivo: não foi possível ler ajustes, 1 partida e 1 replay.',
  ],
  [
    { stored: ['settings'] },
    { settings: 2 },
    'Backup importado: ajustes. Ajustes inválidos no arquivo, lidos como o padrão: 2.',
  ],
])('says what an import did, and what it did not (%#)', (imported, damage, text) => {
  expect(importText({ ...NOTHING, ...imported }, { ...SOUND, ...damage })).toBe(text);
});
