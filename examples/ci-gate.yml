# A GitHub Actions workflow that fails a pull request whose easy-read texts have a certain fault.
# Each file in easy-read/ is compared with the file of the same name in originals/. Copy it to .github/workflows/.
name: Check the easy-read texts
on:
  pull_request:
    paths: ["originals/**", "easy-read/**"]
permissions:
  contents: read
jobs:
  safelex:
    runs-on: ubuntu-latest
    env:
      SAFELEX_HOME: ${{ github.workspace }}/.safelex
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: true # SafeLex, at the commit that you chose, in tools/safelex
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/cache@v4
        with:
          path: .safelex
          key: safelex-models-${{ hashFiles('tools/safelex/pyproject.toml') }}
      - run: pip install -c tools/safelex/constraints.txt ./tools/safelex
      - name: Compare
        shell: bash
        run: |
          mkdir -p reports
          worst=0
          for rewrite in easy-read/*; do
            name=$(basename "$rewrite")
            echo "$name"
            status=0
            safelex compare "originals/$name" "$rewrite" --fail-on block --output "reports/$name.html" || status=$?
            worst=$((status > worst ? status : worst))
          done
          exit "$worst"
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: reports
          path: reports
