// The library. Each export is a promise for good, so there are few.
export { type PuzzleBoards, readBoard, readPuzzle, writeBoard } from './model/board-text.ts';
export { type Move, readMoves, writeMoves } from './model/move.ts';
export { Pattern } from './model/pattern.ts';
export { scramble } from './model/scramble.ts';
export { TrafficJam } from './model/traffic-jam.ts';
export { type Solution, type SolveOptions, solve } from './solver/solve.ts';
