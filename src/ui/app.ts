import { faultOf } from '../model/input-error.ts';
import { BUILT_IN_PATTERNS } from '../model/rotation/built-in-patterns.ts';
import { STANDARD_GROUPS } from '../model/traffic-jam/traffic-jam.ts';
import { requestedPlace, showPlace } from '../platform/address-bar.ts';
import type { Solver } from '../play/coach.ts';
import { type GameId, gameIdOf, lastPlace, rememberPlace } from '../play/last-place.ts';
import type { Place, RotationPlace, TrafficJamPlace } from '../play/place.ts';
import { RotationGame } from '../play/rotation-game.ts';
import { Saves, type Store } from '../play/saves.ts';
import { settingsOf } from '../play/settings.ts';
import { SHELVES } from '../play/shelves.ts';
import { TrafficJamGame } from '../play/traffic-jam-game.ts';
import { applyTheme, systemIsDark } from './appearance.ts';
import type { AppletContext } from './applet.ts';
import type { Stage } from './canvas/stage.ts';
import { GradualInsanity } from './dots/gradual-insanity.ts';
import { listenForKeys } from './keys.ts';
import { TrafficJamApplet } from './river/traffic-jam-applet.ts';
import { AlertBar } from './widgets/alert-bar.ts';
import { Header } from './widgets/header.ts';

const FIRST_PLACES: Record<GameId, Place> = {
  'gradual-insanity': { kind: 'pattern', id: BUILT_IN_PATTERNS[0].id },
  'traffic-jam': { kind: 'traffic-jam', groups: STANDARD_GROUPS, aids: false },
};

/** The page: it hosts one applet at a time, and connects it to the address bar, the keys and other tabs. */
export class App implements AppletContext {
  readonly saves: Saves;
  readonly #alerts = new AlertBar(() => this.#applet?.focusBoard());
  readonly #header: Header;
  #dots?: GradualInsanity;
  #river?: TrafficJamApplet;
  #applet?: GradualInsanity | TrafficJamApplet;
  #linkFault?: string;

  constructor(
    readonly stage: Stage,
    store: Store,
    private readonly solver: Solver,
  ) {
    this.saves = new Saves(store, (trouble) => this.#alerts.show(trouble));
    this.#header = new Header(stage, {
      pick: (game) => this.#resume(game, 'push'),
      help: () => this.#showHelp(),
      more: () => this.#applet?.showMore(),
    });
  }

  start(page: HTMLElement): void {
    this.stage.element.append(this.#header.element, this.#alerts.element);
    applyTheme(settingsOf(this.saves).theme, this.stage);
    this.#followAddress();
    page.append(this.stage.element);
    this.stage.draw();

    addEventListener('popstate', () => this.#followAddress());
    listenForKeys({
      undo: () => this.#applet?.undo(),
      redo: () => this.#applet?.redo(),
      hint: () => this.#applet?.hint(),
      scramble: () => this.#applet?.scramble(),
      help: () => this.#showHelp(),
      board: () => this.#applet?.focusBoard(),
    });
    addEventListener('storage', () => this.#mirrorSaves());
    systemIsDark.addEventListener('change', () => this.refresh());
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) this.refresh();
      this.#applet?.setVisible(!document.hidden);
    });
  }

  go(place: Place): void {
    this.#visit(place, 'push');
  }

  refresh(): void {
    this.#mirrorSaves();
    this.#applet?.game.prepare();
  }

  withModule<Module>(loading: Promise<Module>, use: (module: Module) => void): void {
    loading.then(use, () =>
      this.#alerts.show('That part of the game could not be loaded. Reconnect, and reload.'),
    );
  }

  /** Reads everything once, so that the player hears of damage now and not at some later click. */
  checkSaves(): void {
    for (const shelf of SHELVES) this.saves.list(shelf);
  }

  #mirrorSaves(): void {
    applyTheme(settingsOf(this.saves).theme, this.stage);
    if (!this.#applet) return;
    const { place, isStale } = this.#applet.game;
    if (!isStale) this.#applet.paint();
    else if (faultOf(() => this.#open(place))) this.go(FIRST_PLACES[gameIdOf(place)]);
  }

  #followAddress(): void {
    for (const frame of document.querySelectorAll('dialog')) frame.close();
    const fault = faultOf(() => {
      const place = requestedPlace();
      if (place) this.#visit(place, location.hash ? 'keep' : 'replace');
      else this.#resume('latest', 'replace');
    });
    if (!fault) return;
    // A link that fails stays in the address bar, where it can be mended.
    if (!this.#applet) this.#resume('latest', 'keep');
    this.#alerts.withdraw(this.#linkFault);
    this.#linkFault = `That link cannot be opened. ${fault}`;
    this.#alerts.show(this.#linkFault);
  }

  /** Goes back to where the player was. That pattern may have been deleted since. */
  #resume(game: GameId | 'latest', how: Showing): void {
    if (this.#applet && gameIdOf(this.#applet.game.place) === game) return;
    const first = FIRST_PLACES[game === 'latest' ? 'gradual-insanity' : game];
    if (faultOf(() => this.#visit(lastPlace(this.saves, game) ?? first, how))) this.#visit(first, how);
  }

  #visit(place: Place, how: Showing): void {
    this.#open(place);
    this.#applet?.game.prepare();
    if (how !== 'keep') showPlace(place, how);
    rememberPlace(this.saves, place);
    this.#alerts.withdraw(this.#linkFault);
  }

  /** Throws, before anything has changed, if there is no such place. */
  #open(place: Place): void {
    const previous = this.#applet;
    // This saves the time played, which the new game may be about to read.
    previous?.setVisible(false);
    try {
      this.#applet = place.kind === 'traffic-jam' ? this.#openRiver(place) : this.#openDots(place);
    } finally {
      this.#applet?.setVisible(!document.hidden);
    }
    if (this.#applet === previous) return;
    const hadFocus = previous?.element.contains(document.activeElement);
    previous?.element.remove();
    this.stage.element.append(this.#applet.element);
    if (hadFocus) this.#applet.focusBoard();
    this.#header.show(gameIdOf(place));
    if (previous) this.stage.draw();
  }

  #openDots(place: RotationPlace): GradualInsanity {
    const game = new RotationGame(this.saves, this.solver, place);
    this.#applet?.stop();
    this.#dots ??= new GradualInsanity(this, game).init();
    this.#dots.start(game);
    return this.#dots;
  }

  #openRiver(place: TrafficJamPlace): TrafficJamApplet {
    const game = new TrafficJamGame(this.saves, place);
    this.#applet?.stop();
    this.#river ??= new TrafficJamApplet(this, game).init();
    this.#river.start(game);
    return this.#river;
  }

  #showHelp(): void {
    const place = this.#applet?.game.place;
    if (place)
      this.withModule(import('./frames/help-frame.ts'), ({ HelpFrame }) => new HelpFrame(place).show());
  }
}

/** What becomes of the address bar: a new step in the history, the same step, or no change. */
type Showing = 'push' | 'replace' | 'keep';
