# refit.sh NAME COMMAND...: saves the sed script that a tool prints, and the solver that results, as build/NAME.*
set -e
. tests/workbench/script.sh
name=$1
shift

supervise "$@" > "$tmp/script"
sh tests/tuning/rewrite.sh -f "$tmp/script" > "$tmp/solver"
mv "$tmp/script" "build/$name.sed"
mv "$tmp/solver" "build/$name.c"
echo "build/$name.c"
