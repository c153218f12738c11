# shellcheck shell=bash
# What `./dev npm`, `./dev web` and the javascript suite share.

# Puts Node on PATH, from conda-forge if the machine has none that Vite can run on.
need_node() {
    local recent='const [major, minor] = process.versions.node.split(".").map(Number);
        process.exit(major > 22 || minor >= { 20: 19, 22: 13 }[major] ? 0 : 1)'
    if node -e "$recent" 2>/dev/null && command -v npm >/dev/null; then
        return
    fi
    need_from_conda node 'nodejs >=20.19,<21'
    export PATH=$PWD/build/node/bin:$PATH
}

# need_node_modules DIRECTORY: installs what its lock file lists.
need_node_modules() {
    local lock=$1/package-lock.json stamp=$1/node_modules/.installed.json
    if ! cmp -s "$lock" "$stamp"; then
        say "Installing with npm: $1"
        (cd "$1" && quietly npm ci --no-audit --no-fund)
        cp "$lock" "$stamp"
    fi
}

# Assembles the package in build/npm, which examples/web and tests/javascript link to.
build_package() {
    local source=bindings/javascript
    need_packages clang lld wasi-libc libclang-rt-dev-wasm32
    need_node
    need_node_modules $source
    build wasm --cross-file $source/wasm32.ini -Dbinding=javascript
    rm -rf build/npm
    $source/node_modules/.bin/tsc --project $source
    printf 'export default "%s";\n' "$(base64 <build/wasm/$source/cardrules.wasm | tr -d '\n')" \
        >build/npm/wasm.js
    cp $source/package.json build/npm/
    cp docs/javascript.md build/npm/README.md
    (cd build/npm && npm pkg delete devDependencies)
}

# Builds examples/web into build/web, after `build_package`.
build_table() {
    need_node_modules examples/web
    (cd examples/web && quietly npx vite build --outDir ../../build/web --emptyOutDir)
}
