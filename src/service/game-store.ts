import { batch, type Signal, signal } from '@preact/signals-core';
import { againstRecords, type OpenGames, start, undoableIn } from '../model/open-games.ts';
import { canWait, type SavedGame } from '../model/saved-game.ts';
import { OPEN_GAME, type OpenGame } from '../storage/saved-game.ts';
import type { Store } from '../storage/store.ts';
import type { Recorder } from './recorder.ts';

interface Launch {
  readonly deal: () => SavedGame;
  /** A finished game is loaded only if its result was on screen before a reload. */
  readonly wasOnScreen: (id: string) => boolean;
  /** Called when a game from storage has replaced the current one. */
  readonly onReplaced: () => void;
}

/** The one owner of the open games. All tabs share them, and the game that was saved last is the current one. */
export class GameStore {
  private readonly state: Signal<OpenGames>;
  /** The game that was saved last, as this tab last read or wrote it. */
  private lastSeen: SavedGame | undefined;

  constructor(
    private readonly store: Store,
    private readonly recorder: Recorder,
    private readonly launch: Launch,
  ) {
    const { latest, waitingBut } = this.read();
    const saved = latest?.saved;
    this.lastSeen = saved;
    if (saved) recorder.record(saved);
    const current = saved ? againstRecords(saved, recorder.records) : launch.deal();
    const games = { current, waiting: waitingBut(current.id), restarted: latest?.restarted };
    this.state = signal(current.game.over && !launch.wasOnScreen(current.id) ? start(games, launch.deal()) : games);
  }

  get value(): OpenGames {
    return this.state.value;
  }

  /** Whether the current game is the one in storage. One dealt at launch is not, until it is first saved. */
  get isSaved(): boolean {
    return this.lastSeen?.id === this.value.current.id;
  }

  /** Takes a move, which is not worth a write. */
  play(current: SavedGame): void {
    this.state.value = { ...this.value, current };
  }

  /** Reads, applies a transition, and writes and publishes what it gives. If that is the same value, it only reads. */
  update(transition: (games: OpenGames) => OpenGames = (games) => games): void {
    batch(() => {
      const before = this.followStorage();
      const after = transition(before);
      this.state.value = after === before ? before : this.write(before, after);
    });
  }

  private read(): { latest: OpenGame | undefined; waitingBut: (id: string) => SavedGame[] } {
    const collection = this.store.of(OPEN_GAME);
    collection.refresh();
    this.recorder.reload();
    const newestFirst = collection.all
      .filter(({ saved }) => saved)
      .sort((a, b) => b.order - a.order || (b.saved?.savedAt ?? 0) - (a.saved?.savedAt ?? 0) || (a.id < b.id ? 1 : -1));
    return {
      latest: newestFirst.find(({ order }) => order > 0),
      waitingBut: (id) => newestFirst.flatMap(({ saved }) => (saved && saved.id !== id && canWait(saved) ? saved : [])),
    };
  }

  /** Another tab, the database or an import may have brought another game, or a later state of this one. */
  private followStorage(): OpenGames {
    const { latest, waitingBut } = this.read();
    let games = this.value;
    if (latest?.saved && latest.saved !== this.lastSeen) {
      games = { current: latest.saved, waiting: games.waiting, restarted: latest.restarted };
      this.lastSeen = latest.saved;
      this.launch.onReplaced();
      if (!latest.saved.game.over) this.recorder.record(latest.saved);
    }
    const [current, waiting] = [againstRecords(games.current, this.recorder.records), waitingBut(games.current.id)];
    const isSameList =
      waiting.length === games.waiting.length && waiting.every((each, at) => each === games.waiting[at]);
    return current === games.current && isSameList
      ? games
      : { ...games, current, waiting: isSameList ? games.waiting : waiting };
  }

  /** A game is closed only after its successor is written, so a page that is killed in between has both. */
  private write(before: OpenGames, after: OpenGames): OpenGames {
    const { store, recorder } = this;
    const collection = store.of(OPEN_GAME);
    const save = (game: SavedGame, restarted?: SavedGame): SavedGame => {
      const [{ id }, order, known] = [game, store.nextOrder(), collection.get(game.id)];
      const revision = known?.saved ? known.revision : Math.max(order, (known?.revision ?? 0) + 1);
      const saved = { ...againstRecords(game, recorder.records), savedAt: Date.now() };
      collection.add({ id, order, revision, saved, restarted });
      this.lastSeen = collection.get(id)?.saved;
      return saved;
    };

    const isReplaced = after.current.id !== before.current.id;
    if (isReplaced) recorder.record(before.current);
    if (after.waiting.includes(before.current)) save(before.current);
    const current = save(after.current, undoableIn(after));
    recorder.raiseRecord(current);

    const kept = new Set([current, ...after.waiting].map(({ id }) => id));
    for (const { id, revision, saved } of collection.all) {
      if (!saved || kept.has(id)) continue;
      recorder.keepIfRecord(id === before.current.id ? before.current : saved);
      collection.add({ id, order: 0, revision: revision + 1 });
    }
    // What was closed may have left room for what was refused.
    for (const each of store.collections) if (!each.kind.isExpendable) each.retry();
    return {
      ...after,
      current,
      waiting: after.waiting === before.waiting ? after.waiting : this.read().waitingBut(current.id),
    };
  }
}
