# group.sh NAME FOLDER COMMAND...: runs a group of tests, prints its count and its failures, and logs it in FOLDER.
name=$1 folder=$2
shift 2
. tests/suite/expect.sh
log=${folder:-$tmp}/$name

supervise "$@" > "$log" 2>&1 || { status=$? && [ "$status" = 1 ] || echo "FAILED: exit status $status" >> "$log"; }
add_counts "$log"
{
	printf '%-16s' "$name" && finish_checks
	[ "$failures" = 0 ] || { sed 's/^/    /' "$log" && echo "    To repeat it: make $name"; }
} > "$tmp/report"
cat "$tmp/report"

# With a folder, the caller adds up the logs and fails at the end.
[ -n "$folder" ] || [ "$failures" = 0 ]
