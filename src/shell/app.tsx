import { render } from 'preact';
import { Controller } from '../core/controller.ts';
import { followOtherTabs, tidySaves } from '../core/housekeeping.ts';
import type { Puzzle } from '../core/level.ts';
import { timesEachMove } from '../core/mode.ts';
import { isNewcomer } from '../core/newcomer.ts';
import { isFirstTime } from '../core/notices.ts';
import type { Services } from '../core/services.ts';
import { chosen } from '../core/settings.ts';
import type { Snapshot } from '../core/snapshot.ts';
import { block } from '../platform/dom.ts';
import { askToPersist, forgetsIdleSites, hasHomeScreen } from '../platform/local-store.ts';
import { CANNOT_SAVE, Saves, type Store } from '../storage/saves.ts';
import { AddressFollower } from './address-follower.ts';
import { Appearance } from './appearance.ts';
import { Stage } from './canvas/stage.ts';
import { THEME } from './canvas/theme.ts';
import type { AlbumPage, Catalogues, OpenFrame, Page, TransferFrames, Way } from './frames/page.ts';
import { Header, MessageBar, Messages } from './header.tsx';
import { guardAgainstDoubleTaps } from './input/double-tap.ts';
import { listenForKeys } from './input/keys.ts';
import { CANNOT_LOAD, LoadFailures } from './load-failures.ts';
import { SceneHost, type Screens } from './scene-host.ts';
import { Button, Tab } from './widgets/elements.tsx';

const NEW_VERSION = 'A new version is ready.';
const SAFARI_FORGETS =
  'Safari forgets sites that go unvisited for a week. To be safe, use Back up in Settings, or keep your stars and streak in a link with Move to another device.';
const HOME_SCREEN =
  'A copy on the Home Screen is not forgotten, but it starts empty: paste that link into it.';

/** The page. It hands each snapshot to its parts, and connects the controller to the browser's events. */
export class App implements Page {
  readonly controller: Controller;
  hasNeverMoved: boolean;
  readonly #top = block('embedded');
  readonly #stage: Stage;
  readonly #appearance: Appearance;
  readonly #alerts = new Messages(() => this.#paintTop());
  readonly #notices = new Messages(() => this.#paintTop());
  readonly #host: SceneHost;
  readonly #address: AddressFollower;
  readonly #failures: LoadFailures;
  #snapshot?: Snapshot;
  /** Whether the player has been told that the scene's code is missing, since they last asked for a scene. */
  #hasToldOfScene = false;
  #frame?: OpenFrame;
  #update?: { readonly take: () => void; isAnnounced: boolean };
  #hasSomethingToLose = false;

  /** `shown` resolves once the first board is on the screen. */
  constructor(
    private readonly puzzles: readonly Puzzle[],
    private readonly screens: Screens,
    store: Store,
    services: Omit<Services, 'saves'>,
    shown: Promise<void>,
  ) {
    const saves = new Saves(store, (trouble) => this.alert(trouble));
    this.hasNeverMoved = isNewcomer(saves);
    this.controller = new Controller(puzzles, { ...services, saves }, (snapshot) => this.#show(snapshot));
    this.#stage = new Stage(shown);
    this.#stage.element.append(this.#top);
    this.#appearance = new Appearance(this.#stage);
    this.#host = new SceneHost(this, this.#stage, screens.scenes);
    this.#failures = new LoadFailures(this.controller, (trouble) => this.warnAboutGame(trouble));
    this.#address = new AddressFollower(this, this.#alerts, screens, (error, address) =>
      this.#failures.report(error, address),
    );
  }

  /** The elements and their picture appear together, in one task. */
  async start(parent: HTMLElement): Promise<void> {
    const stage = this.#stage;
    await this.#address.followBar();
    await this.#address.pageReturned();
    await this.#host.whenShown();
    // The river has no still picture, so it has to wait for Pixi.
    if (stage.hasWidgets) await stage.loadCanvas();
    parent.append(stage.element);
    stage.draw();
    this.#listen(parent);
  }

  startBackgroundWork(): void {
    this.#host.prefetch();
    void tidySaves(this.controller);
  }

