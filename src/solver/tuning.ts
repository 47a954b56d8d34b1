export const P = { c0: 0.35, pw: 1.35, ins: 7, T: 0.36, l0: 2.2, l1: 1.4, pen: 0.025, fade: 0.003, wv: 1.5 };
