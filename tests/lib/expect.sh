# Counts the checks of a test written in sh. tests/run.sh reads the last line.
passes=0 failures=0
tmp=build/scratch.$$
mkdir -p "$tmp" || exit 1
trap 'rm -rf "$tmp"' EXIT

# expect WHAT COMMAND...: the command must succeed.
expect() {
	what=$1
	shift
	if "$@"; then
		passes=$((passes + 1))
	else
		failures=$((failures + 1))
		echo "FAILED: $what"
	fi
}

# run COMMAND...: keeps its stdout in $tmp/out, its stderr in $tmp/err and its status in $status.
run() {
	"$@" > "$tmp/out" 2> "$tmp/err"
	status=$?
}

# These describe the last run.
show_run() { echo "  status $status" && head -n 5 "$tmp/out" "$tmp/err" && return 1; }
printed() { [ "$status" = "$1" ] && grep -qF -e "$2" "$tmp/out" || show_run; }
printed_only() { [ "$status" = 0 ] && cmp -s "$1" "$tmp/out" && [ ! -s "$tmp/err" ] || show_run; }
said() { [ "$status" = "$1" ] && grep -qF -e "$2" "$tmp/err" || show_run; }
refused() { said "$@" && { [ ! -s "$tmp/out" ] && [ $(($(wc -l < "$tmp/err"))) = 1 ] || show_run; }; }
answered() { [ "$status" = 0 ] && build/check "$1" "$tmp/out" > "$tmp/verdict" || show_run; }
solved() { answered "$1" && { [ ! -s "$tmp/err" ] || show_run; }; }
differ() { ! cmp -s "$1" "$2"; }

finish_checks() {
	echo "$passes passed, $failures failed"
	[ "$failures" = 0 ]
}
