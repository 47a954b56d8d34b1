import type { ComponentChildren } from 'preact';
import type { ReadContext } from '../core/command-context.ts';
import type { Controller } from '../core/controller.ts';
import type { SceneDetails, Snapshot } from '../core/snapshot.ts';
import type { TransferPart } from '../core/transfer.ts';
import type { Applet } from './applet.tsx';
import type { Stage } from './canvas/stage.ts';
import type { AlbumPage, Catalogues, Menus, Page, ViewProps, Way } from './frames/page.ts';

/** One screen of a puzzle. */
interface SceneParts<Board, Move, Details> {
  /** For a puzzle's first scene, so that its tab answers at once. */
  readonly isPrefetched?: boolean;
  applet(): Promise<new (page: Page, stage: Stage) => Applet<Board, Move, Details>>;
  menus(): Promise<Menus<Snapshot<Board, Move, Details>>>;
}

type Scene = SceneParts<unknown, unknown, SceneDetails> & { readonly name: string };
type AnyApplet = Applet<unknown, unknown, SceneDetails>;

export interface Screens {
  readonly scenes: readonly Scene[];
  catalogues(): Promise<Catalogues>;
  ways(): Promise<readonly Way[]>;
  album(): Promise<readonly AlbumPage[]>;
  transferParts(): Promise<readonly TransferPart[]>;
  /** The address at which a visit without a link begins, if that is not the last game. */
  firstVisit(context: ReadContext): string | undefined;
  /** Buttons that features put in the header of every scene. */
  HeaderButtons(props: ViewProps): ComponentChildren;
  /** Called when the player is back where they left off. It may take them somewhere else. */
  onReturn(controller: Controller, snapshot: Snapshot): Promise<void>;
}

/** `name` must be the `scene` of the applet's details. That is what makes the cast safe. */
export function scene<Board, Move, Details extends SceneDetails>(
  name: Details['scene'],
  parts: SceneParts<Board, Move, Details>,
): Scene {
  return { name, ...parts } as unknown as Scene;
}

/** Shows the applet that the latest snapshot is for, and fetches its code when needed. */
export class SceneHost {
  readonly #classes = new Map<Scene, Awaited<ReturnType<Scene['applet']>>>();
  readonly #applets = new Map<Scene, AnyApplet>();
  #onStage?: AnyApplet;
  #latest?: Snapshot;

  constructor(
    private readonly page: Page,
    private readonly stage: Stage,
    private readonly scenes: readonly Scene[],
  ) {}

  /** It is undefined while the next applet's code is being fetched. */
  get applet(): AnyApplet | undefined {
    return this.#onStage?.element.inert ? undefined : this.#onStage;
  }

  sceneOf({ details }: Snapshot): Scene {
    return this.scenes.filter(({ name }) => name === details.scene)[0];
  }

  /** Draws at once if the scene's code is here. Otherwise the old scene stays, without taking input, until it is. */
  async show(snapshot: Snapshot): Promise<void> {
    const scene = this.sceneOf(snapshot);
    this.#latest = snapshot;
    if (!this.#classes.has(scene)) {
      if (this.#onStage) this.#onStage.element.inert = true;
      await this.#load(scene);
    }
    if (snapshot === this.#latest) this.#draw(snapshot);
  }

  /** Waits until the first scene has been drawn. */
  async whenShown(): Promise<void> {
    while (this.#latest && !this.#onStage) await this.show(this.#latest);
  }

  prefetch(): void {
    for (const scene of this.scenes) if (scene.isPrefetched) this.#load(scene).catch(() => undefined);
  }

  async #load(scene: Scene): Promise<void> {
    this.#classes.set(scene, await scene.applet());
  }

  #draw(snapshot: Snapshot): void {
    const scene = this.sceneOf(snapshot);
    const { stage } = this;
    const previous = this.#onStage;
    const SceneApplet = this.#classes.get(scene);
    if (!SceneApplet) return;
    const applet = this.#applets.get(scene) ?? new SceneApplet(this.page, stage).init();
    this.#applets.set(scene, applet);
    this.#onStage = applet;
    applet.element.inert = false;
    if (applet === previous) {
      applet.paint(snapshot);
      return;
    }
    const focused = document.activeElement;
    const hadFocus = previous && (focused === document.body || previous.element.contains(focused));
    previous?.stop();
    stage.element.append(applet.element);
    applet.start(snapshot);
    if (hadFocus) applet.focusBoard();
    if (previous) stage.draw();
  }
}
