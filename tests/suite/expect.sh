# Counts the checks of a test written in sh, and adds up the counts of other tests.
. tests/workbench/script.sh
passes=0 failures=0 one=samples/contest-1 two=samples/contest-2

# A test that calls make must not inherit the settings of the make that runs it.
unset MAKEFLAGS MFLAGS MAKELEVEL BOARD ANSWER PICTURE BASE SAVE KEEP PREFIX DESTDIR
unset SOLVER VS SEED SEEDS N D LIMIT JOBS WORK PARTS STEPS SAMPLES

# `make test SEED=k` gives the solver that seed, and a test must hold for any k.
: "${TEST_SEED:=0}"

# expect WHAT COMMAND...: the command must succeed.
expect() {
	what=$1
	shift
	if "$@"; then
		passes=$((passes + 1))
	else
		failures=$((failures + 1))
		printf 'FAILED: %s\n' "$what"
	fi
}

# run COMMAND...: keeps its stdout in $tmp/out, its stderr in $tmp/err and its status in $status.
run() {
	"$@" > "$tmp/out" 2> "$tmp/err"
	status=$?
}

# run_make ARGUMENT...: drops the warning of a source that has grown too long, which must not fail every test that
# expects silence.
run_make() {
	run make "$@"
	sed "/over the judge's limit/d" "$tmp/err" > "$tmp/other-err" && mv "$tmp/other-err" "$tmp/err"
}

# try TARGET SETTING...: runs make with a quick solver, and a limit that only a hang would pass.
good="./manyleft --work 1 --seed $TEST_SEED"
try() { run_make -s SOLVER="$good" LIMIT=60 "$@"; }

# These describe the last run.
show_run() { echo "  status $status" && head -n 5 "$tmp/out" "$tmp/err" && return 1; }
printed() { [ "$status" = "$1" ] && grep -qF -e "$2" "$tmp/out" || show_run; }
printed_only() { [ "$status" = 0 ] && cmp -s "$1" "$tmp/out" && [ ! -s "$tmp/err" ] || show_run; }
said() { [ "$status" = "$1" ] && grep -qF -e "$2" "$tmp/err" || show_run; }
refused() { said "$@" && { [ ! -s "$tmp/out" ] && [ $(($(wc -l < "$tmp/err"))) = 1 ] || show_run; }; }
answered() { [ "$status" = 0 ] && build/check "$1" "$tmp/out" > "$tmp/verdict" || show_run; }
solved() { answered "$1" && { [ ! -s "$tmp/err" ] || show_run; }; }
differ() { ! cmp -s "$1" "$2"; }

# add_counts LOG: adds the counts on a log's last line to ours. A test that crashed, or checked nothing, has failed.
add_counts() {
	set -- $(sed -n '$s/^\([0-9]*\) passed, \([0-9]*\) failed$/\1 \2/p' "$1" 2> /dev/null) 0 1
	passes=$((passes + $1)) failures=$((failures + $2 + ($1 + $2 == 0)))
}

finish_checks() {
	echo "$passes passed, $failures failed"
	[ "$failures" = 0 ]
}
