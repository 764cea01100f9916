# Counts the small boards on which $SOLVER is optimal, among those that the exhaustive solver can finish.
set -e
. tests/workbench/script.sh
bench() { supervise build/bench --seeds "$SEEDS" --size "${N:-4-7}" --density "$D" --jobs "$JOBS" --limit 60 "$@"; }

# The exhaustive solver fails where it gives up, and then the benchmark's status is 1.
bench --save "$tmp/exact.tsv" build/exact > /dev/null || [ $? = 1 ]
sed -n '1p;/accepted$/p' "$tmp/exact.tsv" > "$tmp/optima.tsv"
echo 'A tie is an optimum. Boards on which the exhaustive solver gave up are left out of the difference.'
bench --base "$tmp/optima.tsv" --keep "$KEEP" "$SOLVER"
