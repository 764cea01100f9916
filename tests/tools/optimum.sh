# Counts the small boards on which $SOLVER is optimal, among those that the exhaustive solver can finish.
set -e
bench() { build/bench --seeds "$SEEDS" --size "${N:-4-7}" --density "$D" --jobs "$JOBS" --limit 60 "$@"; }

# The exhaustive solver fails where it gives up, and then the benchmark's status is 1.
bench --save build/exact.tsv build/exact > /dev/null || [ $? = 1 ]
sed -n '1p;/accepted$/p' build/exact.tsv > build/optima.tsv
bench --base build/optima.tsv "$SOLVER"
echo 'A tie is an optimum. Boards on which the exhaustive solver gave up are left out of the difference.'
