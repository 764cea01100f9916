# The tools that edit the source: the tuner, the trainer and the ablations. Each must still find its place.
. tests/suite/expect.sh

without_numbers() { sed 's/-*[0-9][0-9.eF-]*/0/g' "$1"; }
grep . manyleft.c > "$tmp/lines"
without_numbers manyleft.c > "$tmp/shape"

for tool in 'train 8' 'tune 1'; do
	run build/${tool% *} --help
	expect "$tool answers --help" printed 0 "usage: ${tool% *}"
	run build/$tool
	expect "$tool prints a script" printed 0 /
	sed -f "$tmp/out" manyleft.c > "$tmp/new.c"
	without_numbers "$tmp/new.c" > "$tmp/new-shape"
	expect "$tool changes the source" differ manyleft.c "$tmp/new.c"
	expect "$tool changes numbers only" cmp -s "$tmp/shape" "$tmp/new-shape"
done
sed 's/\\1[0-9.e+-]*F/\\1 TUNED/' "$tmp/out" > "$tmp/marks"
tuned=$(sed -f "$tmp/marks" manyleft.c | grep -c TUNED)
expect 'tune reaches every constant' [ "$tuned" = "$(sed -n '/== Tuning/,/== Support/p' manyleft.c | grep -c ' = ')" ]

run sh tests/tuning/rewrite.sh edit 's/no such text//'
expect 'a rewrite that matches nothing fails' refused 1 'matches nothing'
while IFS='|' read -r part edit; do
	sh tests/tuning/rewrite.sh edit "$edit" | grep . > "$tmp/new.c"
	expect "the ablation of $part changes one line" [ "$(grep -cvxF -f "$tmp/lines" "$tmp/new.c")" = 1 ]
done < tests/tuning/ablations.txt
finish_checks
