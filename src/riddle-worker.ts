import { makeRiddle, type RiddleOrder } from './rotation/riddles/making/generator.ts';

addEventListener('message', ({ data }: MessageEvent<RiddleOrder>) => postMessage(makeRiddle(data)));
