# run.sh WORKERS GROUPS MAKE...: solves the samples, has make run each group of tests, and adds up their checks.
flags=$MAKEFLAGS workers=$1 groups=$2
shift 2
. tests/suite/expect.sh

# The limit only stops a hang: speed is for the benchmarks to judge.
mkfifo "$tmp/lines"
tee "$tmp/samples" < "$tmp/lines" | while IFS= read -r line; do
	case $line in [0-9]*) printf '%-16s' samples ;; esac
	printf '%s\n' "$line"
done &
supervise sh -c 'exec build/samples --limit 10 --jobs "$0" > "$1"' "$workers" "$tmp/lines"
wait
add_counts "$tmp/samples"

supervise env MAKEFLAGS="$flags" "$@" -k LOGS="$tmp" $groups
for group in $groups; do
	[ -f "$tmp/$group" ] || printf '%-16s%s\n' "$group" 'FAILED: it could not be built'
	add_counts "$tmp/$group"
done
finish_checks
