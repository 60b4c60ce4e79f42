#!/bin/sh
# Starts the game: sh start.sh [ARGS]. For another program: sh start.sh snakeway-server [ARGS].
set -eu

here=$(dirname "$0")
program=snakeway
case ${1:-} in
snakeway-server | snakeway-cli) program=$1 && shift ;;
esac
if [ -x "$here/bin/$program" ]; then
    exec "$here/bin/$program" "$@"
fi

# Most sticks are mounted so that nothing on them may run, so a copy runs instead. It gets its name only
# once it is whole.
copy=${XDG_CACHE_HOME:-$HOME/.cache}/snakeway/$(cat "$here"/bin/* | cksum | cut -d ' ' -f 1)
if [ ! -d "$copy" ]; then
    mkdir -p "$copy.$$"
    cp -R "$here/bin" "$here/lib" "$here/share" "$copy.$$"
    chmod -R u+rwx "$copy.$$"
    mv "$copy.$$" "$copy"
fi
exec "$copy/bin/$program" "$@"
