# shellcheck shell=bash
# serve a table to play at, on http://127.0.0.1:8000 or the port given

port=${1:-8000}
if (($# > 1)) || [[ ! $port =~ ^[1-9][0-9]{0,4}$ ]] || ((port > 65535)); then
    echo "usage: ./dev web [PORT], with a port from 1 to 65535" >&2
    exit 2
fi
# shellcheck source=.dev/javascript.bash
source .dev/javascript.bash
build_package
build_table
cd examples/web || exit
exec node_modules/.bin/vite preview --outDir ../../build/web --host 127.0.0.1 --port "$port"
