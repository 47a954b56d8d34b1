import type { ESTree, Plugin } from 'vite';

/** A method, or the code outside all methods, with the names that it mentions. */
interface Piece {
  readonly name: string;
  readonly start: number;
  readonly end: number;
  readonly mentions: Set<string>;
}

/** The language calls these without naming them. */
const IMPLICIT = ['constructor', 'toString', 'valueOf'];

/**
 * Takes out of a library's chunk the methods that nothing can call, which tree shaking leaves in.
 * A method stays if the rest of the site, or any code that stays, has its name as a property or a string.
 */
export function dropUncalledMethods(chunkName: string): Plugin {
  return {
    name: 'drop-uncalled-methods',
    renderChunk(code, chunk, _, { chunks }) {
      if (chunk.name !== chunkName) return null;
      const callers = Object.values(chunks)
        .filter(({ name }) => name !== chunkName)
        .flatMap(({ modules }) => Object.entries(modules))
        .flatMap(([id, module]) => (id.includes('node_modules') ? [] : (module.code?.match(/\.\w+/g) ?? [])));
      const [outside, ...methods] = piecesOf(this.parse(code));
      const called = new Set([...IMPLICIT, ...callers.map((use) => use.slice(1)), ...outside.mentions]);
      // A set's loop also visits what is added on the way.
      for (const name of called)
        for (const method of methods.filter((each) => each.name === name))
          for (const mention of method.mentions) called.add(mention);
      const cut = (text: string, { start, end }: Piece): string =>
        text.slice(0, start) + text.slice(end).replace(/^,/, '');
      return { code: methods.filter(({ name }) => !called.has(name)).reduceRight(cut, code), map: null };
    },
  };
}

/** The code outside all methods, and then each outermost method in order. */
function piecesOf(program: ESTree.Program): Piece[] {
  const pieces: Piece[] = [{ name: '', start: 0, end: 0, mentions: new Set() }];
  const visit = (part: unknown, within: Piece): void => {
    if (typeof part !== 'object' || part === null) return;
    const node = part as ESTree.Node;
    const name = within === pieces[0] && methodName(node);
    if (name && 'value' in node) {
      const method = { name, start: node.start, end: node.end, mentions: new Set<string>() };
      pieces.push(method);
      visit(node.value, method);
      return;
    }
    if (node.type === 'Literal') within.mentions.add(String(node.value));
    const key = node.type === 'MemberExpression' ? node.property : node.type === 'Property' && node.key;
    if (key && key.type === 'Identifier') within.mentions.add(key.name);
    for (const child of Object.values(node)) visit(child, within);
  };
  visit(program, pieces[0]);
  return pieces;
}

function methodName(node: ESTree.Node): string | false {
  const isMethod =
    node.type === 'MethodDefinition' || (node.type === 'Property' && (node.method || node.kind !== 'init'));
  return isMethod && !node.computed && node.key.type === 'Identifier' && node.key.name;
}
