import { PALETTE } from '../../drawing/dots.ts';
import { attempt, InputError } from '../../model/input-error.ts';
import { boardOfRows, checkLength, readBoard, writeBoard } from '../../model/rotation/board-text.ts';
import { charactersOf, isEmoji } from '../../model/rotation/label.ts';
import { type Pattern, patternOf } from '../../model/rotation/pattern.ts';

const COLOURS = Object.keys(PALETTE);
/** Some keyboards add this invisible character to an emoji, and others do not. */
const EMOJI_STYLE = '\ufe0f';

/** The squares, circles and hearts of each colour that the game has. */
const EMOJI_OF_COLOUR: Readonly<Record<string, string>> = {
  B: '🟦🔵💙',
  O: '🟧🟠🧡',
  G: '🟩🟢💚',
  P: '🩷💗',
  R: '🟥🔴❤',
  S: '🩵',
  Y: '🟨🟡💛',
  V: '🟪🟣💜',
};

/** The game has no white, black or brown, so each of those takes the nearest colour that is free. */
const STAND_INS: readonly { emoji: string; colours: string }[] = [
  { emoji: '⬜⚪🤍◻◽', colours: 'SYP' },
  { emoji: '⬛⚫🖤◼◾', colours: 'BVG' },
  { emoji: '🟫🟤🤎', colours: 'ORP' },
];

/** A grid of emoji, or of letters, as a picture in the game's colours. Dots that differ get different colours. */
export function readPicture(text: string): string {
  checkLength(text, 'The text');
  const board = gridIn(text);
  const labels = [...new Set(board.cells)];
  if (labels.length > COLOURS.length)
    throw new InputError(
      `That has ${labels.length} kinds of dot, and a picture has at most ${COLOURS.length} colours.`,
    );
  const colours = new Map<string, string>();
  for (const choicesFor of [ownColourOf, standInsFor, () => COLOURS]) {
    for (const label of labels.filter((each) => !colours.has(each))) {
      const free = choicesFor(label).find((colour) => ![...colours.values()].includes(colour));
      if (free) colours.set(label, free);
    }
  }
  return writeBoard(
    patternOf(
      board,
      board.cells.map((label) => colours.get(label) ?? label),
    ),
  );
}

/** A grid often comes with a heading or a link. So where lines begin with emoji, only those are kept. */
function gridIn(text: string): Pattern {
  const rows = text
    .replaceAll(EMOJI_STYLE, '')
    .split(/[/\r\n]/)
    .map(rowIn)
    .filter((row) => row.length > 0);
  const board = rows.length > 1 ? boardOfRows(rows) : attempt(() => readBoard(text));
  if (board) return board;
  throw new InputError(
    'There is no grid in that. Paste two or more rows of emoji, each on a line of its own.',
  );
}

/** The emoji that a line begins with. One emoji before some words is only a decoration. */
function rowIn(line: string): string[] {
  const characters = charactersOf(line);
  const end = characters.findIndex((character) => !isEmoji(character));
  if (end < 0) return characters;
  return end > 1 ? characters.slice(0, end) : [];
}

function ownColourOf(label: string): string[] {
  return COLOURS.filter((colour) => colour === label || EMOJI_OF_COLOUR[colour].includes(label));
}

function standInsFor(label: string): string[] {
  return [...(STAND_INS.find(({ emoji }) => emoji.includes(label))?.colours ?? '')];
}
