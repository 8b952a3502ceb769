import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { TUNES } from '../../audio/tunes/index.ts';
import { addKey } from '../../input/remap.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../model/settings.ts';
import { select } from '../selection.ts';
import { preferences, service } from '../shared.ts';
import './bb-backup.ts';
import './bb-key-list.ts';
import './bb-pad-list.ts';
import './bb-theme-picker.ts';
import { choice, group, note, slider, switchRow, toggle } from './fields.ts';
import { renderInstallHelp } from './install-help.ts';
import { MenuDialog } from './menu-dialog.ts';
import { PACE_NAMES } from './names.ts';

const FOLK_CREDIT = '“Korobeiniki” é uma canção popular russa, em domínio público, em arranjo feito para este jogo.';

const milliseconds = (value: number): string => `${value} ms`;
const percent = (value: number): string => `${value}%`;
const volume = (value: number): string => (value === 0 ? 'desligado' : percent(value));
const times = (value: number): string => `${String(value / 100).replace('.', ',')}×`;

function folded(summary: string, content: TemplateResult): TemplateResult {
  return html`<details><summary>${summary}</summary>${content}</details>`;
}

function gameGroup({ pace }: Settings): TemplateResult {
  const speed = pace === 'original' ? 'Acelera depressa, com os pontos.' : 'Acelera aos poucos, a cada nível.';
  const when = pace === service.match.game.pace ? 'Cada ritmo tem seu recorde.' : 'Vale a partir da próxima partida.';
  return group('Jogo', choice('pace', 'Ritmo', PACE_NAMES, `${speed} ${when}`), toggle('ghost', 'Sombra da peça'));
}

function soundGroup(): TemplateResult {
  return group(
    'Som',
    TUNES.korobeiniki ? choice('tune', 'Música', { korobeiniki: 'Korobeiniki', baiao: 'Baião' }) : nothing,
    slider('musicVolume', 'Volume da música', volume),
    slider('effectsVolume', 'Volume dos efeitos', volume),
    toggle('muted', 'Sem som', 'O som só toca durante a partida. No iPhone, o modo silencioso também o desliga.'),
  );
}

function touchGroup(): TemplateResult {
  return group(
    'Toque',
    choice(
      'touch',
      'Jogar com',
      { both: 'Botões e gestos', buttons: 'Só botões', gestures: 'Só gestos' },
      'No tabuleiro: arraste para mover ou descer, toque para girar e deslize rápido para baixo para soltar.',
    ),
    choice('buttonOrder', 'Ordem dos botões', { standard: 'Padrão', thumbs: 'Dois polegares', mirrored: 'Espelhada' }),
    slider('sensitivity', 'Sensibilidade dos gestos', times),
    choice(
      'vibration',
      'Vibração',
      { off: 'Desligada', light: 'Leve', strong: 'Forte' },
      'vibrate' in navigator ? undefined : 'Este navegador não vibra.',
    ),
  );
}

function keysGroup({ keys }: Settings): TemplateResult {
  const zTurnsBack = keys.turnBack.includes('KeyZ');
  const swapZ = (): void =>
    preferences.change({ keys: addKey(keys, zTurnsBack ? 'turn' : 'turnBack', 'KeyZ').bindings });
  return group(
    'Teclado e controle',
    folded('Teclas', html`<bb-key-list></bb-key-list>`),
    switchRow('Z gira ao contrário', zTurnsBack, swapZ),
    folded('Botões do controle', html`<bb-pad-list></bb-pad-list>`),
    slider('repeatDelay', 'Espera para repetir', milliseconds),
    slider('repeatInterval', 'Intervalo da repetição', milliseconds),
    slider('deadZone', 'Zona morta do analógico', percent),
  );
}

function accessGroup(): TemplateResult {
  return group(
    'Acessibilidade',
    toggle('symbols', 'Símbolos nas peças', 'Um desenho para cada peça, para não depender das cores.'),
    choice('motion', 'Animações', { system: 'Como no sistema', reduced: 'Reduzidas', full: 'Completas' }),
  );
}

function aboutGroup(): TemplateResult {
  return group(
    'Sobre',
    html`<bb-backup></bb-backup>`,
    import.meta.env.MODE === 'single' ? nothing : folded('Como instalar', renderInstallHelp()),
    html`<div><b>Blocos de Bolso ${APP_VERSION}</b>${note(TUNES.korobeiniki && FOLK_CREDIT)}</div>`,
  );
}

@customElement('bb-settings')
export class BbSettings extends MenuDialog {
  protected readonly heading = 'Ajustes';
  private readonly settings = select(this, preferences, () => preferences.value);
  /** What a reset replaced, until the next change: one stray tap must not cost a whole remapping. */
  @state() private reset: { from: Settings; to: Settings } | undefined;

  protected renderBody(): unknown {
    const settings = this.settings();
    const undo = this.reset?.to === settings ? this.reset.from : undefined;
    return [
      gameGroup(settings),
      group('Visual', html`<bb-theme-picker></bb-theme-picker>`),
      soundGroup(),
      touchGroup(),
      keysGroup(settings),
      accessGroup(),
      aboutGroup(),
      html`
        <div>
          <div class="buttons">
            <button @click=${() => (undo ? preferences.change(undo) : this.restoreDefaults())}>${undo ? 'Desfazer a restauração' : 'Restaurar padrões'}</button>
          </div>
          <p class="status" role="status" .textContent=${undo ? 'Os ajustes voltaram ao padrão.' : ''}></p>
        </div>
      `,
    ];
  }

  private restoreDefaults(): void {
    const from = this.settings();
    preferences.change({ ...DEFAULT_SETTINGS, gestureHintSeen: from.gestureHintSeen });
    this.reset = { from, to: this.settings() };
  }
}
