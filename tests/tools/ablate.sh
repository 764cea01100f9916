# Takes out one part of the search at a time, and prints what the score on dense boards loses.
# Work stands in for time, so that the machine's load does not matter.
set -e
bench() { build/bench --seeds "${SEEDS:-1-300}" --size "$N" --density "${D:-0.76-0.95}" --jobs "$JOBS" --limit 60 "$@"; }
budget="--work ${WORK:-450}"

bench --save build/whole.tsv "./manyleft $budget" 2> /dev/null | sed -n 's/^  mean/the whole search: mean/p'
grep -e "${PARTS:-.}" tests/data/ablations.txt | while IFS='|' read -r part edit; do
	sed "$edit" manyleft.c > build/ablated.c
	$CC $CFLAGS -o build/ablated build/ablated.c
	bench --base build/whole.tsv "build/ablated $budget" 2> /dev/null < /dev/null |
		sed -n "s/^difference from [^:]*/without $part/p"
done
