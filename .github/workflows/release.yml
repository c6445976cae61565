name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  program:
    strategy:
      matrix:
        # With the C runtime linked in, a program starts on a bare Windows and on an older Linux.
        include:
          - { os: ubuntu-24.04, name: linux-x86_64, flags: -C target-feature=+crt-static }
          - { os: macos-latest, name: macos-arm64 }
          - { os: windows-latest, name: windows-x86_64, flags: -C target-feature=+crt-static, extension: .exe }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable --no-self-update
      - name: Build
        env:
          RUSTFLAGS: ${{ matrix.flags }}
        # Naming the target keeps the flags away from procedural macros, which cannot be static.
        run: |
          target=$(rustc --print host-tuple)
          cargo build --locked --release --target "$target"
          cp assets/fonts/OFL.txt "target/$target/release/monsterkartet${{ matrix.extension }}" .
      - name: The program gives the same bytes as the examples
        run: |
          ./monsterkartet pack --year 6 --out year-6
          diff -r year-6 out/examples/year-6
      - run: tar -czf monsterkartet-${{ matrix.name }}.tar.gz monsterkartet${{ matrix.extension }} LICENSE OFL.txt
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ matrix.name }}
          path: monsterkartet-*.tar.gz

  page:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: web/build --check && cp out/web/index.html monsterkartet.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: out/web
      - uses: actions/upload-artifact@v7
        with:
          name: release-page
          path: monsterkartet.html

  publish-page:
    needs: page
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  release:
    needs: [program, page]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md." monsterkartet*
        env:
          GH_TOKEN: ${{ github.token }}
