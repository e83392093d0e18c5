#!/bin/sh
# Starts CAT Desktop from a USB stick: sh start.sh [COMMAND]
# A FAT or exFAT stick keeps no permission to run a file, and some systems forbid it.
here=$(dirname "$(readlink -f "$0")")
loader=/lib64/ld-linux-x86-64.so.2

if [ -x "$here/cat-desktop" ]; then
    exec "$here/cat-desktop" "$@"
elif "$loader" --list "$here/cat-desktop" >/dev/null 2>&1; then
    exec "$loader" "$here/cat-desktop" "$@"
fi
echo "This drive is mounted with noexec. Copy the folder to your home folder and start it there." >&2
exit 126
