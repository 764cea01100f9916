# Takes out one part of the search at a time, and prints what the score on dense boards loses.
# Work stands in for time, so that the machine's load does not matter.
set -e
. tests/workbench/script.sh
budget="--work ${WORK:-450}"

bench() {
	supervise build/bench --seeds "${SEEDS:-1-300}" --size "$N" --density "${D:-0.76-0.95}" --jobs "$JOBS" --limit 60 \
		"$@" > "$tmp/report" 2> "$tmp/errors" || { cat "$tmp/errors" "$tmp/report" >&2 && exit 1; }
}

grep -e "${PARTS:-.}" tests/tuning/ablations.txt > "$tmp/parts" || { echo "no part matches '$PARTS'" >&2 && exit 1; }
bench --save "$tmp/whole.tsv" "./manyleft $budget"
cp "$tmp/whole.tsv" build/whole.tsv
sed -n 's/^  mean/the whole search: mean/p' "$tmp/report"
while IFS='|' read -r part edit; do
	sh tests/tuning/rewrite.sh "$edit" > "$tmp/ablated.c"
	$CC $CFLAGS -o "$tmp/ablated" "$tmp/ablated.c"
	bench --base "$tmp/whole.tsv" "$tmp/ablated $budget"
	sed -n "s/^difference from [^:]*/without $part/p" "$tmp/report"
done < "$tmp/parts"