  offerUpdate(take: () => void): void {
    this.#update = { take, isAnnounced: false };
    if (this.#snapshot) this.#announceUpdate(this.#snapshot);
  }

  go(address: string): void {
    this.#goTo(address, () => this.controller.open(address));
  }

  /** Pressing the tab of the scene on show does nothing, unless that scene has not loaded or its level has a successor. */
  pickTab(id: string): void {
    const shown = this.#host.applet && this.#snapshot;
    const isOnShow = shown && [shown.puzzle, shown.tab].includes(id);
    if (isOnShow && !this.controller.read(({ levels }) => levels.find(shown.address)?.successor?.())) return;
    const address = this.controller.read(({ levels }) => levels.firstAddressOf(id));
    this.#goTo(address, () => this.#address.resume(id));
  }

  say(news: string | undefined): void {
    this.#host.applet?.say(news);
  }

  alert(trouble: string): void {
    this.#alerts.show(trouble);
  }

  warnAboutGame(trouble: string): () => void {
    this.#address.warn(trouble);
    return () => this.#alerts.withdraw(trouble);
  }

  present(frame: OpenFrame): void {
    this.#frame?.close();
    this.#frame = frame;
    this.#address.catchBack();
    if (this.#snapshot) frame.paint(this.#snapshot);
  }

  whenLoaded<Module>(loading: Promise<Module>, use: (module: Module) => void): void {
    const scene = this.#snapshot?.details.scene;
    loading.then(
      (module) => scene === this.#snapshot?.details.scene && use(module),
      (error: unknown) => this.#failures.report(error),
    );
  }

  loadCatalogues(): Promise<Catalogues> {
    return this.screens.catalogues();
  }

  loadWays(): Promise<readonly Way[]> {
    return this.screens.ways();
  }

  loadAlbum(): Promise<readonly AlbumPage[]> {
    return this.screens.album();
  }

  async loadTransfer(): Promise<TransferFrames> {
    const [{ transferFrames }, parts] = await Promise.all([
      import('./frames/transfer-frames.tsx'),
      this.screens.transferParts(),
    ]);
    return transferFrames(parts);
  }

  protectSaves(): void {
    this.#askToPersist();
    this.#warnOfSafari();
  }

  #goTo(address: string, open: () => Promise<unknown>): void {
    this.#hasToldOfScene = false;
    void this.#address.go(address, open);
  }

  #show(snapshot: Snapshot): void {
    // A frame's contents are written for the snapshots of one scene.
    if (snapshot.details.scene !== this.#snapshot?.details.scene) this.#frame?.close();
    const before = this.#snapshot;
    this.#snapshot = snapshot;
    if (snapshot.lastMove) this.hasNeverMoved = false;
    this.#address.show(snapshot);
    // A frame can stay open while it leads to another address.
    if (this.#frame?.isOpen) this.#address.catchBack();
    this.#appearance.show(chosen(snapshot.settings, THEME));
    if (this.#alerts.all.includes(CANNOT_SAVE) && this.controller.read(({ saves }) => saves.isAllStored))
      this.#alerts.withdraw(CANNOT_SAVE);
    this.#paintTop();
    void this.#showScene(snapshot);
    this.#frame?.paint(snapshot);
    this.#announceUpdate(snapshot);
    this.#protectWins(snapshot, before);
  }

  async #showScene(snapshot: Snapshot): Promise<void> {
    try {
      await this.#host.show(snapshot);
      // Each snapshot asks for a missing scene again, so it can arrive without another press.
      if (this.#hasToldOfScene) this.#alerts.withdraw(CANNOT_LOAD);
      this.#hasToldOfScene = false;
    } catch (error) {
      if (!this.#hasToldOfScene) void this.#failures.report(error);
      this.#hasToldOfScene = true;
      reportError(error);
    }
  }

  #paintTop(): void {
    const snapshot = this.#snapshot;
    if (!snapshot) return;
    const refocus = (): void => this.#host.applet?.focusBoard();
    render(
      <>
        <Header page={this} snapshot={snapshot} puzzles={this.puzzles}>
          <this.screens.HeaderButtons page={this} snapshot={snapshot} />
          <Tab onClick={() => this.#showMenu('showHelp')}>Help</Tab>
          <Tab onClick={() => this.#showMenu('showMore')}>More</Tab>
        </Header>
        <MessageBar kind="alert" messages={this.#alerts} refocus={refocus} />
        <MessageBar kind="notice" messages={this.#notices} refocus={refocus}>
          {this.#update && this.#notices.all.includes(NEW_VERSION) && (
            <Button onPress={this.#update.take}>Update</Button>
          )}
        </MessageBar>
      </>,
      this.#top,
    );
  }

  #announceUpdate({ mode, record, isOver }: Snapshot): void {
    // A notice moves the board, so the notice of an update waits until a race is over.
    const isRacing = timesEachMove(mode) && record.deal !== 'free' && !isOver;
    if (this.#update?.isAnnounced === false && !isRacing) {
      this.#update.isAnnounced = true;
      this.#notices.show(NEW_VERSION);
    }
  }

  /** The browser is asked at once. A notice would move the board, so that waits until the next game is opened. */
  #protectWins(snapshot: Snapshot, before: Snapshot | undefined): void {
    const isUnprotectedWin = snapshot.record.result?.isSolved && !this.#hasSomethingToLose;
    if (isUnprotectedWin && !this.controller.read(({ saves }) => isNewcomer(saves))) this.#askToPersist();
    if (this.#hasSomethingToLose && snapshot.record.start !== before?.record.start) this.#warnOfSafari();
  }

  #askToPersist(): void {
    if (!this.#hasSomethingToLose) askToPersist();
    this.#hasSomethingToLose = true;
  }

  #warnOfSafari(): void {
    if (forgetsIdleSites() && isFirstTime(this.controller, 'safari forgets'))
      this.#notices.show(hasHomeScreen() ? `${SAFARI_FORGETS} ${HOME_SCREEN}` : SAFARI_FORGETS);
  }

  #listen(parent: HTMLElement): void {
    const { controller } = this;
    const followView = (): void => controller.setInView(!document.hidden && !parent.querySelector('dialog'));
    addEventListener('popstate', () => this.#address.followHistory(this.#frame));
    addEventListener('storage', () => followOtherTabs(controller));
    addEventListener('focus', () => followOtherTabs(controller));
    addEventListener('pagehide', () => controller.setInView(false));
    addEventListener('pageshow', followView);
    document.addEventListener('visibilitychange', followView);
    document.addEventListener('visibilitychange', () => document.hidden || this.#address.pageReturned());
    new MutationObserver(followView).observe(parent, { childList: true });
    guardAgainstDoubleTaps();
    listenForKeys(
      (event) => this.#host.applet?.pressKey(event) ?? false,
      () => this.#showMenu('showHelp'),
    );
  }

  #showMenu(menu: 'showHelp' | 'showMore'): void {
    if (!this.#snapshot) return;
    const loading = Promise.all([this.#host.sceneOf(this.#snapshot).menus(), import('./frames/menus.tsx')]);
    this.whenLoaded(loading, ([menus, frames]) => frames[menu](this, menus));
  }
}
