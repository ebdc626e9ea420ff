// The layers that docs/architecture.md describes. A file imports only from its own layer and those before it.
const SHARED = [
  'base|dice|geometry',
  'model',
  'packs',
  'rules/api',
  'engine',
  'rules/kit',
  'rules/games',
  'rules/house|rules/registry',
  'commands|simulator|solo|player-view|import|export',
  'ipc',
];
const RENDERER = ['state', 'cache', 'ui', 'canvas', 'features', 'shell'];
const PAGES = '^renderer/(print|player|tile-renderer)/';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

const layers = (folder, names) =>
  names
    .slice(0, -1)
    .map((name, at) =>
      forbid(
        'layers',
        { path: `^${folder}/(${name})[/.]` },
        { path: `^${folder}/(${names.slice(at + 1).join('|')})[/.]` },
      ),
    );

/** Keeps one of the engine's users from importing another, but for those named. */
const apart = (name, ...allowed) =>
  forbid(
    'uses-of-the-engine-stay-apart',
    { path: `^shared/${name}/` },
    { path: `^shared/(${SHARED.at(-2)})/`, pathNot: `^shared/(${[name, ...allowed].join('|')})/` },
  );

export default {
  forbidden: [
    ...layers('shared', SHARED),
    ...layers('renderer', RENDERER),
    apart('commands', 'solo', 'import'),
    apart('simulator', 'import'),
    ...['solo', 'player-view', 'import', 'export'].map((name) => apart(name)),
    forbid('every-file-has-a-layer', { path: '^shared/', pathNot: `^shared/(${SHARED.join('|')})[/.]` }, {}),
    forbid('no-circles', { pathNot: '^shared/rules/api/' }, { circular: true }),
    forbid('the-interface-holds-only-types', {}, { path: '^shared/rules/api/', dependencyTypesNot: ['type-only'] }),
    forbid(
      'no-game-imports-another',
      { path: '^shared/rules/games/([^/]+)/' },
      { path: '^shared/rules/games/', pathNot: '^shared/rules/games/$1/' },
    ),
    forbid(
      'only-the-registry-imports-a-game',
      { pathNot: '^shared/rules/(games/|registry)' },
      { path: '^shared/rules/games/' },
    ),
    forbid(
      'a-field-is-guessed-only-on-the-way-in',
      { path: '^shared/(engine|rules|solo)/', pathNot: ['/parsing/', 'engine/items/carrying', 'rules/house/file'] },
      { path: '^shared/packs/guess/' },
    ),
    forbid('the-cache-is-private', { pathNot: '^shared/simulator/' }, { path: '^shared/simulator/cache/' }),
    forbid(
      'a-feature-has-one-entry-point',
      { path: '^renderer/(features/[^/]+/|[^/]+)' },
      { path: '^renderer/features/[^/]+/', pathNot: ['^renderer/features/[^/]+/index\\.ts$', '^renderer/$1'] },
    ),
    forbid('other-pages-use-no-feature', { path: PAGES }, { path: '^renderer/(features|shell)/' }),
    forbid('nothing-imports-another-page', { path: `^renderer/(${RENDERER.join('|')})/` }, { path: PAGES }),
  ],
  options: {
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.base.json' },
    includeOnly: '^(shared|main|renderer)/',
    skipAnalysisNotInRules: true,
  },
};
