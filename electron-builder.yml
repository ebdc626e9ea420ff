appId: app.lanthorn.desktop
productName: Lanthorn
copyright: Lanthorn contributors
icon: assets/icon.png
artifactName: ${name}-${version}-${os}-${arch}.${ext}

directories:
  output: dist
  buildResources: assets
files:
  - out/{main,preload,renderer}/**
  - LICENSE
asarUnpack: out/main/prebuilds/**
beforeBuild: ./scripts/packaging/before-build.mjs
publish: null

linux:
  target: [dir, zip]
  executableName: lanthorn
  category: Game;RolePlaying

win:
  target: [nsis, zip]
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true

mac:
  target: [dmg, zip]
  category: public.app-category.role-playing-games
