# shellcheck shell=bash
# build the JavaScript package into dist/cardrules-VERSION.tgz

# shellcheck source=.dev/javascript.bash
source .dev/javascript.bash
build_package
mkdir -p dist
echo "dist/$(cd build/npm && npm pack --loglevel=warn --pack-destination ../../dist)"
