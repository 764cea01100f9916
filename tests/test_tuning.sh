# The tuner and the trainer, for a few steps. Their scripts must change their own numbers and nothing else.
. tests/lib/expect.sh

without_numbers() { sed 's/-*[0-9][0-9.]*/0/g' "$1"; }
without_numbers manyleft.c > "$tmp/shape"

for tool in 'tune 1' 'train 8'; do
	run build/$tool
	expect "$tool prints a script" printed 0 /
	sed -f "$tmp/out" manyleft.c > "$tmp/new.c"
	without_numbers "$tmp/new.c" > "$tmp/new-shape"
	expect "$tool changes the source" differ manyleft.c "$tmp/new.c"
	expect "$tool changes numbers only" cmp -s "$tmp/shape" "$tmp/new-shape"
done
finish_checks
