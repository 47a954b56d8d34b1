// The library. Every export must keep working in later releases, so there are few of them.
export { readBoard, readMoves, readPuzzle, scramble, solve, writeBoard, writeMoves } from './library.ts';
export type { PuzzleBoards } from './model/rotation/board-text.ts';
export type { Move } from './model/rotation/move.ts';
export { Pattern } from './model/rotation/pattern.ts';
export { TrafficJam } from './model/traffic-jam/traffic-jam.ts';
export type { Solution, SolveOptions } from './solver/solve.ts';
