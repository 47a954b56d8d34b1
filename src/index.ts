// The library. Each export is a promise for good, so there are few.
export { type PuzzleBoards, readBoard, readPuzzle, writeBoard } from './model/rotation/board-text.ts';
export { type Move, readMoves, writeMoves } from './model/rotation/move.ts';
export { Pattern } from './model/rotation/pattern.ts';
export { scramble } from './model/rotation/scramble.ts';
export { TrafficJam } from './model/traffic-jam/traffic-jam.ts';
export { type Solution, type SolveOptions, solve } from './solver/solve.ts';
