import { carryOut, type Order } from './rotation/orders.ts';

addEventListener('message', ({ data }: MessageEvent<Order>) => postMessage(carryOut(data)));
