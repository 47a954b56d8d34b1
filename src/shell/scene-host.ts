import type { SceneDetails, Snapshot } from '../core/snapshot.ts';
import type { PuzzleId } from '../puzzles.ts';
import { SCENES } from '../scenes.ts';
import type { Applet } from './applet.ts';
import type { Stage } from './canvas/stage.ts';
import type { Page } from './frames/page.ts';
import type { Scene } from './scene.ts';

type AnyScene = Scene<unknown, unknown, SceneDetails>;
type AnyApplet = Applet<unknown, unknown, SceneDetails>;

/** The registry's type has seen to it that a scene gets only its own puzzle's snapshots. */
function scenesOf(puzzle: string): Record<string, AnyScene> {
  return SCENES[puzzle as PuzzleId].scenes as unknown as Record<string, AnyScene>;
}

export function sceneOf({ puzzle, details }: Snapshot): AnyScene {
  return scenesOf(puzzle)[details.scene];
}

/** Keeps on the stage the one applet that the latest snapshot is for, and fetches it if need be. */
export class SceneHost {
  readonly #classes = new Map<AnyScene, Awaited<ReturnType<AnyScene['applet']>>>();
  readonly #applets = new Map<AnyScene, AnyApplet>();
  #stage?: Stage;
  #onStage?: AnyApplet;
  #latest?: Snapshot;

  constructor(private readonly page: Page) {}

  /** There is none while the next is on its way. */
  get applet(): AnyApplet | undefined {
    return this.#onStage?.element.inert ? undefined : this.#onStage;
  }

  /** Draws at once if the scene's code is here. Otherwise the old scene rests until it is. */
  async show(snapshot: Snapshot): Promise<void> {
    const scene = sceneOf(snapshot);
    this.#latest = snapshot;
    if (!this.#classes.has(scene)) {
      if (this.#onStage) this.#onStage.element.inert = true;
      await this.#load(scene);
    }
    if (snapshot === this.#latest) this.#draw(snapshot);
  }

  /** Nothing is drawn until there is a stage. */
  async useStage(stage: Stage): Promise<void> {
    this.#stage = stage;
    while (this.#latest && !this.#onStage) await this.show(this.#latest);
  }

  /** Fetches each puzzle's first scene, so that its tab answers at once. */
  prefetch(): void {
    for (const puzzle of Object.keys(SCENES))
      this.#load(Object.values(scenesOf(puzzle))[0]).catch(() => undefined);
  }

  async #load(scene: AnyScene): Promise<void> {
    this.#classes.set(scene, await scene.applet());
  }

  #draw(snapshot: Snapshot): void {
    const [scene, stage, previous] = [sceneOf(snapshot), this.#stage, this.#onStage];
    const SceneApplet = this.#classes.get(scene);
    if (!stage || !SceneApplet) return;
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
