import { Controller } from '../core/controller.ts';
import type { AnyPuzzle } from '../core/level.ts';
import { lastAddress } from '../core/preferences.ts';
import { tidySaves } from '../core/progress.ts';
import type { Services } from '../core/services.ts';
import type { Snapshot } from '../core/snapshot.ts';
import { PUZZLE_IDS, PUZZLES } from '../puzzles.ts';
import { SCENES } from '../scenes.ts';
import { Saves, type Store } from '../storage/saves.ts';
import { AddressFollower } from './address-follower.ts';
import { Appearance } from './appearance.ts';
import type { Stage } from './canvas/stage.ts';
import type { Catalogue, Page } from './frames/page.ts';
import { guardAgainstDoubleTaps } from './input/double-tap.ts';
import { listenForKeys } from './input/keys.ts';
import { SceneHost, sceneOf } from './scene-host.ts';
import { Header } from './widgets/header.ts';
import { CANNOT_LOAD, MessageBar } from './widgets/message-bar.ts';
import { NoticeBar } from './widgets/notice-bar.ts';

/** The page. It hands each snapshot to its parts, and connects the controller to the browser's events. */
export class App implements Page {
  readonly controller: Controller;
  readonly isFirstVisit: boolean;
  readonly #host = new SceneHost(this);
  readonly #alerts = new MessageBar('alert', () => this.#host.applet?.focusBoard());
  readonly #appearance = new Appearance();
  readonly #notices: NoticeBar;
  readonly #address: AddressFollower;
  readonly #header = new Header({
    pick: (id) =>
      id !== this.#snapshot?.puzzle && this.#address.go(() => this.controller.resume(PUZZLES[id])),
    today: (address) => this.go(address),
    help: () => this.#showMenu('help'),
    more: () => this.#showMenu('more'),
  });
  #snapshot?: Snapshot;

  constructor(store: Store, world: Omit<Services, 'saves'>) {
    const saves = new Saves(store, (trouble) => this.alert(trouble));
    this.isFirstVisit = lastAddress(saves) === undefined;
    this.controller = new Controller({ ...world, saves }, (snapshot) => this.#render(snapshot));
    this.#address = new AddressFollower(this.controller, this.#alerts);
    this.#notices = new NoticeBar(saves, () => this.#host.applet?.focusBoard());
  }

  /** The elements and their picture appear together, in one task. */
  async start(loadingStage: Promise<Stage>, parent: HTMLElement): Promise<void> {
    const [stage] = await Promise.all([loadingStage, this.#address.followBar()]);
    stage.element.append(this.#header.element, this.#alerts.element, this.#notices.element);
    this.#appearance.useStage(stage);
    await this.#host.useStage(stage);
    parent.append(stage.element);
    stage.draw();
    this.#listen(parent);
  }

  startBackgroundWork(): void {
    this.#host.prefetch();
    void tidySaves(this.controller);
  }

  offerUpdate(take: () => void): void {
    this.#notices.offerUpdate(take);
  }

  go(address: string): void {
    void this.#address.go(() => this.controller.open(address));
  }

  say(news: string): void {
    this.#host.applet?.say(news);
  }

  alert(trouble: string): void {
    this.#alerts.show(trouble);
  }

  withModule<Module>(loading: Promise<Module>, use: (module: Module) => void): void {
    loading.then(use, () => this.alert(CANNOT_LOAD));
  }

  async loadCatalogues(): Promise<Map<AnyPuzzle, Catalogue>> {
    const loaded = await Promise.all(PUZZLE_IDS.map((id) => SCENES[id].catalogue()));
    return new Map(PUZZLE_IDS.map((id, index) => [PUZZLES[id], loaded[index]]));
  }

  #render(snapshot: Snapshot): void {
    this.#snapshot = snapshot;
    this.#address.show(snapshot);
    this.#appearance.show(snapshot.settings.theme);
    this.#header.show(snapshot);
    this.#notices.show(snapshot);
    this.#host.show(snapshot).catch((error: unknown) => {
      this.alert(CANNOT_LOAD);
      reportError(error);
    });
  }

  #listen(parent: HTMLElement): void {
    const { controller } = this;
    const openFrames = (): HTMLDialogElement[] => [...parent.querySelectorAll('dialog')];
    const followView = (): void => controller.setInView(!document.hidden && openFrames().length === 0);
    addEventListener('popstate', () => {
      for (const frame of openFrames()) frame.close();
      void this.#address.followBar();
    });
    addEventListener('storage', () => controller.refresh());
    addEventListener('focus', () => controller.refresh());
    addEventListener('pagehide', () => controller.setInView(false));
    addEventListener('pageshow', followView);
    document.addEventListener('visibilitychange', followView);
    new MutationObserver(followView).observe(parent, { childList: true });
    guardAgainstDoubleTaps();
    listenForKeys(
      (event) => this.#host.applet?.pressKey(event) ?? false,
      () => this.#showMenu('help'),
    );
  }

  #showMenu(menu: 'help' | 'more'): void {
    if (!this.#snapshot) return;
    const scene = sceneOf(this.#snapshot);
    const loading = Promise.all([
      scene.menus(),
      import('./frames/help-frame.ts'),
      import('./frames/more-frame.ts'),
    ]);
    this.withModule(loading, ([menus, { HelpFrame }, { MoreFrame }]) => {
      const snapshot = this.#snapshot;
      if (!snapshot || sceneOf(snapshot) !== scene) return;
      const frame =
        menu === 'help'
          ? new HelpFrame(menus.help(snapshot, this))
          : new MoreFrame(menus.more(snapshot, this));
      frame.show();
    });
  }
}
