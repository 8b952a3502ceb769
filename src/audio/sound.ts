import { speedStep } from '../engine/rules.ts';
import { inDanger } from '../model/stack.ts';
import { type Observable, watch } from '../service/emitter.ts';
import type { EventBatch } from '../service/event-batch.ts';
import type { GameService } from '../service/game-service.ts';
import type { Preferences } from '../service/preferences.ts';
import { cuesFor } from './cues.ts';
import { Music } from './music.ts';
import { Output } from './output.ts';
import { SoundPreview } from './preview.ts';
import { tempoAt } from './sequencer.ts';
import { tuneNamed } from './tunes/index.ts';

// A finger going down does not unlock audio; lifting it does. Screen readers send only the click.
const UNLOCKING_EVENTS = ['keydown', 'pointerup', 'touchend', 'click'] as const;

/** Calls back on each user gesture that may unlock audio. `presses` covers gamepads, which send no events. */
function onGesture(presses: Observable, callback: () => void): void {
  // Not every key activates a page (Esc does not), and browsers differ on gamepads. Older ones cannot be asked.
  const isActivated = (): boolean | undefined => navigator.userActivation?.hasBeenActive;
  for (const type of UNLOCKING_EVENTS) {
    addEventListener(type, () => isActivated() !== false && callback(), { capture: true, passive: true });
  }
  presses.subscribe(() => isActivated() && callback());
}

/** Plays the sound of the game on screen. It only listens, so the game is the same with or without it. */
export function startSound(service: GameService, preferences: Preferences, presses: Observable): void {
  const music = new Music(() => tempoAt(speedStep(service.game), service.game.pace));
  const preview = new SoundPreview(update);
  let output: Output | undefined;
  /** Each gesture allows one attempt to open a context, now or when there is something to play. */
  let mayOpen = false;

  function isAudible(): boolean {
    const { muted, musicVolume, effectsVolume } = preferences.value;
    return !muted && musicVolume + effectsVolume > 0 && document.visibilityState === 'visible';
  }

  /** The end of a game stops time, but its last sounds play out. */
  function effectsMayPlay(): boolean {
    const hasReason = service.running || service.game.over || preview.subject === 'effects';
    return isAudible() && preferences.value.effectsVolume > 0 && hasReason;
  }

  /** Syncs the sound with the game, the settings and the page, whichever of them changed. */
  function update(): void {
    const settings = preferences.value;
    const playing = isAudible() && service.running;
    if (playing || !isAudible()) preview.end();
    const needed = playing || !!preview.subject;
    if (needed && mayOpen && !output) {
      mayOpen = false;
      output = Output.open(settings, update);
    }
    if (playing && output?.running && settings.musicVolume > 0) music.play(output.mixer, tuneNamed(settings.tune));
    else music.pause();
    music.warn(inDanger(service.game.board));
    preview.playOn(output, settings);
    if (!output) return;

    output.checkClock();
    output.mixer.setVolumes(settings);
    if (!effectsMayPlay() || !output.running) output.effects.silence();
    // Suspending in the middle of a wave would click. The last voice to end calls back, so the wait needs no timer.
    output.setAwake(needed || (output.running && !output.mixer.idle));
  }

  function handleEvents(batch: EventBatch): void {
    // Phrases that are still queued are stale by now.
    if (batch.replaced || batch.ended) output?.effects.silence();
    // Only a new game arrives already playing. Seeks come many times a second, and leave the tune alone.
    if (batch.replaced && service.phase === 'playing') music.rewind();
    if (output?.running && effectsMayPlay()) {
      for (const cue of cuesFor(batch, preferences.value.theme)) output.effects.play(...cue);
    }
    update();
  }

  function unlock(): void {
    mayOpen = true;
    if (output?.dead) {
      output.close();
      output = undefined;
    }
    if (output?.running) return;
    output?.retry();
    update();
  }

  service.subscribe(handleEvents);
  watch(() => preferences.value, update);
  preferences.subscribe((changes) => preview.start(changes));
  document.addEventListener('visibilitychange', update);
  onGesture(presses, unlock);
}
