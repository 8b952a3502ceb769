import { linkFor } from '../../src/model/season/outgoing.ts';
import { encodeLink } from '../../src/replay/round-link.ts';
import { drawTable, KEY, readLink } from './rounds.ts';
import { lose, openTab, withData } from './tab.ts';

/** A tab with its second script, and the steps of a round as the screens take them. */
export function openPhone(nickname, storage) {
  const tab = withData(openTab(storage));
  const { rounds, service, backups } = tab;
  if (nickname) tab.preferences.change({ nickname });
  return {
    ...tab,
    table: (key = KEY) => drawTable(rounds.round(key).leaderboard),
    open: (...links) => rounds.open(links),

    /** With seed 1, dropping every piece where it spawns makes 198 points, and each that is moved aside adds some. */
    play(asidePieces = 0, key = KEY) {
      rounds.play(key);
      for (const side of ['left', 'right', 'left', 'right'].slice(0, asidePieces)) {
        for (let column = 0; column < 4; column++) service.command(side);
        service.command('hardDrop');
      }
      lose(service);
      return service.game.score;
    },

    /** A game that is in no round, and happens to get seed 1. */
    loseFreshGame() {
      crypto.getRandomValues.mockImplementationOnce((array) => array.fill(1));
      service.start();
      lose(service);
    },

    async send(key = KEY, sentAs = rounds.round(key).season.own.nickname) {
      const round = rounds.round(key);
      const season = rounds.asSent(round.season, sentAs);
      const link = linkFor(season, await rounds.games.ownPlacements(round));
      rounds.markSent(season);
      return readLink(encodeLink(link));
    },

    export: async () => (await backups.export()).join(''),
    import: (text) => backups.import(text),
  };
}
