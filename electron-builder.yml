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
extraResources:
  - { from: LICENSE, to: licences/LICENSE }
  - { from: CREDITS.md, to: licences/CREDITS.md }
  - { from: OPEN-GAME-LICENSE.txt, to: licences/OPEN-GAME-LICENSE.txt }
  - { from: out/main/licences.md, to: licences/main.md }
  - { from: out/renderer/licences.md, to: licences/renderer.md }
  - { from: node_modules/@fontsource/inter/LICENSE, to: licences/inter.txt }
  - { from: node_modules/@fontsource/alegreya/LICENSE, to: licences/alegreya.txt }
asarUnpack: out/main/{prebuilds,vips}/**
beforeBuild: ./scripts/packaging/before-build.mjs
publish: null

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse breaks the signature without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

# A pack is a .json file, an ending that is not Lanthorn's to claim.
fileAssociations:
  - {
      ext: lanthorn,
      name: Lanthorn campaign,
      description: Lanthorn campaign,
      mimeType: application/x-lanthorn,
      role: Editor,
    }
  - {
      ext: dd2vtt,
      name: Dungeondraft map,
      description: Dungeondraft map,
      mimeType: application/x-dd2vtt,
      role: Viewer,
      rank: Alternate,
    }
  - {
      ext: df2vtt,
      name: DungeonFog map,
      description: DungeonFog map,
      mimeType: application/x-df2vtt,
      role: Viewer,
      rank: Alternate,
    }
  - {
      ext: uvtt,
      name: Universal VTT map,
      description: Universal VTT map,
      mimeType: application/x-uvtt,
      role: Viewer,
      rank: Alternate,
    }

linux:
  target: [dir, zip]
  executableName: lanthorn
  category: Game;RolePlaying

win:
  target: [nsis, zip]
nsis:
  oneClick: false
  # electron-builder registers file types only for an installation that is for all users.
  perMachine: true
  allowToChangeInstallationDirectory: true

mac:
  target: [dmg, zip]
  category: public.app-category.role-playing-games
