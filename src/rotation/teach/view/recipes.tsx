import { Fragment, type VNode } from 'preact';

const RECIPES = {
  'Slide: the top row':
    'Slide the dot under its place, and lift it. If it is in the top row already, lower it first.',
  'Fetch: the middle rows':
    'Lower the place to the row of the dot, slide the dot in, and lift the column back. If the dot is right below its place, slide it aside first. If it is in its own row, lower it first, and lift both columns at the end. The first dot of a row can simply slide along that row.',
  'Cycle three: the last row':
    'Slide the first dot of the row home. Then lift the next dot by one, and keep to its column. Slide its place under it, and lower it. Slide a spare, any other unfinished dot of the row, to the column and lift it. Slide the stray from the top row back to the column, and lower it.',
  'Swap two: the last two dots':
    'Use the last row, and the column of the dot that belongs last: up, left left down, left up left down, left. On a board 6 or 8 wide, repeat left up left down until the other dot is at the far right. A numbered 5×5 never needs this.',
};

/** The whole method in brief, for somebody who has learnt it and forgotten a part. */
export function Recipes(): VNode {
  return (
    <>
      <p>Work in reading order, always on the first dot that is not home.</p>
      {Object.entries(RECIPES).map(([trick, recipe]) => (
        <Fragment key={trick}>
          <h3>{trick}</h3>
          <p>{recipe}</p>
        </Fragment>
      ))}
    </>
  );
}
