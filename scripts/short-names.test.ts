import ts from 'typescript';
import { expect, it } from 'vitest';
import { SHORT_NAMES } from './short-names.ts';

const OWN = /\/src\/(content|marks)\/|search-sites/;

it('shortens only properties that the content script declares itself', () => {
  const { config } = ts.readConfigFile('tsconfig.json', (path) => ts.sys.readFile(path)) as {
    config: unknown;
  };
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
  const program = ts.createProgram([`${process.cwd()}/src/content/content.ts`], options);
  const checker = program.getTypeChecker();
  const [own, foreign] = [new Set<string>(), new Set<string>()];
  const note = (name: string, type: ts.Type | undefined) => {
    const declarations = (type && checker.getNonNullableType(type).getProperty(name))?.declarations ?? [];
    for (const declaration of declarations)
      (OWN.test(declaration.getSourceFile().fileName) ? own : foreign).add(name);
  };
  const visit = (node: ts.Node) => {
    if (ts.isPropertyAccessExpression(node)) note(node.name.text, checker.getTypeAtLocation(node.expression));
    if (ts.isBindingElement(node))
      note((node.propertyName ?? node.name).getText(), checker.getTypeAtLocation(node.parent));
    if (ts.isObjectLiteralExpression(node)) {
      for (const { name } of node.properties) if (name) note(name.getText(), checker.getContextualType(node));
    }
    ts.forEachChild(node, visit);
  };
  program
    .getSourceFiles()
    .filter(({ fileName }) => !fileName.includes('node_modules'))
    .forEach(visit);
  expect(SHORT_NAMES.filter((name) => foreign.has(name) || !own.has(name))).toEqual([]);
});
