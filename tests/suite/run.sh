# Runs the tests for make. The first argument names one of these functions.
flags=$MAKEFLAGS
. tests/suite/expect.sh
case $TEST_SEED in
*[!0-9]* | 0?* | ??????????*) echo "bad seed '$TEST_SEED': expected one whole number, as in SEED=7" >&2 && exit 3 ;;
esac

# all WORKERS GROUPS MAKE...: solves the samples, has make run each group, and adds up their checks.
all() {
	workers=$1 groups=$2
	shift 2
	mkfifo "$tmp/lines"
	tee "$tmp/samples" < "$tmp/lines" | while IFS= read -r line; do
		case $line in [0-9]*) printf '%-16s' samples ;; esac
		printf '%s\n' "$line"
	done &
	# The limit only stops a hang: speed is for the benchmarks to judge.
	supervise sh -c 'exec build/samples --limit 10 --jobs "$0" --solver "$1" > "$2"' \
		"$workers" "./manyleft --seed $TEST_SEED" "$tmp/lines"
	wait
	add_counts "$tmp/samples"
	supervise env MAKEFLAGS="$flags" MAKELEVEL=1 "$@" -k LOGS="$tmp" $groups
	for group in $groups; do
		[ -f "$tmp/$group" ] || printf '%-16s%s\n' "$group" 'FAILED: it could not be built'
		add_counts "$tmp/$group"
	done
	finish_checks
}

# group NAME FOLDER COMMAND...: prints a group's count and its failures. With a folder, it leaves its log there for `all`.
group() {
	name=$1 folder=$2 log=${2:-$tmp}/$1
	shift 2
	supervise "$@" > "$log" 2>&1 || { status=$? && [ "$status" = 1 ] || echo "FAILED: exit status $status" >> "$log"; }
	add_counts "$log"
	{
		printf '%-16s' "$name" && finish_checks
		[ "$failures" = 0 ] || { sed 's/^/    /' "$log" && echo "    To repeat it: make $name SEED=$TEST_SEED"; }
	} > "$tmp/report"
	cat "$tmp/report"
	[ -n "$folder" ] || [ "$failures" = 0 ]
}

# Prints the flags for those that this compiler can both link and run.
sanitisers() {
	echo 'int main(void) { return 0; }' > "$tmp/probe.c"
	for kinds in address,undefined undefined address; do
		flags="-fsanitize=$kinds,float-divide-by-zero -fno-sanitize-recover=all"
		{ $CC $CFLAGS $flags -o "$tmp/probe" "$tmp/probe.c" && "$tmp/probe"; } 2> /dev/null && echo "$flags" && return
	done
	echo "note: $CC has no working sanitisers, so the tests run without them" >&2
}

"$@"
