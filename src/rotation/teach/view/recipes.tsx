import { Fragment, type VNode } from 'preact';
import { RECIPES, type RecipeName } from '../recipes.ts';

const ALL = Object.keys(RECIPES) as RecipeName[];

export function Recipes({ names = ALL }: { readonly names?: readonly RecipeName[] }): VNode {
  return (
    <>
      <p>Work from left to right, top row first, and always on the first place that is wrong.</p>
      {names
        .map((name) => RECIPES[name])
        .map(({ title, steps, notes }) => (
          <Fragment key={title}>
            <h3>{title}</h3>
            <ol>
              {steps.map((step, index) => (
                <li key={index}>{step}</li>
              ))}
            </ol>
            {notes.map((note) => (
              <p key={note}>{note}</p>
            ))}
          </Fragment>
        ))}
    </>
  );
}
