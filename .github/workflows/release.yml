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
        include:
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: macos-latest, name: macos-arm64 }
          - { os: windows-latest, name: windows-x86_64, extension: .exe }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - run: cargo build --locked --release
      - name: The program gives the same bytes as the examples
        run: |
          target/release/monsterkartet pack --year 6 --out year-6
          diff -r year-6 out/examples/year-6
      - run: |
          cp assets/fonts/OFL.txt target/release/monsterkartet${{ matrix.extension }} .
          tar -czf monsterkartet-${{ matrix.name }}.tar.gz monsterkartet${{ matrix.extension }} LICENSE OFL.txt
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.name }}
          path: monsterkartet-*.tar.gz

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update && rustup target add wasm32-unknown-unknown
      - run: |
          version=$(cargo pkgid wasm-bindgen)
          cargo install --locked wasm-bindgen-cli --version "${version##*@}"
      - run: web/build && cp out/web/index.html monsterkartet.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: out/web
      - uses: actions/upload-artifact@v4
        with:
          name: release-page
          path: monsterkartet.html

  publish-page:
    needs: page
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

  release:
    needs: [program, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md." monsterkartet*
        env:
          GH_TOKEN: ${{ github.token }}
