version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - modernize
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    depguard:
      rules:
        no-graphics:
          files: ["**/game/**", "**/ai/**", "**/assets/**", "**/cmd/igisoro-engine/**", "**/cmd/igisoro-server/**"]
          deny:
            - pkg: github.com/hajimehoshi/ebiten
              desc: only the game itself draws
            - pkg: github.com/igisoro/igisoro/scenes
              desc: imports run cmd, wasm, scenes, ai, game
        rules-stand-alone:
          files: ["**/game/**"]
          deny:
            - pkg: github.com/igisoro/igisoro/ai
              desc: imports run cmd, wasm, scenes, ai, game
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    generated: lax
    presets: [std-error-handling]
    paths: [node_modules]

formatters:
  enable: [gofmt, goimports]
