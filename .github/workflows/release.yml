# Builds and tries every file of a release, and drafts it. Publishing the draft starts publish.yml.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false # One run shows the failures of every system.
      matrix:
        include:
          - runner: ubuntu-22.04
            target: x86_64-unknown-linux-gnu
            image: quay.io/pypa/manylinux_2_28_x86_64
          - runner: ubuntu-22.04-arm
            target: aarch64-unknown-linux-gnu
            image: quay.io/pypa/manylinux_2_28_aarch64
          - runner: macos-latest
            target: aarch64-apple-darwin
          - runner: windows-latest
            target: x86_64-pc-windows-msvc
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      # On Windows, git would change the line ends of rules and of the tests' files.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check that the tag names the version in Cargo.toml
        run: test "$GITHUB_REF_NAME" = "v$(recipes/version.sh)"
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --workspace --locked --no-fail-fast
      - run: cargo test --workspace --locked --features ocr-cli/starlark --test cli
      - run: .ci/package/dist "$IMAGE"
        env:
          IMAGE: ${{ matrix.image }}
      - run: .ci/package/archive target/dist/ocr "$TARGET" dist
        env:
          TARGET: ${{ matrix.target }}
      - run: .ci/package/prebuilt target/dist/ocr dist --repository "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
        env:
          PYTHON: python
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist

  draft:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v4
        with:
          path: builds
      # In turn, since every system made the same npm launcher.
      - run: mkdir dist && for build in builds/*; do cp "$build"/* dist; done
      - run: node extension/build.js ocr-extension && cd ocr-extension && zip -qr "../dist/ocr-extension-${GITHUB_REF_NAME#v}.zip" .
      - run: .ci/package/sums dist
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes dist/*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
