# The real binaries on every sample, judged by the checker. Anything on stderr, such as a fallback, fails.
. tests/lib/expect.sh

for board in samples/*.in; do
	for solver in ./manyleft build/portable; do
		run $solver --work 30 < "$board"
		expect "$solver solves $board" solved "$board"
	done
done

run ./manyleft < samples/contest-1.in
expect 'with no arguments, as on the judge' solved samples/contest-1.in

# This build forgets to order its moves, so its games fail their replay.
board=samples/n20-d0.80.in
run build/faulty --work 30 "$board"
expect 'the fallback is a valid answer' answered "$board"
expect 'the fallback is reported' said 0 'failed its replay'
finish_checks
