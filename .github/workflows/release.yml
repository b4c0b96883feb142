# Tags the version in package.json as vX.Y.Z, and moves vX to it.
name: Release

on: workflow_dispatch

permissions:
  contents: read

concurrency: release

jobs:
  check:
    if: github.ref == 'refs/heads/main'
    uses: ./.github/workflows/ci.yml

  tag:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - name: Tag
        shell: bash
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          version=$(node dist/cli.js --version)
          [[ $version =~ ^[0-9]+\.[0-9]+\.[0-9]+$ ]]
          # The first push is refused if this version was released before.
          git push origin "HEAD:refs/tags/v$version"
          git push --force origin "HEAD:refs/tags/v${version%%.*}"
          gh release create "v$version" --verify-tag --generate-notes "$(npm pack --silent)"
