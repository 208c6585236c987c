# Sends a published release's own packages to PyPI and npm. Neither lets a version be replaced, so
# this waits for a person to publish the draft. Both trust this file by its name, and need no token.
name: Publish

on:
  release:
    types: [published]

permissions:
  contents: read

jobs:
  publish:
    strategy:
      fail-fast: false
      matrix:
        registry: [pypi, npm]
    runs-on: ubuntu-latest
    environment: ${{ matrix.registry }}
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: gh release download "$GITHUB_REF_NAME" --dir files
        env:
          GH_TOKEN: ${{ github.token }}
      - run: sha256sum --check --strict SHA256SUMS
        working-directory: files

      - if: matrix.registry == 'pypi'
        run: mkdir dist && mv files/*.whl dist
      - if: matrix.registry == 'pypi'
        uses: pypa/gh-action-pypi-publish@release/v1
        with:
          skip-existing: true

      - if: matrix.registry == 'npm'
        uses: actions/setup-node@v5
        with:
          node-version: 24 # Its npm is recent enough for trusted publishing.
      - if: matrix.registry == 'npm'
        run: ../.ci/package/publish-npm "${GITHUB_REF_NAME#v}"
        working-directory: files
